#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages/request.hpp"

/// What people type in the client's plain mode and the server's text mode.
namespace connectn::proto {

enum class Word : std::uint8_t {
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
  Word word = Word::unknown;
  /// What follows the word, or for a move its number. It is a part of the line.
  std::string_view rest;
};

/// Takes any letter case and spacing. "resign?" and "draw later" are unknown.
TypedWords parse_words(std::string_view line);

/// The request that a move, swap, chat line, offer, resignation, abort or claim stands for.
std::optional<Request> game_request(const TypedWords& typed);

/// Whether an `accept` or `decline` is meant for that offer: "accept draw" is for no takeback.
bool answers(const TypedWords& typed, std::optional<OfferKind> standing);

/// Which words a list of them is for.
enum class Topic : std::uint8_t { game, plain_mode, rooms, text_mode };

/// A line for each word, without a newline at the end.
std::string words_help(Topic topic);

/// For a line that means nothing in a game.
std::string not_a_column_text(std::string_view line);

/// What `board off` and `board on` answer.
std::string_view board_setting_text(bool wants_board);

}  // namespace connectn::proto
