#pragma once

#include <iostream>

#include "client/commands/shared/analysis_arguments.hpp"
#include "client/platform/system/process.hpp"
#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"
#include "proto/text/room_options.hpp"

namespace connectn::client {

struct ReplayCommand final : Command {
  GameOrPosition source;
  /// The moves of a position.
  std::vector<int> moves;
  bool as_json = false;

  void declare(Parser& parser) override {
    add_game_or_position(parser, source, "INVITE", IllegalPosition::is_a_code);
    parser.flag("--json", "Print the game as one line of JSON, and ask nothing", as_json);
    parser.check([this] {
      if (source.is_position())
        moves = value_or_refuse(proto::parse_moves(source.text, source.shape));
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    if (source.game && !as_json) return runner.show(*source.game, flags);
    const auto record =
        source.is_position() ? record_of_moves(source.shape, moves) : load_game(runner, source);
    if (!record) return record.error();
    if (!as_json) return runner.show(ReplayPosition{*record}, flags);
    std::cout << record_json(*record) << '\n';
    return exit_success;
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
