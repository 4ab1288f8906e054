#pragma once

#include "client/commands/shared/parser.hpp"
#include "client/plain/tournament_commands.hpp"

namespace connectn::client {

// Each of these functions is defined in the file of its command, such as enter.cpp.
void add_tournament_create_command(Parser& parser);
void add_tournament_enter_command(Parser& parser);
void add_tournament_start_command(Parser& parser);
void add_tournament_stop_command(Parser& parser);
void add_tournament_watch_command(Parser& parser);
void add_tournament_standings_command(Parser& parser);
void add_tournament_withdraw_command(Parser& parser);

/// Adds `connectn tournament`, whose help lists its commands in this order.
inline void add_tournament_commands(Parser& parser) {
  Parser& group =
      parser.add_group("tournament", "Organize, enter or watch a round robin or an arena");
  add_tournament_create_command(group);
  add_tournament_enter_command(group);
  add_tournament_start_command(group);
  add_tournament_stop_command(group);
  add_tournament_watch_command(group);
  add_tournament_standings_command(group);
  add_tournament_withdraw_command(group);
}

/// Runs one of the tournament commands that ask the server once and print its answer.
inline int run_tournament_task(Runner& runner, const TournamentCommand& command) {
  return runner.run([&](const Services& services, Console& console) {
    return carry_out(services, console, command);
  });
}

}  // namespace connectn::client
