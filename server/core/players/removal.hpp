#pragma once

#include <functional>
#include <string>

#include "server/core/handling/context.hpp"

/// Ending people's connections, and deleting a player. The host does both, and a player may do the
/// second to themselves.
namespace connectn::server {

/// Ends the connections that `concerns` picks, tells them why, and says how many there were.
int dismiss_all(Context& context, const std::string& sentence,
                const std::function<bool(const Session&)>& concerns);

/// Ends a player's connections, including any that holds one of their seats or entries by its token
/// alone, without having logged in.
int dismiss_player(Context& context, const std::string& sentence, const PlayerRef& player);

/// Visits the player's entries in the tournaments that are in memory.
void for_each_entry(Context& context, const PlayerRef& player,
                    const std::function<void(Tournament&, const Entrant&)>& visit);

/// Nobody is told the new token, so only the player's key leads to a seat or an entry.
TokenHash undisclosed_token(Context& context);

/// Closes the player's rooms with the sentence `why`, and takes their name out of everything that
/// stays.
void delete_player(Context& context, const PlayerRef& player, std::string_view why);

}  // namespace connectn::server
