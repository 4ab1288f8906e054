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
    /// Only a registered player has a rating.
    std::optional<int> rating;
    bool provisional = false;
  };

  std::string_view code;
  PerSeat<std::optional<Occupant>> occupants;
  int spectators = 0;
  /// The clocks are paused while the server cannot write to its database.
  bool clocks_paused = false;
  /// What the game's result did to the ratings.
  std::optional<RatingChanges> ratings;
  bool is_void = false;

  struct Challenge {
    std::string_view opponent;
    Millis expires_in{};
  };
  /// This is set while a challenge waits.
  std::optional<Challenge> challenge;
};

/// One string for each row, with the top row first, as in `State::board`.
std::vector<std::string> rows_of(const Board& board);

State make_state(const Game& game, const RoomView& view, TimePoint now);
ListedRoom make_listed_room(const Game& game, const RoomView& view, TimePoint now);
/// A listed room for the reply to `mine`, which adds the `seat`, whose turn it is, and the time
/// left.
ListedRoom make_own_room(const Game& game, const RoomView& view, Seat seat, TimePoint now);
Record make_record(const Game& game, const RoomView& view);
ListedGame listed_game(Record record, bool with_moves);

}  // namespace connectn::proto
