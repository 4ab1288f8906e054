#pragma once

#include <array>

#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {

// Each of these functions is defined in the file of its command, such as create.cpp.
void add_create_command(Parser& parser);
void add_join_command(Parser& parser);
void add_resume_command(Parser& parser);
void add_match_command(Parser& parser);
void add_list_command(Parser& parser);
void add_watch_command(Parser& parser);
void add_replay_command(Parser& parser);
void add_games_command(Parser& parser);
void add_register_command(Parser& parser);
void add_login_command(Parser& parser);
void add_logout_command(Parser& parser);
void add_whoami_command(Parser& parser);
void add_leaderboard_command(Parser& parser);
void add_profile_command(Parser& parser);
void add_local_command(Parser& parser);
void add_analyze_command(Parser& parser);
void add_solve_command(Parser& parser);
void add_over_under_command(Parser& parser);
void add_duel_command(Parser& parser);

/// `connectn --help` lists the commands in this order.
inline constexpr std::array command_list{
    add_create_command,      add_join_command,       add_resume_command, add_match_command,
    add_list_command,        add_watch_command,      add_replay_command, add_games_command,
    add_register_command,    add_login_command,      add_logout_command, add_whoami_command,
    add_leaderboard_command, add_profile_command,    add_local_command,  add_analyze_command,
    add_solve_command,       add_over_under_command, add_duel_command,   add_tournament_commands,
};

}  // namespace connectn::client
