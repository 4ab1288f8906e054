#include "client/address/invitation.hpp"

#include <algorithm>
#include <vector>

#include "client/platform/network/port_probe.hpp"

namespace connectn::client {
namespace {

using proto::Reach;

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

std::string followed_by(const std::string& first, std::string_view second) {
  return first + (first.empty() ? "" : " ") + std::string(second);
}

/// The address of the server's web page, for a friend. If this client came by a link, that link is
/// known to work, and only the host's public link is preferred to it.
std::optional<proto::Server> page_for_friend(const proto::Server& server,
                                             const std::optional<proto::WebAddress>& web) {
  if (server.web_path && proto::reach_of(server.host) == Reach::anywhere) return server;
  if (auto named = public_link(web)) return named;
  if (server.web_path) return server;
  if (!web) return std::nullopt;
  for (const bool tls : {server.tls, !server.tls}) {
    if (const auto port = tls ? web->tls_port : web->port) {
      return proto::Server{server.host, static_cast<std::uint16_t>(*port), tls, server.ca_file, ""};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<proto::Server> public_link(const std::optional<proto::WebAddress>& web) {
  const auto named = proto::parse_server(web ? web->url.value_or("") : "");
  return named && named->web_path ? std::optional(*named) : std::nullopt;
}

Invitation make_invitation(proto::Invite invite, std::span<const OwnAddress> own,
                           const std::optional<proto::WebAddress>& web, proto::InviteTo kind) {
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
  const bool has_network = std::ranges::any_of(own, is_outward);
  const bool is_room = kind == proto::InviteTo::room;
  Invitation invitation{(is_room ? "connectn join " : "connectn tournament enter ") + invite.text(),
                        caveat_for(invite.server, has_network)};
  if (invite.server.tls && !invite.server.ca_file.empty()) {
    invitation.caveat =
        followed_by(invitation.caveat, "Your friend needs the server's certificate too, for --ca.");
  }
  const auto page = page_for_friend(invite.server, web);
  if (!page) return invitation;
  invitation.link =
      page->text() + std::string(is_room ? "" : proto::tournament_path) + '/' + invite.room;
  invitation.link_caveat = caveat_for(*page, has_network);
  if (page->tls && !page->ca_file.empty()) {
    invitation.link_caveat =
        followed_by(invitation.link_caveat, "A browser may warn about the server's certificate.");
  }
  return invitation;
}

Invitation make_invitation(const proto::Invite& invite, const std::optional<proto::WebAddress>& web,
                           proto::InviteTo kind) {
  std::vector<OwnAddress> own;
  if (proto::reach_of(invite.server.host) == Reach::this_machine) {
    for (const auto& address : proto::own_addresses()) {
      own.push_back({address, has_listener(address.host, invite.server.port)});
    }
  }
  return make_invitation(invite, own, web, kind);
}

}  // namespace connectn::client
