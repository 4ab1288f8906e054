#pragma once

#include "server/core/handling/context.hpp"
#include "server/core/handling/rate_limits.hpp"

/// The checks that several requests share. Each gives its refusal in words.
namespace connectn::server {

std::expected<Room*, proto::Error> room_of(Context& context, Caller caller);
std::expected<SeatRef, proto::Error> seat_of(Context& context, Caller caller);

std::expected<PlayerRef, proto::Error> logged_in_player(Context& context, Caller caller);

enum class Spelling : std::uint8_t { any_case, exact };
/// The player whose name is in the input. A name that only looks like theirs finds nobody.
std::expected<PlayerRef, proto::Error> named_player(Context& context,
                                                    Spelling spelling = Spelling::any_case);

/// The caller holds no seat in a waiting or running game.
Outcome may_change_rooms(Context& context, Caller caller);

/// The open room with this code, with whatever was due in it applied.
Room* find_up_to_date(Context& context, const std::string& code);
/// The room or tournament that a request names. Asking for one that isn't there counts as a wrong
/// guess.
std::expected<Room*, proto::Error> named_room(Context& context, Caller caller,
                                              const std::string& code);
std::expected<Tournament*, proto::Error> named_tournament(Context& context, Caller caller,
                                                          const std::string& code);
proto::Error no_such_room(const std::string& code);

proto::Error unavailable();

}  // namespace connectn::server
