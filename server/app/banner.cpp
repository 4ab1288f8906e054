#include "server/app/banner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "proto/address/invite.hpp"

namespace connectn::server {
namespace {

using proto::HostAddress;
using proto::Reach;

bool is_wildcard(const std::string& host) { return host == "0.0.0.0" || host == "::"; }

std::vector<HostAddress> reachable_at(const Endpoints& server,
                                      const std::vector<HostAddress>& machine) {
  std::vector<HostAddress> addresses;
  for (const std::string& host : server.hosts) {
    if (!is_wildcard(host)) {
      addresses.push_back({host, proto::reach_of(host)});
      continue;
    }
    std::ranges::copy_if(machine, std::back_inserter(addresses),
                         [&](const HostAddress& own) { return own.is_v6() == (host == "::"); });
  }
  std::ranges::stable_sort(addresses, {}, &HostAddress::reach);
  return addresses;
}

/// The routes to a plain and a TLS port. `write(host, port, is_tls)` spells one.
std::vector<Route> routes_to(const Endpoints& server, const std::vector<HostAddress>& machine,
                             std::optional<int> port, std::optional<int> tls_port, auto write) {
  const auto addresses = reachable_at(server, machine);
  std::vector<Route> routes;
  const auto add = [&](const HostAddress& address, int number, bool tls) {
    routes.push_back({write(address.host, static_cast<std::uint16_t>(number), tls), address.reach});
  };
  if (tls_port && server.tls_name && !addresses.empty()) {
    // A name may lead here through a router, but not to a server that listens on loopback alone.
    const bool hidden = addresses.front().reach == Reach::this_machine;
    add({*server.tls_name, hidden ? Reach::this_machine : proto::reach_of(*server.tls_name)},
        *tls_port, true);
  }
  for (const HostAddress& address : addresses) {
    if (tls_port && !server.tls_name) add(address, *tls_port, true);
    if (port) add(address, *port, false);
  }
  return routes;
}

std::string link_text(std::string_view host, std::uint16_t port, bool tls) {
  return proto::Server{.host = std::string(host), .port = port, .tls = tls, .web_path = ""}.text();
}

std::string_view reach_in_words(Reach reach) {
  switch (reach) {
    case Reach::anywhere: return "from anywhere, if the firewall allows";
    case Reach::local_network: return "only from the local network";
    case Reach::this_machine: break;
  }
  return "only from this machine";
}

std::string lines_for(const std::vector<Route>& routes, std::string_view before) {
  std::size_t width = 0;
  for (const Route& route : routes) width = std::max(width, route.text.size());
  std::string text;
  for (const Route& route : routes) {
    text +=
        fmt::format("  {}{:{}}   # {}\n", before, route.text, width, reach_in_words(route.reach));
  }
  return text;
}

/// For a server without a public address. Forwarding a port cannot help one on loopback.
std::string_view advice_for_distant_friends(const Endpoints& server) {
  const auto is_loopback = [](const std::string& host) {
    return !is_wildcard(host) && proto::reach_of(host) == Reach::this_machine;
  };
  if (std::ranges::all_of(server.hosts, is_loopback)) {
    return "Only this machine can connect, because of --host. For friends on other machines,\n"
           "leave --host out, or put a proxy or a tunnel in front: see docs/proxies.md.\n";
  }
  return "This server has no public address. For friends outside your network, have your\n"
         "router or cloud provider forward the ports, or use a tunnel: see docs/hosting.md.\n";
}

}  // namespace

std::vector<Route> web_links(const Endpoints& server, const std::vector<HostAddress>& machine) {
  if (server.web.url) return {{*server.web.url}};
  const auto plain_port = server.web.tls_port ? std::nullopt : server.web.port;
  return routes_to(server, machine, plain_port, server.web.tls_port, link_text);
}

proto::WebAddress announced_web_address(const Endpoints& server) {
  proto::WebAddress web = server.web;
  web.game_port = server.port;
  if (web.tls_port && server.tls_name)
    web.tls_url = link_text(*server.tls_name, static_cast<std::uint16_t>(*web.tls_port), true);
  return web;
}

std::string banner(const Endpoints& server, const std::vector<HostAddress>& machine) {
  std::string text = "connectn-server " CONNECTN_VERSION "\n";
  text += server.database == ":memory:"
              ? "Games are not stored, and are lost when the server stops.\n"
              : fmt::format("Games are stored in {}\n", server.database);
  if (server.has_password) text += "Players need the password, or an invite.\n";
  if (server.metrics) text += fmt::format("Metrics are at http://{}/metrics\n", *server.metrics);
  if (server.web.tls_port)
    text += fmt::format("Serving the page over TLS on port {}.\n", *server.web.tls_port);
  if (server.web.port) text += fmt::format("Serving the page on port {}.\n", *server.web.port);
  if (server.tls_port) text += fmt::format("Listening for TLS on port {}.\n", *server.tls_port);
  if (server.port) text += fmt::format("Listening on port {}.\n", *server.port);

  const auto commands =
      routes_to(server, machine, server.port, server.tls_port, proto::server_text);
  text += "\nTo start a game, a player types:\n" + lines_for(commands, "connectn create ");
  const auto links = web_links(server, machine);
  if (!links.empty()) text += "or opens a link in any browser:\n" + lines_for(links, "");
  if (!server.web.url && std::ranges::count(commands, Reach::anywhere, &Route::reach) == 0) {
    text += advice_for_distant_friends(server);
  }
  return text;
}

}  // namespace connectn::server
