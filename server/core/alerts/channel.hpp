#pragma once

#include "server/core/handling/context.hpp"

/// What the club's channel hears. Its readers may be more than the server's players, so no post has
/// the code of a room or of a tournament.
namespace connectn::server {

void post_challenge(Context& context, const Room& room);
/// Posts nothing for an unrated game, nor for a tournament's, of which there may be thousands.
void post_result(Context& context, const Room& room);
/// `standings` need only hold the best few players.
void post_tournament_end(Context& context, const proto::Standings& standings);
void post_void_game(Context& context, const StoredGame& game);
/// The removed player is not named, as the name may have been the offence.
void post_void_games(Context& context, int count);
void post_new_season(Context& context, const std::string& name);

}  // namespace connectn::server
