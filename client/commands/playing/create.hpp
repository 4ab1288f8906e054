#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

struct CreateCommand final : Command {
  proto::Server server;
  proto::request::Create create;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    add_server(parser, server);
    add_name(parser, create.name);
    add_settings(parser, create.settings, proto::GameKind::room, &create.bot, &create.first);
    add_first(parser, create.first, "X, but random if rated without --swap");
    add_bot(parser, create.bot);
    parser.flag("--public", "List the room in the lobby", create.is_public);
    const Argument& with = parser.option(
        "--with", "NAME", "Challenge a registered player; nobody else can join",
        [this](std::string_view text) { create.opponent = read_required_name(text); });
    add_timed_engine(parser, engine, &create.settings);
    parser.check([this, &with] {
      if (create.bot) with.refuse_if_given("A challenge is to a person, so leave out --bot.");
      if (create.is_public) with.refuse_if_given("A challenge is private, so leave out --public.");
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return take_seat(runner, {server, create}, engine, flags);
  }
};

}  // namespace connectn::client
