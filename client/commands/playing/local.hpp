#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

struct LocalCommand final : Command {
  Settings settings;
  std::optional<proto::FirstMover> first;
  std::optional<int> bot;
  PerSeat<std::optional<std::string>> names;
  /// Whether the name's flag was given, even with a name that has no visible character.
  PerSeat<bool> has_name_flag;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    const Argument& name = add_name(parser, names.x);
    const Argument& name2 =
        parser.option("--name2", "NAME", "The name of the second player", name_into(names.o));
    add_settings(parser, settings, proto::GameKind::local, nullptr, &first);
    add_first(parser, first, "X");
    add_bot(parser, bot);
    add_timed_engine(parser, engine, &settings);
    parser.check([&] {
      if (bot) name2.refuse_if_given("The second player is the computer.");
      has_name_flag = {name.is_given(), name2.is_given()};
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    // The front end asks for each name that is left empty here.
    LocalGame game{settings, first.value_or(proto::FirstMover::x), bot};
    const std::string own_name = runner.preferences().name();
    if (has_name_flag.o) game.names.o = names.o.value_or(numbered_name(Seat::o));
    if (!engine) {
      if (has_name_flag.x || bot) game.names.x = names.x.value_or(own_name);
      return runner.show(game, flags);
    }
    game.names.x = names.x.value_or(engine_label(*engine));
    if (game.lacks_name(Seat::o)) game.names.o = own_name;
    return runner.play({*engine, game}, flags);
  }
};

}  // namespace connectn::client
