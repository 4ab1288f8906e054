# Plain TCP only:  docker compose -f docker/compose.yaml up -d --build
# With TLS too:    the same, once docker/.env has CERTS=, and a folder that holds fullchain.pem and
#                  privkey.pem.
name: connectn

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: connectn
    restart: unless-stopped
    ports:
      - "6744:6744"
      - "6745:6745"
      - "6780:6780"
      - "6743:6743"
      # Metrics are for the host alone.
      - "127.0.0.1:6746:6746"
    environment:
      # Any flag can stand here. An empty value counts as not given.
      CONNECTN_TLS_CERT: ${CERTS:+/certs/fullchain.pem}
      CONNECTN_TLS_KEY: ${CERTS:+/certs/privkey.pem}
      CONNECTN_PUBLIC_URL: ${PUBLIC_URL:-}
      CONNECTN_METRICS_HOST: 0.0.0.0
    volumes:
      - games:/var/lib/connectn
      - ${CERTS:-no-certs}:/certs:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

volumes:
  games:
  no-certs:
