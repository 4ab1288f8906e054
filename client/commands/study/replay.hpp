#pragma once

#include <iostream>

#include "client/commands/shared/analysis_arguments.hpp"
#include "client/platform/system/process.hpp"
#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"

namespace connectn::client {

struct ReplayCommand final : Command {
  GameOrPosition source;
  bool as_json = false;

  void declare(Parser& parser) override {
    add_game_or_position(parser, source, "INVITE", IllegalPosition::is_a_code);
    parser.flag("--json", "Print the game as one line of JSON, and ask nothing", as_json);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    if (source.game && !as_json) return runner.show(*source.game, flags);
    const auto record = source.position ? record_of(*source.position) : load_game(runner, source);
    if (!record) return record.error();
    if (!as_json) return runner.show(ReplayPosition{*record}, flags);
    std::cout << record_json(*record) << '\n';
    return exit_success;
  }

 private:
  /// The record of a game in which two nameless players made these moves.
  static proto::Record record_of(const ParsedPosition& position) {
    Game game(Settings{position.board.shape()}, position.first);
    game.start();
    for (const int column : position.board.moves())
      std::ignore = game.play(game.turn(), column, {});
    const PerSeat<std::string> names{numbered_name(Seat::x), numbered_name(Seat::o)};
    using Occupant = proto::RoomView::Occupant;
    return proto::make_record(game, {.occupants = {Occupant{names.x}, Occupant{names.o}}});
  }
};

}  // namespace connectn::client
