#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages/request.hpp"

/// What people type in the client's plain mode and the server's text mode.
namespace connectn::proto {

enum class Keyword : std::uint8_t {
  unknown,
  move,
  swap,
  say,
  draw,
  takeback,
  rematch,
  accept,
  decline,
  resign,
  abort,
  claim,
  hint,
  analyze,
  replay,
  try_moves,
  board,
  board_off,
  board_on,
  moves,
  column,
  help,
  quit,
  leave,
  create,
  computer,
  match,
  list,
  join,
  watch,
  resume,
  name,
  password,
  login,
  json,
};

struct TypedWords {
  Keyword word = Keyword::unknown;
  /// The text after the word, or the column's number for a move. It points into the parsed line.
  std::string_view rest;
};

/// Reads a line in any letter case and spacing. A word that changes the game must stand alone, so
/// "resign?" and "draw later" are `Keyword::unknown`.
TypedWords parse_words(std::string_view line);

/// The request that a move, swap, chat line, offer, resignation, abort or claim stands for.
std::optional<Request> game_request(const TypedWords& typed);

/// Whether the line is an `accept` or a `decline` for the standing offer. For example, "accept
/// draw" does not answer a takeback.
bool answers(const TypedWords& typed, std::optional<OfferKind> standing);

/// The sections of the help, each of which lists some of the words.
enum class HelpSection : std::uint8_t { game, plain_mode, rooms, text_mode };

/// One section of the help: a line for each word, without a newline at the end.
std::string words_help(HelpSection topic);

/// The error for a line that means nothing in a game.
std::string not_a_column_text(std::string_view line);

/// What `board off` and `board on` answer.
std::string_view board_setting_text(bool wants_board);

}  // namespace connectn::proto
