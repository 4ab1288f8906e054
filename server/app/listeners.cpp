#include "server/app/listeners.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "proto/address/invite.hpp"
#include "server/http/monitoring.hpp"
#include "server/http/site.hpp"
#include "server/net/line_framing.hpp"
#include "server/net/socket_stream.hpp"

namespace connectn::server {
namespace {

/// A file beside the database that holds the port that was picked for a flag. Browsers keep their
/// seats by port, so the port should stay the same.
class PortNote {
 public:
  PortNote(const std::string& database, std::string_view flag) {
    if (database != ":memory:") file_ = fmt::format("{}.{}", database, flag.substr(2));
  }

  const std::string& file() const { return file_; }

  std::optional<std::uint16_t> read() const {
    std::uint16_t port = 0;
    return std::ifstream(file_) >> port && port != 0 ? std::optional(port) : std::nullopt;
  }

  void write(std::uint16_t port) const {
    std::ofstream(file_) << port << '\n';
    std::error_code ignored;
    using std::filesystem::perms;
    std::filesystem::permissions(file_, perms::owner_read | perms::owner_write, ignored);
  }

 private:
  std::string file_;
};

}  // namespace

Listeners::Listeners(asio::io_context& io, const Options& options, ConnectionSet& connections,
                     const CountsByReceiver& deliveries)
    : io_(io), options_(options), connections_(connections) {
  if (!options.no_plain)
    plain_.emplace(io, Listener::Where{options.host, options.port, "--port"}, to_games(false));
  if (options.tls_port) {
    certificate_.emplace(options.tls_cert, options.tls_key);
    secure_.emplace(io, Listener::Where{options.host, *options.tls_port, "--tls-port"},
                    to_games(true));
  }
  if (options.metrics_port) {
    // Few enough to fit in the descriptors that the server keeps back from players.
    constexpr std::size_t most_connections = 8;
    metrics_server_.emplace(
        connections_,
        [this, &deliveries](const PageRequest& request) {
          return metrics_response(connections_.service(), deliveries, request);
        },
        most_connections);
    metrics_.emplace(io,
                     Listener::Where{options.metrics_host, *options.metrics_port, "--metrics-port"},
                     [this](Socket socket, const asio::ip::address& peer) {
                       metrics_server_->accept(ClientSocket(std::move(socket)), peer);
                     });
  }
}

void Listeners::use_identity(const ServerKey& key) {
  identity_context_ = identity_context(key);
  starttls_.emplace(TlsSetup{*identity_context_, handshakes_});
}

void Listeners::open_web_ports() {
  // Built without its page, the server has only the WebSocket to offer.
  const bool is_asked_for = options_.web_port || options_.web_tls_port;
  if (options_.no_web || (web_assets().empty() && !is_asked_for)) return;
  const auto reachable_links = [this] {
    std::vector<std::string> links;
    for (Route& link : web_links(endpoints(), proto::own_addresses())) {
      if (link.reach != proto::Reach::this_machine) links.push_back(std::move(link.text));
    }
    return links;
  };
  const Site site{web_assets(), options_.public_url, connections_.service(), reachable_links};
  web_server_.emplace(
      connections_, [site](const PageRequest& request) { return site.respond(request); },
      options_.limits.http_connections, options_.trusted_proxies);
  if (!options_.no_plain) open_web_port(web_, false);
  if (certificate_) open_web_port(secure_web_, true);
  connections_.service().announce(announced_web_address(endpoints()));
}

void Listeners::open_web_port(std::optional<Listener>& listener, bool tls) {
  const std::string_view flag = tls ? "--web-tls-port" : "--web-port";
  const auto listen_on = [&](std::uint16_t port) {
    listener.emplace(io_, Listener::Where{options_.host, port, flag},
                     [this, tls](Socket socket, const asio::ip::address& peer) {
                       web_server_->accept(wrap(std::move(socket), tls), peer);
                     });
  };
  if (const auto asked = tls ? options_.web_tls_port : options_.web_port) return listen_on(*asked);

  const PortNote note(options_.database.path, flag);
  const std::uint16_t usual = tls ? proto::default_web_tls_port : proto::default_web_port;
  const std::uint16_t wanted = note.read().value_or(usual);
  try {
    listen_on(wanted);
    if (wanted == usual) return;
    log::write(
        log::Level::warning,
        "The page is on port {}, because {} was once in use. It stays there, because browsers "
        "would lose their saved games if the port changed. To go back, delete {} or give {} {}.",
        wanted, usual, note.file(), flag, usual);
  } catch (const PortTaken&) {
    listen_on(0);
    note.write(listener->port());
    log::write(log::Level::warning,
               "Port {} is in use, so the page is on port {} from now on. To choose another port, "
               "give {}.",
               wanted, listener->port(), flag);
  }
}

void Listeners::stop() {
  for (auto* listener : {&plain_, &secure_, &metrics_, &web_, &secure_web_}) {
    if (*listener) (*listener)->stop();
  }
  if (web_server_) web_server_->close_all();
}

Endpoints Listeners::endpoints() const {
  Endpoints where{.hosts = (plain_ ? plain_ : secure_)->hosts(),
                  .database = options_.database.path,
                  .has_password = !options_.limits.password.empty()};
  if (plain_) where.port = plain_->port();
  if (secure_) {
    where.tls_port = secure_->port();
    where.tls_name = certificate_->host_name();
  }
  if (metrics_) {
    where.metrics = proto::Server{metrics_->hosts().front(), metrics_->port()}.host_and_port();
  }
  if (web_) where.web.port = web_->port();
  if (secure_web_) where.web.tls_port = secure_web_->port();
  if (web_server_ && options_.public_url) where.web.url = options_.public_url->text();
  return where;
}

ClientSocket Listeners::wrap(Socket socket, bool tls) {
  ClientSocket wrapped(std::move(socket));
  if (tls) wrapped.start_tls({certificate_->context(), handshakes_});
  return wrapped;
}

Listener::OnAccept Listeners::to_games(bool tls) {
  return [this, tls](Socket socket, const asio::ip::address& peer) {
    const Address address = limited_address(peer);
    const TlsSetup* on_request = tls ? nullptr : &starttls_.value();
    connections_.accept(address,
                        make_socket_stream(wrap(std::move(socket), tls), address, on_request),
                        std::make_unique<LineFraming>());
  };
}

}  // namespace connectn::server
