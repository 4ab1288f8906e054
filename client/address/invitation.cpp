#include "client/address/invitation.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include "client/address/server_identity.hpp"
#include "client/platform/network/port_probe.hpp"

namespace connectn::client {
namespace {

using proto::Reach;

/// What differs between an invite to a room, an invite to a tournament, and a handover.
struct InvitationForm {
  std::string_view command;
  /// What a link has between the page's address and the code.
  std::string_view before_code;
  std::string_view recipient;
};

InvitationForm form_for(proto::InviteTo kind) {
  if (kind == proto::InviteTo::room) return {"join", "/", "your friend"};
  return {"tournament enter", "/t/", "your friend"};
}

std::string caveat_for(const proto::Server& server, bool has_network, std::string_view recipient) {
  switch (proto::reach_of(server.host)) {
    case Reach::anywhere: return "";
    case Reach::local_network: return "This invite works only on your local network.";
    case Reach::this_machine: break;
  }
  if (!has_network) return "This invite works only on this machine, which has no network address.";
  if (server.tls) {
    return fmt::format(
        "This invite works only on this machine. For other machines, replace {} with the name in "
        "the server's certificate.",
        server.host);
  }
  return fmt::format(
      "This invite works only on this machine: the server listens on no other address. If you "
      "reach "
      "it through a tunnel, {} needs one too.",
      recipient);
}

std::string followed_by(const std::string& first, std::string_view second) {
  return first + (first.empty() ? "" : " ") + std::string(second);
}

/// The address of the server's web page, for a friend. If this client came by a link, that link is
/// known to work, and the host's public link is preferred only if it reaches further or is safer.
std::optional<proto::Server> page_for_friend(const proto::Server& server,
                                             const std::optional<proto::WebAddress>& web) {
  auto named = public_link(web);
  const bool is_named_safer = named && named->tls && !server.tls;
  if (server.web_path && proto::reach_of(server.host) == Reach::anywhere && !is_named_safer) {
    return server;
  }
  if (named) return named;
  if (server.web_path) return server;
  if (!web) return std::nullopt;
  for (const bool tls : {true, false}) {
    if (const auto port = tls ? web->tls_port : web->port) {
      return proto::Server{server.host, static_cast<std::uint16_t>(*port), tls, server.ca_file, ""};
    }
  }
  return std::nullopt;
}

Invitation fill_in_invitation(const InvitationForm& form, proto::Invite invite,
                              std::span<const OwnAddress> own,
                              const std::optional<proto::WebAddress>& web) {
  invite.server = address_for_others(invite.server);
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
  Invitation invitation{fmt::format("connectn {} {}", form.command, invite.text()),
                        caveat_for(invite.server, has_network, form.recipient)};
  if (invite.server.tls && !invite.server.ca_file.empty()) {
    invitation.caveat = followed_by(
        invitation.caveat,
        fmt::format("For --ca, {} needs the server's certificate too.", form.recipient));
  }
  const auto page = page_for_friend(invite.server, web);
  if (!page) return invitation;
  invitation.link = page->text() + std::string(form.before_code) + invite.room;
  invitation.link_caveat = caveat_for(*page, has_network, form.recipient);
  if (page->tls && !page->ca_file.empty()) {
    invitation.link_caveat =
        followed_by(invitation.link_caveat, "A browser may warn about the server's certificate.");
  }
  return invitation;
}

std::vector<OwnAddress> own_addresses_for(const proto::Server& server) {
  std::vector<OwnAddress> own;
  if (proto::reach_of(server.host) != Reach::this_machine) return own;
  for (const auto& address : proto::own_addresses()) {
    own.push_back({address, has_listener(address.host, server.port)});
  }
  return own;
}

}  // namespace

std::optional<proto::Server> public_link(const std::optional<proto::WebAddress>& web) {
  const auto named = proto::parse_server(web ? web->named_url().value_or("") : "");
  return named && named->web_path ? std::optional(*named) : std::nullopt;
}

Invitation make_invitation(const proto::Invite& invite, std::span<const OwnAddress> own,
                           const std::optional<proto::WebAddress>& web, proto::InviteTo kind) {
  return fill_in_invitation(form_for(kind), invite, own, web);
}

Invitation make_invitation(const proto::Invite& invite, const std::optional<proto::WebAddress>& web,
                           proto::InviteTo kind) {
  return make_invitation(invite, own_addresses_for(invite.server), web, kind);
}

Invitation make_handover_invitation(const proto::Server& server, const std::string& code,
                                    const std::optional<proto::WebAddress>& web) {
  return fill_in_invitation({"takeover", "/#take=", "the other device"}, {server, code},
                            own_addresses_for(server), web);
}

}  // namespace connectn::client
