#include "client/ladder/phone.hpp"

#include <fmt/format.h>

#include "proto/address/addresses.hpp"

namespace connectn::client {

void PhoneAttempt::begin() {
  if (!has_feature(link().welcome(), "notify")) {
    return fail(fmt::format(
        "{} sends nothing to phones, as its host has not started it with --ntfy. `connectn wait` "
        "tells you of your turn on this machine.",
        link().address().text()));
  }
  expect<proto::Notify>(request_, [this](const proto::Notify& reply) {
    finish(PhoneSetup{instructions_for(reply), reply.url.value_or("")});
  });
}

std::string PhoneAttempt::instructions_for(const proto::Notify& reply) const {
  const std::string& name = link().login().player->name;
  if (!reply.url) {
    return fmt::format("Notifications are off for {}. To turn them on:\n    connectn notify on {}",
                       name, link().address().text());
  }
  const std::size_t slash = reply.url->rfind('/');
  const auto ntfy = proto::parse_server(reply.url->substr(0, slash));
  const bool is_loopback = ntfy && proto::reach_of(ntfy->host) == proto::Reach::this_machine;
  return fmt::format(
      "Notifications are on for {}.{}{}\n"
      "On your phone, install the app ntfy, and subscribe to this topic:\n    {}\n"
      "Choose \"Use another server\", and give:\n    {}\n"
      "Or open this on the phone. Whoever knows it can read your messages:",
      name, request_.on ? "\nA test message is on its way." : "",
      is_loopback ? "\nBut no phone can reach this address, which is the server's own loopback. "
                    "Ask the host to give --ntfy an address that phones can use."
                  : "",
      reply.url->substr(slash + 1), reply.url->substr(0, slash));
}

}  // namespace connectn::client
