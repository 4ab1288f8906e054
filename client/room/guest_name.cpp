#include "client/room/guest_name.hpp"

#include <algorithm>
#include <utility>

namespace connectn::client {
namespace {

/// Null for a request that has no name.
std::optional<std::string>* name_field_of(proto::Request& request) {
  if (auto* create = std::get_if<proto::request::Create>(&request)) return &create->name;
  if (auto* match = std::get_if<proto::request::Match>(&request)) return &match->name;
  auto* join = std::get_if<proto::request::Join>(&request);
  return join != nullptr ? &join->name : nullptr;
}

}  // namespace

bool is_open_to_strangers(const proto::Request& request) {
  const auto* create = std::get_if<proto::request::Create>(&request);
  return create != nullptr ? create->is_public
                           : std::holds_alternative<proto::request::Match>(request);
}

std::string requested_name(proto::Request request) {
  const auto* name = name_field_of(request);
  return name != nullptr ? name->value_or("") : "";
}

Entry with_default_name(Entry entry, const PreferenceStore& preferences) {
  auto* name = name_field_of(entry.request);
  if (name == nullptr || *name) return entry;
  *name = is_open_to_strangers(entry.request) ? preferences.saved_name() : preferences.name();
  return entry;
}

bool joins_under_login_name(const Entry& entry, const PreferenceStore& preferences) {
  const auto* join = std::get_if<proto::request::Join>(&entry.request);
  return join != nullptr && !join->name && !preferences.saved_name();
}

void ask_if_private(ServerLink& link, const std::string& room, std::function<void(bool)> done) {
  const auto on_lobby = [&link, room, done = std::move(done)](const proto::Message& list) {
    const auto* lobby = std::get_if<proto::Rooms>(&list);
    if (lobby == nullptr || lobby->more ||
        std::ranges::count(lobby->rooms, room, &proto::ListedRoom::room) > 0) {
      return done(false);
    }
    // The lobby leaves a public room out while its creator is away, unless the game is a slow one.
    link.ask(proto::request::Record{room}, [done](const proto::Message& reply) {
      const auto* record = std::get_if<proto::Record>(&reply);
      const bool creator_is_there =
          record != nullptr && record->players.x && record->players.x->connected;
      done(creator_is_there || (record != nullptr && record->details.rules.days));
    });
  };
  link.ask(proto::request::List{}, on_lobby);
}

}  // namespace connectn::client
