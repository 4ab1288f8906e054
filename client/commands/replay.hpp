#pragma once

#include "client/commands/shared/analysis_arguments.hpp"
#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"
#include "proto/text/room_options.hpp"

namespace connectn::client {

struct ReplayCommand final : Command {
  GameOrPosition source;
  /// The moves of a position.
  std::vector<int> moves;

  void declare(Parser& parser) override {
    add_game_or_position(parser, source, "INVITE", IllegalPosition::is_a_code);
    parser.check([this] {
      if (!source.game) moves = value_or_refuse(proto::parse_moves(source.text, source.shape));
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    if (source.game) return runner.show(*source.game, flags);
    return runner.show(ReplayPosition{record_of_moves(source.shape, moves)}, flags);
  }

 private:
  /// The record of a game in which two nameless players made these moves.
  static proto::Record record_of_moves(const Shape& shape, const std::vector<int>& moves) {
    Game game(Settings{shape});
    game.start();
    for (const int column : moves) std::ignore = game.play(game.turn(), column, {});
    const PerSeat<std::string> names{numbered_name(Seat::x), numbered_name(Seat::o)};
    using Occupant = proto::RoomView::Occupant;
    return proto::make_record(game, {.occupants = {Occupant{names.x}, Occupant{names.o}}});
  }
};

}  // namespace connectn::client
