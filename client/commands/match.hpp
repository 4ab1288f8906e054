#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {
namespace {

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
    return take_seat(runner,
                     {.server = server, .request = match, .name_is_chosen = match.name.has_value()},
                     engine, flags);
  }
};

}  // namespace

void add_match_command(Parser& parser) {
  parser.add_command("match", "Play whoever wants the same board, clock and rules",
                     std::make_unique<MatchCommand>());
}

}  // namespace connectn::client
