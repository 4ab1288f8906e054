#include "tests/support/network.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace connectn::test {
namespace {

Command namespace_holder() { return {"unshare", "--net", "sh", "-c", "echo ready; exec cat"}; }

Command inside(const Process& holder, const Command& command) {
  Command whole{"nsenter", "--net", "--target", std::to_string(holder.pid())};
  whole.insert(whole.end(), command.begin(), command.end());
  return whole;
}

/// Runs `ip` commands, one a line, in a namespace.
void configure(const Process& holder, const std::string& commands) {
  const Finished ip = run_to_end(inside(holder, {"ip", "-batch", "-"}), commands + '\n');
  if (ip.status != 0) throw std::runtime_error(fmt::format("ip {}: {}", commands, ip.errors));
}

}  // namespace

std::optional<std::string> Network::why_unavailable() {
  if (geteuid() != 0) return "Making network namespaces needs root.";
  const Finished trial = run_to_end({"unshare", "--net", "ip", "-batch", "-"},
                                    "link add switch type bridge\nlink add type veth\n");
  if (trial.status != 0) return "Network namespaces can't be made here: " + trial.errors;
  return std::nullopt;
}

Network::Network(int hosts) : switch_(namespace_holder()) {
  switch_.wait_for_output("ready");
  configure(switch_, "link add switch up type bridge");
  for (int host = 0; host < hosts; ++host) add_host(host);
}

std::string Network::address(int host) { return fmt::format("10.67.44.{}", host + 1); }

Command Network::on(int host, const Command& command) const {
  return inside(hosts_.at(static_cast<std::size_t>(host)), command);
}

void Network::cut(int host) { configure(switch_, fmt::format("link set port{} nomaster", host)); }

void Network::restore(int host) {
  configure(switch_, fmt::format("link set port{} master switch", host));
}

void Network::add_host(int host) {
  Process& holder = hosts_.emplace_back(namespace_holder());
  holder.wait_for_output("ready");
  configure(switch_, fmt::format("link add port{} up master switch type veth peer eth0 netns {}",
                                 host, holder.pid()));
  configure(holder, fmt::format("link set lo up\naddress add {}/24 dev eth0\nlink set eth0 up",
                                address(host)));
  // The kernel reports a new link as running up to a second late, and invites name only those.
  const Finished link = run_to_end(
      on(host, {"sh", "-c", "until ip link show eth0 | grep -q 'state UP'; do sleep 0.02; done"}));
  if (link.status != 0) throw std::runtime_error("eth0 did not come up: " + link.errors);
}

}  // namespace connectn::test
