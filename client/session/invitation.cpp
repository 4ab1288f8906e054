#include "client/session/invitation.hpp"

#include <algorithm>
#include <vector>

#include "client/platform/port_probe.hpp"

namespace connectn::client {
namespace {

using proto::Reach;

bool is_this_machine(const std::string& host) {
  return proto::reach_of(host) == Reach::this_machine ||
         std::ranges::count(proto::own_addresses(), host, &proto::HostAddress::host) > 0;
}

std::string caveat_for(const proto::Server& server, bool has_network) {
  switch (proto::reach_of(server.host)) {
    case Reach::anywhere: return "";
    case Reach::local_network: return "That address works only on your local network.";
    case Reach::this_machine: break;
  }
  if (!has_network) return "That works only on this machine, which has no network address.";
  if (server.tls) {
    return "That works only on this machine. A friend must put the name in the server's "
           "certificate in place of " +
           server.host + ".";
  }
  return "That works only on this machine: the server listens on no other address. If you reach "
         "it through a tunnel, your friend needs one too.";
}

}  // namespace

Invitation make_invitation(proto::Invite invite, std::span<const OwnAddress> own) {
  const auto is_outward = [](const OwnAddress& it) {
    return it.address.reach != Reach::this_machine;
  };
  const auto usable =
      std::ranges::find_if(own, [&](const OwnAddress& it) { return it.served && is_outward(it); });
  // A certificate is made out to a name, which a bare address would not match.
  if (proto::reach_of(invite.server.host) == Reach::this_machine && !invite.server.tls &&
      usable != own.end()) {
    invite.server.host = usable->address.host;
  }
  std::string caveat = caveat_for(invite.server, std::ranges::any_of(own, is_outward));
  if (invite.server.tls && !invite.server.ca_file.empty()) {
    caveat += caveat.empty() ? "" : " ";
    caveat += "Your friend needs the server's certificate too, for --ca.";
  }
  return {"connectn join " + invite.text(), caveat};
}

Invitation make_invitation(const proto::Invite& invite) {
  std::vector<OwnAddress> own;
  if (proto::reach_of(invite.server.host) == Reach::this_machine) {
    for (const auto& address : proto::own_addresses()) {
      own.push_back({address, has_listener(address.host, invite.server.port)});
    }
  }
  return make_invitation(invite, own);
}

bool is_same_server(const proto::Server& one, const proto::Server& other) {
  if (one.port != other.port || one.tls != other.tls) return false;
  return one.host == other.host || (is_this_machine(one.host) && is_this_machine(other.host));
}

}  // namespace connectn::client
