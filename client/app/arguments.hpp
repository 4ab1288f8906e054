#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "client/app/command.hpp"

namespace connectn::client {

/// The arguments of any command as they were typed.
struct Arguments {
  /// The SERVER, INVITE, POSITION or guess.
  std::optional<std::string> subject;
  /// The NAME of `register` and `profile`.
  std::string player;
  std::optional<std::string> name;
  std::optional<std::string> second_name;
  std::string rows = "6";
  std::string cols = "7";
  std::string n = "4";
  std::optional<std::string> clock;
  bool swap = false;
  std::optional<std::string> opening;
  std::optional<std::string> days;
  bool rated = false;
  std::optional<std::string> first;
  std::optional<std::string> bot;
  std::optional<std::string> game;
  bool is_public = false;
  bool json = false;
  bool csv = false;
  std::string limit = "20";
  bool shows_key = false;
  std::string hash = "64";
  std::optional<std::string> time;
  std::optional<std::string> threads;
  bool stats = false;
  std::optional<std::string> engine;
  std::optional<std::string> move_time;
  /// The A and B of `duel`.
  PerSeat<std::string> duelists;
  std::optional<std::string> games;
  std::optional<std::string> seed;
  std::string jobs = "1";
  std::optional<std::string> random_opening;
  std::optional<std::string> format;
  std::optional<std::string> title;
  std::optional<std::string> minutes;
  std::optional<std::string> first_move;

  /// What stands in for a name that is left out: in a local game, and in a tournament.
  std::string usual_name;
  std::optional<std::string> saved_name;
  std::string usual_server = "localhost";
  std::string ca_file;
};

/// What is wrong with an argument.
struct ArgumentFault {
  /// Its flag without the dashes, or "subject".
  std::string_view argument;
  std::string message;
};

/// Checks the arguments of the command called `verb`, such as "tournament enter". It must exist.
std::expected<Command, ArgumentFault> make_command(std::string_view verb,
                                                   const Arguments& arguments);

}  // namespace connectn::client
