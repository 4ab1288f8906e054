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
  Keyword word;
  std::array<std::string_view, 3> forms;
  /// A word that changes the game must stand alone, so that "draw later" offers no draw.
  bool stands_alone = false;
};

constexpr auto spellings = std::to_array<Spelling>({
    {Keyword::swap, {"swap"}, true},
    {Keyword::say, {"say"}},
    {Keyword::draw, {"draw"}, true},
    {Keyword::takeback, {"takeback", "undo"}, true},
    {Keyword::rematch, {"rematch"}, true},
    {Keyword::accept, {"accept", "yes", "y"}},
    {Keyword::decline, {"decline", "no", "n"}},
    {Keyword::resign, {"resign"}, true},
    {Keyword::abort, {"abort"}, true},
    {Keyword::claim, {"claim"}, true},
    {Keyword::hint, {"hint"}},
    {Keyword::analyze, {"analyze", "analyse"}},
    {Keyword::replay, {"replay"}},
    {Keyword::try_moves, {"try"}},
    {Keyword::board, {"board"}},
    {Keyword::moves, {"moves"}},
    {Keyword::column, {"column", "col"}},
    {Keyword::help, {"help", "?"}},
    {Keyword::quit, {"quit", "exit", "q"}},
    {Keyword::leave, {"leave"}},
    {Keyword::create, {"create"}},
    {Keyword::computer, {"computer"}},
    {Keyword::match, {"match"}},
    {Keyword::list, {"list"}},
    {Keyword::join, {"join"}},
    {Keyword::watch, {"watch"}},
    {Keyword::resume, {"resume"}},
    {Keyword::name, {"name"}},
    {Keyword::password, {"password"}},
    {Keyword::login, {"login"}},
    {Keyword::json, {"json"}, true},
});

struct Usage {
  HelpSection topic;
  std::string_view form;
  /// `{}` stands for the list of a room's options.
  std::string_view meaning;
};

constexpr auto usages = std::to_array<Usage>({
    {HelpSection::game, "NUMBER", "drop a piece in that column"},
    {HelpSection::game, "swap", "under the swap rule, take the first piece as yours"},
    {HelpSection::game, "say TEXT", "chat"},
    {HelpSection::game, "draw", "offer a draw"},
    {HelpSection::game, "takeback", "ask to take your last move back"},
    {HelpSection::game, "rematch", "offer another game"},
    {HelpSection::game, "accept, decline", "answer an offer"},
    {HelpSection::game, "resign", "give this game up"},
    {HelpSection::game, "abort", "call the game off, until both have moved"},
    {HelpSection::game, "claim", "win a game that the other player has left"},
    {HelpSection::game, "board", "print the board again"},
    {HelpSection::game, "board off", "print only the moves, until board on"},
    {HelpSection::game, "column NUMBER", "read one column out"},
    {HelpSection::game, "moves", "list the moves so far"},
    {HelpSection::plain_mode, "hint", "in local games, and against the computer"},
    {HelpSection::plain_mode, "analyze", "after a game: what each move was worth"},
    {HelpSection::plain_mode, "replay", "after a game: step through it, and try other moves"},
    {HelpSection::plain_mode, "undo", "after losing to the computer: try again"},
    {HelpSection::plain_mode, "quit", "stop, and keep your seat"},
    {HelpSection::plain_mode, "leave", "the same, but close a room that is still waiting"},
    {HelpSection::rooms, "name NAME", "say what to call you"},
    {HelpSection::rooms, "create", "open a room; also as in create 7 9 5, or create 3+2 public"},
    {HelpSection::rooms, "create swap", "the same with a rule: {}"},
    {HelpSection::rooms, "join CODE", "take the free seat in a friend's room"},
    {HelpSection::rooms, "computer LEVEL", "play the computer, from 1 to 5"},
    {HelpSection::rooms, "match", "play whoever comes next"},
    {HelpSection::rooms, "list", "show the public rooms"},
    {HelpSection::rooms, "watch CODE", "look on"},
    {HelpSection::rooms, "resume CODE TOKEN", "get your seat back"},
    {HelpSection::rooms, "login KEY", "play under the name that you have registered"},
    {HelpSection::text_mode, "leave", "leave the room, and close it if it is still waiting"},
    {HelpSection::text_mode, "quit", "hang up, and keep your seat"},
    {HelpSection::text_mode, "json", "go back to the protocol"},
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
  if (is_signed_number(line)) return {Keyword::move, line};
  const auto space = std::min(line.find_first_of(" \t"), line.size());
  const std::string first = ascii_lower(line.substr(0, space));
  const std::string_view rest = trimmed(line.substr(space));
  if (first == "board" && ascii_lower(rest) == "off") return {Keyword::board_off};
  if (first == "board" && ascii_lower(rest) == "on") return {Keyword::board_on};
  for (const Spelling& spelling : spellings) {
    const bool fits = rest.empty() || !spelling.stands_alone;
    if (fits && std::ranges::count(spelling.forms, first) > 0) return {spelling.word, rest};
  }
  return {};
}

std::optional<Request> game_request(const TypedWords& typed) {
  constexpr int most = std::numeric_limits<int>::max();
  switch (typed.word) {
    case Keyword::move:
      return request::Move{parse_whole_number(typed.rest, 1, most).value_or(0) - 1};
    case Keyword::swap: return request::Swap{};
    case Keyword::say: return request::Chat{std::string(typed.rest)};
    case Keyword::draw: return request::Offer{OfferKind::draw};
    case Keyword::takeback: return request::Offer{OfferKind::takeback};
    case Keyword::rematch: return request::Offer{OfferKind::rematch};
    case Keyword::resign: return request::Resign{};
    case Keyword::abort: return request::Abort{};
    case Keyword::claim: return request::Claim{};
    default: return std::nullopt;
  }
}

bool answers(const TypedWords& typed, std::optional<OfferKind> standing) {
  if (typed.word != Keyword::accept && typed.word != Keyword::decline) return false;
  return typed.rest.empty() || (standing && enum_name(*standing) == ascii_lower(typed.rest));
}

std::string words_help(HelpSection topic) {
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
                     : "Only moves are printed. Type board to see the board once, or board on.";
}

}  // namespace connectn::proto
