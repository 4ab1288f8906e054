#include "client/link/trust.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <tuple>
#include <vector>
#include "client/link/message_channel.hpp"

namespace connectn::client {
namespace {

bool is_plain_link(const proto::Server& address) { return address.web_path && !address.tls; }

/// Remembers the link that led to this encrypted contact, if the welcome does not name it. A server
/// cannot know of a port that a router or a container forwards to its own.
void note_forwarded_link(const KnownServers& servers, const Contact& contact,
                         const proto::Welcome& welcome) {
  if (!is_plain_link(contact.asked) || !contact.address.is_encrypted() ||
      has_same_server(links_of(contact.address, welcome), contact.asked)) {
    return;
  }
  std::ignore = trust(servers, {contact.asked, contact.asked, contact.server_id});
}

/// The links that the welcome names, and the plain ones at which this server has been met.
std::vector<proto::Server> known_links(const KnownServers& servers, const Contact& contact,
                                       const proto::Welcome& welcome) {
  std::vector<proto::Server> links = links_of(contact.address, welcome);
  // Anybody can claim the id at a link, and so would get a key that may go in plain text.
  if (!contact.address.is_encrypted()) return links;
  for (const KnownServer& known : servers.all()) {
    if (is_plain_link(known.server) && known.server_id == contact.server_id &&
        !has_same_server(links, known.server)) {
      links.push_back(known.server);
    }
  }
  return links;
}

}  // namespace

std::optional<proto::Server> saved_address_behind(const Credentials& credentials,
                                                  const proto::Server& link) {
  if (!is_plain_link(link)) return std::nullopt;
  const auto is_behind_link = [&](const auto& saved) {
    return saved.server.is_encrypted() && is_same_host(saved.server.host, link.host) &&
           has_same_server(saved.links, link);
  };
  // The user's player comes first, and a key may have links where no server is known yet.
  for (const SavedKey& key : credentials.keys().all()) {
    if (is_behind_link(key)) return key.server;
  }
  for (const KnownServer& known : credentials.servers().all()) {
    if (is_behind_link(known)) return known.server;
  }
  return std::nullopt;
}

std::optional<proto::Server> likely_address_behind(const Credentials& credentials,
                                                   const proto::Server& link,
                                                   const proto::Welcome& welcome) {
  if (!is_plain_link(link) || credentials.links_without_game_port.contains(link.text())) {
    return std::nullopt;
  }
  for (const KnownServer& known : credentials.servers().all()) {
    if (known.server.uses_starttls() && known.server_id == welcome.server_id) return known.server;
  }
  if (!has_feature(welcome, "starttls") || !welcome.web || !welcome.web->game_port)
    return std::nullopt;
  return proto::Server{link.host, static_cast<std::uint16_t>(*welcome.web->game_port)};
}

void meet(const KnownServers& servers, Contact& contact, const proto::Welcome& welcome) {
  contact.server_id = *welcome.server_id;
  auto known = servers.at(contact.address);
  if (!known) known = servers.at(contact.asked);
  const bool is_another = known && !may_belong_to(known->server_id, contact.server_id);
  contact.expected = is_another ? known : std::nullopt;
  if (!is_another) note_forwarded_link(servers, contact, welcome);
  contact.links = known_links(servers, contact, welcome);
  // If nothing can be saved, the next contact is a first one again.
  if (!is_another) std::ignore = trust(servers, contact);
}

std::expected<void, std::string> trust(const KnownServers& servers, const Contact& contact) {
  KnownServer met{contact.address, contact.server_id, contact.links};
  if (const auto known = servers.at(contact.address)) {
    // Anybody on the way can write a welcome in plain text, so it overrules no encrypted one.
    if (known->server.is_encrypted() && !contact.address.is_encrypted()) return {};
    const bool is_unchanged = known->server_id == met.server_id &&
                              known->server.plain_tcp == met.server.plain_tcp &&
                              known->server.ca_file == met.server.ca_file &&
                              std::ranges::is_permutation(known->links, met.links, is_same_server);
    if (is_unchanged) return {};
    met.owns_old_files = known->owns_old_files && known->server_id == met.server_id;
  }
  met.saved_at = milliseconds_since_1970();
  return servers.save(met);
}

void note_old_file_accepted(const KnownServers& servers, const Contact& contact) {
  auto known = servers.at(contact.address);
  if (!known || known->server_id != contact.server_id || known->owns_old_files) return;
  known->owns_old_files = true;
  // If this fails, the other old files go on as they did, to whichever server answers.
  std::ignore = servers.save(*known);
}

std::string changed_server_text(const Contact& contact) {
  return fmt::format("Another server now answers at {}: its host has started a new database{}.",
                     contact.address.text(), contact.is_suspect() ? ", or it is an impostor" : "");
}

std::string withheld_text(const Contact& contact, const std::string& secret) {
  return fmt::format("{} So {} was not sent. If the host confirms the change: connectn trust {}",
                     changed_server_text(contact), secret,
                     address_for_others(contact.address).text());
}

}  // namespace connectn::client
