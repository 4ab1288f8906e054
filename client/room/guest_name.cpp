#include "client/room/guest_name.hpp"

#include <algorithm>
#include <utility>

#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

bool is_open_to_strangers(const proto::Request& request) {
  const auto* create = std::get_if<proto::request::Create>(&request);
  return create != nullptr ? create->is_public
                           : std::holds_alternative<proto::request::Match>(request);
}

/// Null for a request that has no name.
std::optional<std::string>* name_field_of(proto::Request& request) {
  if (auto* create = std::get_if<proto::request::Create>(&request)) return &create->name;
  if (auto* match = std::get_if<proto::request::Match>(&request)) return &match->name;
  auto* join = std::get_if<proto::request::Join>(&request);
  return join != nullptr ? &join->name : nullptr;
}

}  // namespace

NamedEntry with_default_name(Entry entry, const Profile& profile) {
  NamedEntry named{std::move(entry)};
  proto::Request& request = named.entry.request;
  auto* name = name_field_of(request);
  if (name == nullptr || proto::has_visible_character(name->value_or(""))) return named;
  if (*name) named.warning = invisible_name_text("the default");
  *name = profile.saved_name();
  if (*name || is_open_to_strangers(request)) return named;
  *name = profile.name();
  named.name_needs_private_room = std::holds_alternative<proto::request::Join>(request);
  return named;
}

void ask_if_private(Link& link, const std::string& room, std::function<void(bool)> done) {
  link.ask(proto::request::List{},
           [&link, room, done = std::move(done)](const proto::Message& list) {
             const auto* lobby = std::get_if<proto::Rooms>(&list);
             if (lobby == nullptr || lobby->more ||
                 std::ranges::count(lobby->rooms, room, &proto::ListedRoom::room) > 0) {
               return done(false);
             }
             // The lobby leaves a public room out while its creator is away, unless the game is a
             // slow one.
             link.ask(proto::request::Record{room}, [done](const proto::Message& reply) {
               const auto* record = std::get_if<proto::Record>(&reply);
               const bool creator_is_there =
                   record != nullptr && record->players.x && record->players.x->connected;
               done(creator_is_there || (record != nullptr && record->details.rules.days));
             });
           });
}

}  // namespace connectn::client
