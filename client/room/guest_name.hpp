#pragma once

#include <functional>
#include <string>

#include "client/link/server_link.hpp"
#include "client/room/entry.hpp"
#include "client/saved/preference_store.hpp"

/// A guest who gives no name plays under the name that the menu has saved. Without that, friends
/// see the login name, and strangers see the name that the server gives, such as "Player 1".
namespace connectn::client {

/// The name that a `create`, `join` or `match` carries; empty if there is none.
std::string requested_name(proto::Request request);

/// The entry with the name that is to be sent.
Entry with_default_name(Entry entry, const PreferenceStore& preferences);

/// Whether `with_default_name` makes this a `join` under the login name. That name must be
/// withheld unless the room turns out to be private.
bool joins_under_login_name(const Entry& entry, const PreferenceStore& preferences);

/// Whether the request makes a room that the lobby lists.
bool is_open_to_strangers(const proto::Request& request);

/// Asks whether a waiting room is private. Where the server's answers leave a doubt, `done` gets
/// false.
void ask_if_private(ServerLink& link, const std::string& room, std::function<void(bool)> done);

}  // namespace connectn::client
