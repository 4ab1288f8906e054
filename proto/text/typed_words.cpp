#include "proto/text/typed_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/room_options.hpp"

namespace connectn::proto {
namespace {

struct Spelling {
  Word word;
  std::array<std::string_view, 3> forms;
  /// A word that changes the game must stand alone, so that "draw later" offers no draw.
  bool stands_alone = false;
};

constexpr auto spellings = std::to_array<Spelling>({
    {Word::swap, {"swap"}, true},
    {Word::say, {"say"}},
    {Word::draw, {"draw"}, true},
    {Word::takeback, {"takeback", "undo"}, true},
    {Word::rematch, {"rematch"}, true},
    {Word::accept, {"accept", "yes", "y"}},
    {Word::decline, {"decline", "no", "n"}},
    {Word::resign, {"resign"}, true},
    {Word::abort, {"abort"}, true},
    {Word::claim, {"claim"}, true},
    {Word::hint, {"hint"}},
    {Word::analyze, {"analyze", "analyse"}},
    {Word::replay, {"replay"}},
    {Word::try_moves, {"try"}},
    {Word::board, {"board"}},
    {Word::moves, {"moves"}},
    {Word::column, {"column", "col"}},
    {Word::help, {"help", "?"}},
    {Word::quit, {"quit", "exit", "q"}},
    {Word::leave, {"leave"}},
    {Word::create, {"create"}},
    {Word::computer, {"computer"}},
    {Word::match, {"match"}},
    {Word::list, {"list"}},
    {Word::join, {"join"}},
    {Word::watch, {"watch"}},
    {Word::resume, {"resume"}},
    {Word::name, {"name"}},
    {Word::password, {"password"}},
    {Word::login, {"login"}},
    {Word::json, {"json"}, true},
});

struct Usage {
  Topic topic;
  std::string_view form;
  /// `{}` stands for the list of a room's options.
  std::string_view meaning;
};

constexpr auto usages = std::to_array<Usage>({
    {Topic::game, "NUMBER", "drop a piece in that column"},
    {Topic::game, "swap", "under the swap rule, take the first piece as yours"},
    {Topic::game, "say TEXT", "chat"},
    {Topic::game, "draw", "offer a draw"},
    {Topic::game, "takeback", "ask to take your last move back"},
    {Topic::game, "rematch", "offer another game"},
    {Topic::game, "accept, decline", "answer an offer"},
    {Topic::game, "resign", "give this game up"},
    {Topic::game, "abort", "call the game off, until both have moved"},
    {Topic::game, "claim", "win a game that the other player has left"},
    {Topic::game, "board", "print the board again"},
    {Topic::game, "board off", "tell only the moves, until board on"},
    {Topic::game, "column NUMBER", "read one column out"},
    {Topic::game, "moves", "list the moves so far"},
    {Topic::plain_mode, "hint", "in local games, and against the computer"},
    {Topic::plain_mode, "analyze", "after a game: what each move was worth"},
    {Topic::plain_mode, "replay", "after a game: step through it, and try other moves"},
    {Topic::plain_mode, "undo", "after losing to the computer: try again"},
    {Topic::plain_mode, "quit", "stop, and keep your seat"},
    {Topic::plain_mode, "leave", "the same, but close a room that is still waiting"},
    {Topic::rooms, "name NAME", "say what to call you"},
    {Topic::rooms, "create", "open a room; also as in create 7 9 5, or create 3+2 public"},
    {Topic::rooms, "create swap", "the same with a rule: {}"},
    {Topic::rooms, "join CODE", "take the free seat in a friend's room"},
    {Topic::rooms, "computer LEVEL", "play the computer, from 1 to 5"},
    {Topic::rooms, "match", "play whoever comes next"},
    {Topic::rooms, "list", "show the public rooms"},
    {Topic::rooms, "watch CODE", "look on"},
    {Topic::rooms, "resume CODE TOKEN", "get your seat back"},
    {Topic::rooms, "login KEY", "play under the name that you have registered"},
    {Topic::text_mode, "leave", "leave the room, and close it if it is still waiting"},
    {Topic::text_mode, "quit", "hang up, and keep your seat"},
    {Topic::text_mode, "json", "go back to the protocol"},
});

/// Such as "swap, rated, 3 days, or from 4453".
std::string option_examples() {
  std::string text;
  for (const RoomOption& option : room_options) {
    if (!text.empty()) text += &option == &room_options.back() ? ", or " : ", ";
    text += option.example();
  }
  return text;
}

bool is_signed_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

TypedWords parse_words(std::string_view line) {
  line = trimmed(line);
  if (line.empty()) return {};
  if (is_signed_number(line)) return {Word::move, line};
  const auto space = std::min(line.find_first_of(" \t"), line.size());
  const std::string first = ascii_lower(line.substr(0, space));
  const std::string_view rest = trimmed(line.substr(space));
  if (first == "board" && ascii_lower(rest) == "off") return {Word::board_off};
  if (first == "board" && ascii_lower(rest) == "on") return {Word::board_on};
  for (const Spelling& spelling : spellings) {
    const bool fits = rest.empty() || !spelling.stands_alone;
    if (fits && std::ranges::count(spelling.forms, first) > 0) return {spelling.word, rest};
  }
  return {};
}

std::optional<Request> game_request(const TypedWords& typed) {
  constexpr int most = std::numeric_limits<int>::max();
  switch (typed.word) {
    case Word::move: return request::Move{parse_whole_number(typed.rest, 1, most).value_or(0) - 1};
    case Word::swap: return request::Swap{};
    case Word::say: return request::Chat{std::string(typed.rest)};
    case Word::draw: return request::Offer{OfferKind::draw};
    case Word::takeback: return request::Offer{OfferKind::takeback};
    case Word::rematch: return request::Offer{OfferKind::rematch};
    case Word::resign: return request::Resign{};
    case Word::abort: return request::Abort{};
    case Word::claim: return request::Claim{};
    default: return std::nullopt;
  }
}

bool answers(const TypedWords& typed, std::optional<OfferKind> standing) {
  if (typed.word != Word::accept && typed.word != Word::decline) return false;
  return typed.rest.empty() || (standing && word_for(*standing) == ascii_lower(typed.rest));
}

std::string words_help(Topic topic) {
  std::string text;
  for (const Usage& usage : usages) {
    if (usage.topic != topic) continue;
    text += fmt::format("{}{:<17} {}", text.empty() ? "" : "\n", usage.form,
                        fmt::format(fmt::runtime(usage.meaning), option_examples()));
  }
  return text;
}

std::string not_a_column_text(std::string_view line) {
  return fmt::format(R"("{}" is not a column. Type help for the other words.)",
                     clean_text(trimmed(line), 40));
}

std::string_view board_setting_text(bool wants_board) {
  return wants_board ? "The board is printed after each move."
                     : "Only the moves are told. Type board to see it once, or board on.";
}

}  // namespace connectn::proto
