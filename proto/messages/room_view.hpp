#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/game.hpp"
#include "proto/messages/message.hpp"

namespace connectn::proto {

/// What a `state` tells beyond the game itself: where it is played, and by whom.
struct RoomView {
  struct Occupant {
    std::string_view name;
    bool connected = false;
    std::optional<int> bot;
    std::optional<Millis> claim_in;
    /// Only a registered player has one.
    std::optional<int> rating;
    bool provisional = false;
  };

  std::string_view code;
  PerSeat<std::optional<Occupant>> occupants;
  int spectators = 0;
  /// The server cannot store, so no time passes.
  bool clocks_paused = false;
  /// What the game's result did to the ratings.
  std::optional<RatingChanges> ratings;
};

/// A board as `State::board` has it.
std::vector<std::string> rows_of(const Board& board);

State make_state(const Game& game, const RoomView& view, TimePoint now);
ListedRoom make_listed_room(const Game& game, const RoomView& view, TimePoint now);
/// The same for the player in `seat`, with whose turn it is.
ListedRoom make_own_room(const Game& game, const RoomView& view, Seat seat, TimePoint now);
Record make_record(const Game& game, const RoomView& view);
ListedGame without_moves(Record record);

}  // namespace connectn::proto
