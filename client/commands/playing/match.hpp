#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

struct MatchCommand final : Command {
  proto::Server server;
  proto::request::Match match;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    add_server(parser, server);
    add_name(parser, match.name);
    add_settings(parser, match.settings, proto::GameKind::match);
    add_timed_engine(parser, engine, &match.settings);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return take_seat(runner, {server, match}, engine, flags);
  }
};

}  // namespace connectn::client
