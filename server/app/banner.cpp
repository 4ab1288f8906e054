#include "server/app/banner.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connectn::server {
namespace {

using proto::HostAddress;
using proto::Reach;

struct Command {
  std::string server;
  Reach reach;
};

std::vector<HostAddress> reachable_at(const Endpoints& server,
                                      const std::vector<HostAddress>& machine) {
  std::vector<HostAddress> addresses;
  for (const std::string& host : server.hosts) {
    if (host != "0.0.0.0" && host != "::") {
      addresses.push_back({host, proto::reach_of(host)});
      continue;
    }
    std::ranges::copy_if(machine, std::back_inserter(addresses),
                         [&](const HostAddress& own) { return own.is_v6() == (host == "::"); });
  }
  std::ranges::stable_sort(addresses, {}, &HostAddress::reach);
  return addresses;
}

std::vector<Command> commands_for(const Endpoints& server,
                                  const std::vector<HostAddress>& addresses) {
  std::vector<Command> commands;
  const auto add = [&](const HostAddress& address, std::uint16_t port, bool tls) {
    commands.push_back({proto::server_text(address.host, port, tls), address.reach});
  };
  if (server.tls_name && !addresses.empty()) {
    // A name may lead here through a router, but not to a server that listens on loopback alone.
    const bool hidden = addresses.front().reach == Reach::this_machine;
    add({*server.tls_name, hidden ? Reach::this_machine : proto::reach_of(*server.tls_name)},
        *server.tls_port, true);
  }
  for (const HostAddress& address : addresses) {
    if (server.tls_port && !server.tls_name) add(address, *server.tls_port, true);
    if (server.port) add(address, *server.port, false);
  }
  return commands;
}

std::string_view reach_in_words(Reach reach) {
  switch (reach) {
    case Reach::anywhere: return "from anywhere, if the firewall allows";
    case Reach::local_network: return "only from the local network";
    case Reach::this_machine: break;
  }
  return "only from this machine";
}

}  // namespace

std::string banner(const Endpoints& server, const std::vector<HostAddress>& machine) {
  std::string text = "connectn-server " CONNECTN_VERSION "\n";
  text += server.database == ":memory:" ? "Games are not stored, and end with the server.\n"
                                        : fmt::format("Games are stored in {}\n", server.database);
  if (server.metrics) text += fmt::format("Metrics are at http://{}/metrics\n", *server.metrics);
  if (server.tls_port) text += fmt::format("Listening for TLS on port {}.\n", *server.tls_port);
  if (server.port) text += fmt::format("Listening on port {}.\n", *server.port);

  const auto commands = commands_for(server, reachable_at(server, machine));
  std::size_t width = 0;
  for (const Command& command : commands) width = std::max(width, command.server.size());
  text += "\nTo start a game, a player types:\n";
  for (const Command& command : commands) {
    text += fmt::format("  connectn create {:{}}   # {}\n", command.server, width,
                        reach_in_words(command.reach));
  }
  if (std::ranges::count(commands, Reach::anywhere, &Command::reach) == 0) {
    text +=
        "None of these is a public address. Friends elsewhere need the one that your router or\n"
        "cloud provider forwards to this port, or a tunnel: see docs/hosting.md.\n";
  }
  return text;
}

}  // namespace connectn::server
