# From the top of the repository: docker build -f docker/Dockerfile -t connectn .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN ./run package deb

FROM ${BASE}
COPY --from=build /src/build/packages/*.deb /tmp/
# The user has a fixed number, so that a mounted TLS key can be made readable to it.
RUN groupadd --gid 6744 connectn \
 && useradd --uid 6744 --gid 6744 --home-dir /var/lib/connectn --shell /usr/sbin/nologin connectn \
 && install -d -m 700 -o connectn -g connectn /var/lib/connectn \
 && apt-get -qq update \
 && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/*.deb sqlite3 \
 && apt-get clean \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/*
COPY docker/healthcheck /usr/local/bin/connectn-healthcheck

USER 6744:6744
WORKDIR /var/lib/connectn
VOLUME /var/lib/connectn
ENV LANG=C.UTF-8 \
    CONNECTN_DB=/var/lib/connectn/server.db \
    CONNECTN_METRICS_PORT=6746
# Traefik routes to the lowest exposed port, so only the web port is named. The others can still be
# published.
EXPOSE 6780
HEALTHCHECK --interval=15s --timeout=5s CMD ["connectn-healthcheck"]
# As process 1 the server gets SIGTERM itself, says goodbye to the players and exits 0.
ENTRYPOINT ["connectn-server"]
