#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "client/game/engine.hpp"
#include "client/game/game_session.hpp"
#include "client/platform/system/scheduler.hpp"
#include "client/saved/local_games.hpp"
#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"

namespace connectn::client {

/// A game without a server.
struct LocalGame {
  Settings settings;
  proto::FirstMover first = proto::FirstMover::x;
  /// The level of the built-in opponent, if that plays.
  std::optional<int> bot;
  /// The front end asks for each name that is empty.
  PerSeat<std::string> names;
  Seat bot_seat = Seat::o;
  /// A program that takes `bot_seat` in place of the built-in opponent, and its time for each move
  /// of a game without a clock.
  std::shared_ptr<Engine> program;
  Millis move_time = default_move_time;

  bool lacks_name(Seat seat) const { return names[seat].empty() && (seat != bot_seat || !bot); }
};

/// A local game from a position of another game, or a sentence on why there can be none.
using PracticeGame = std::expected<LocalGame, std::string>;

inline std::string numbered_name(Seat seat) { return seat == Seat::x ? "Player 1" : "Player 2"; }

/// Judges a local game, and shows it as a server would. Two people at one keyboard have already
/// talked it over, so their offers take effect at once.
class LocalSession final : public GameSession {
 public:
  /// With an `archive`, each game is kept there when it ends or is left.
  LocalSession(Scheduler& scheduler, LocalGame setup, const LocalGames* archive = nullptr);
  ~LocalSession() override;

  void leave() override { events_.emplace_back(SessionClosed{false, how_to_return(view_)}); }
  void fetch_record(RecordHandler handler) override;

 private:
  void perform(const proto::Request& action) override;
  /// Without a column, the move is a swap.
  Verdict play(Seat seat, std::optional<int> column);
  Verdict offer(OfferKind what);
  void undo_loss();
  void publish();
  void keep_game();
  void let_engine_move();
  void engine_replied(const Engine::Reply& reply);
  void tell_of(const Forfeit& forfeit);
  proto::RoomView room_view() const;

  Scheduler& scheduler_;
  LocalGame setup_;
  Game game_;
  Subscription flag_fall_;
  /// Null if two people play.
  std::shared_ptr<Engine> engine_;
  bool is_thinking_ = false;
  const LocalGames* archive_;
  /// The archive's number for the present game, once it is there. A game whose loss is undone is
  /// kept again under the same number.
  std::optional<int> kept_as_;
};

}  // namespace connectn::client
