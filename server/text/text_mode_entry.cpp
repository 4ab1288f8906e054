#include "server/text/text_mode_entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "common/game/notation.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/refusals.hpp"

namespace connectn::server {
namespace {

constexpr int usual_bot_level = 3;

std::vector<std::string> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

/// Without the quotes, full stops and invisible characters that come along with pasted text.
std::string letters_and_digits(std::string_view text) {
  std::string kept = proto::ascii_lower(text);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
}

/// The code that ends an invite or a link. The server that those name is taken to be this one.
std::expected<std::string, std::string> room_code_in(std::string_view text) {
  if (text.empty()) return std::unexpected("Add the room's code, such as K7M2QX.");
  const auto invite = proto::parse_invite(text);
  if (!invite) return std::unexpected(invite.error());
  return invite->room;
}

TypedRequest resume_request(std::string_view text) {
  const auto space = text.find_last_of(" \t");
  const auto room = room_code_in(text.substr(0, space));
  if (!room) return std::unexpected(room.error());
  if (space == std::string_view::npos) return proto::request::Resume{*room};
  std::string token = letters_and_digits(text.substr(space));
  if (!proto::is_token(token)) {
    return std::unexpected("That is not a whole token, which has 32 digits and letters to f.");
  }
  return proto::request::Resume{*room, std::move(token)};
}

TypedRequest login_request(std::string_view text) {
  std::string key = letters_and_digits(text);
  if (!proto::is_token(key)) {
    return std::unexpected("Type login and your whole key, which has 32 digits and letters to f.");
  }
  return proto::request::Login{.key = std::move(key)};
}

/// The words after `create`, `computer` or `match`.
struct GameWords {
  /// Without its shape and opening.
  Settings settings;
  bool is_public = false;
  std::vector<int> numbers;
  std::string position;
  bool is_understood = true;
};

bool is_days(const std::string& word) { return word == "days" || word == "day"; }

/// Removes `days` and the number beside it, and returns that number as it was typed.
std::optional<std::string> take_days(std::vector<std::string>& words) {
  const auto unit = std::ranges::find_if(words, is_days);
  if (unit == words.end()) return std::nullopt;
  if (unit == words.begin()) return "";
  std::string number = unit[-1];
  words.erase(unit - 1, unit + 1);
  return number;
}

/// Removes `from` and the position after it, which may be several words, and returns the position.
std::string take_position(std::vector<std::string>& words) {
  const auto from = std::ranges::find(words, "from");
  if (words.end() - from < 2) return "";
  auto end = std::find_if(from + 2, words.end(), [](const std::string& word) {
    return word.find_first_not_of("0123456789,.") != std::string::npos;
  });
  // In `from 4 4 3 days`, the 3 is no move.
  if (end != words.end() && is_days(*end) && end - from > 2) --end;
  std::string position = fmt::format("{}", fmt::join(from + 1, end, " "));
  words.erase(from, end);
  return position;
}

std::expected<GameWords, std::string> read_game_words(std::string_view text) {
  GameWords read;
  Rules& rules = read.settings.rules;
  std::vector<std::string> words = split_at(proto::ascii_lower(text), " \t");
  read.position = take_position(words);
  words = split_at(fmt::format("{}", fmt::join(words, " ")), " ,x");
  if (const auto days = take_days(words)) {
    rules.days = proto::parse_whole_number(*days, 1, proto::Bounds::days);
    if (!rules.days) {
      return std::unexpected(fmt::format("Give 1 to {} days for each move, as in: create 3 days",
                                         proto::Bounds::days));
    }
  }
  for (const std::string& word : words) {
    if (const auto number = proto::parse_whole_number(word, 1, proto::Bounds::side)) {
      read.numbers.push_back(*number);
    } else if (word.contains('+')) {
      const auto clock = proto::parse_time_control(word);
      if (!clock) return std::unexpected(clock.error());
      read.settings.clock = *clock;
    } else if (word == "public") {
      read.is_public = true;
    } else if (word == "swap") {
      rules.swap = true;
    } else if (word == "rated") {
      rules.rated = true;
    } else {
      read.is_understood = false;
    }
  }
  return read;
}

/// Adds the opening, and checks that the rules go together.
std::expected<Settings, std::string> with_opening(Settings settings, std::string_view position) {
  if (!position.empty()) {
    const auto board = parse_position(position, settings.shape);
    if (!board) {
      return std::unexpected("In that position, " + describe(board.error(), settings.shape) + '.');
    }
    settings.rules.opening = board->moves();
  }
  if (const auto fault = fault_of(settings)) {
    return std::unexpected(proto::rules_error(*fault).message);
  }
  return settings;
}

/// Reads `[LEVEL] [ROWS COLS N] [CLOCK] [RULES] [public]`, as far as the word takes them.
TypedRequest new_game_request(const proto::TypedWords& typed,
                              const std::optional<std::string>& name) {
  using proto::Word;
  auto words = read_game_words(typed.rest);
  if (!words) return std::unexpected(words.error());
  std::vector<int>& numbers = words->numbers;
  proto::request::Create create{.name = name, .is_public = words->is_public};
  if (typed.word == Word::computer) {
    const bool has_level = numbers.size() % 3 == 1;
    create.bot = has_level ? numbers.front() : usual_bot_level;
    if (has_level) numbers.erase(numbers.begin());
    if (create.bot > proto::Bounds::bot_level) {
      return std::unexpected(fmt::format("The levels are 1 to {}.", proto::Bounds::bot_level));
    }
  }
  if (!words->is_understood || (!numbers.empty() && numbers.size() != 3)) {
    const std::string_view plain_word = typed.word == Word::match ? "match" : "create";
    return std::unexpected(fmt::format(
        "Give rows, columns and how many in a row, a clock, or both, as in: {} 6 7 4 3+2",
        create.bot ? "computer 3" : plain_word));
  }
  if (!numbers.empty()) words->settings.shape = {numbers[0], numbers[1], numbers[2]};
  const auto settings = with_opening(words->settings, words->position);
  if (!settings) return std::unexpected(settings.error());
  create.settings = *settings;
  if (typed.word != Word::match) return create;
  if (settings->rules.days || !settings->rules.opening.empty()) {
    return std::unexpected("For days or a position, use create, with public for the lobby.");
  }
  return proto::request::Match{*settings, name};
}

}  // namespace

std::optional<TypedRequest> entry_request(const proto::TypedWords& typed,
                                          const std::optional<std::string>& name) {
  using proto::Word;
  switch (typed.word) {
    case Word::create:
    case Word::computer:
    case Word::match: return new_game_request(typed, name);
    case Word::list: return proto::request::List{};
    case Word::resume: return resume_request(typed.rest);
    case Word::login: return login_request(typed.rest);
    case Word::join:
    case Word::watch: break;
    default: return std::nullopt;
  }
  const auto room = room_code_in(typed.rest);
  if (!room) return std::unexpected(room.error());
  if (typed.word == Word::watch) return proto::request::Watch{*room};
  return proto::request::Join{*room, name};
}

proto::Lines ways_to_join(const std::string& room, const std::optional<proto::WebAddress>& web) {
  proto::Lines lines{"A friend can join in any of these ways:"};
  if (const auto link = page_link(web, room)) lines.push_back("    in a browser:   " + *link);
  lines.push_back("    in a terminal:  connectn join HOST:PORT/" + room);
  lines.push_back("    with netcat:    nc HOST PORT, then text, then join " + room);
  lines.emplace_back("HOST and PORT are those that you connected to.");
  return lines;
}

std::optional<std::string> page_link(const std::optional<proto::WebAddress>& web,
                                     std::string_view path) {
  if (!web) return std::nullopt;
  if (web->url) return fmt::format("{}{}{}", *web->url, web->url->ends_with('/') ? "" : "/", path);
  if (web->port) return fmt::format("http://HOST:{}/{}", *web->port, path);
  if (web->tls_port) return fmt::format("https://HOST:{}/{}", *web->tls_port, path);
  return std::nullopt;
}

}  // namespace connectn::server
