#include "server/text/text_mode_entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "proto/address/invite.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/room_options.hpp"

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

/// The text in lower case, without the quotes, full stops and invisible characters that come along
/// when a token is pasted.
std::string letters_and_digits(std::string_view text) {
  std::string kept = proto::ascii_lower(text);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
}

/// The code at the end of an invite or a link, whose server is taken to be this one.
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
    return std::unexpected(
        "That is not a whole token, which has 32 of the characters 0 to 9 and a to f.");
  }
  return proto::request::Resume{*room, std::move(token)};
}

TypedRequest login_request(std::string_view text) {
  std::string key = letters_and_digits(text);
  if (!proto::is_token(key)) {
    return std::unexpected(
        "Type login and your whole key, which has 32 of the characters 0 to 9 and a to f.");
  }
  return proto::request::Login{.key = std::move(key)};
}

using proto::RoomOption;
using WordList = std::vector<std::string>;

/// An option that was typed, and the text of its value.
struct TypedOption {
  const RoomOption& option;
  std::string value;
};

/// The words after `create`, `computer` or `match`, sorted by what they stand for.
struct GameWords {
  /// The clock and the options, except for those in `positions`.
  Settings settings;
  /// Options such as `from 4453`, which cannot be read until the board is known.
  std::vector<TypedOption> positions;
  /// The computer's level, the board, or both.
  std::vector<int> numbers;
  bool is_public = false;
  bool is_understood = true;
};

/// The option that a word names, or null. A count may have its unit in the singular, as in `1 day`.
const RoomOption* option_named(std::string_view word) {
  for (const RoomOption& option : proto::room_options) {
    const auto* count = std::get_if<RoomOption::Count>(&option.value);
    if (word == option.word || (count != nullptr && word == count->unit)) return &option;
  }
  return nullptr;
}

template <typename Kind>
bool names_option_of_kind(std::string_view word) {
  const RoomOption* option = option_named(word.substr(0, word.find(',')));
  return option != nullptr && std::holds_alternative<Kind>(option->value);
}

/// Removes an option such as `from 4 4 5 3` from the words. Its position may be several words.
std::optional<TypedOption> take_position(WordList& words) {
  const auto name = std::ranges::find_if(words, names_option_of_kind<RoomOption::Position>);
  if (words.end() - name < 2 || name->contains(',')) return std::nullopt;
  auto end = std::find_if(name + 2, words.end(), [](const std::string& word) {
    return word.find_first_not_of("0123456789,.") != std::string::npos;
  });
  // In `from 4 4 3 days`, the 3 is not a move.
  if (end != words.end() && names_option_of_kind<RoomOption::Count>(*end) && end - name > 2) --end;
  TypedOption typed{*option_named(*name), fmt::format("{}", fmt::join(name + 1, end, " "))};
  words.erase(name, end);
  return typed;
}

/// Splits the words at commas, and a board such as `6x7x4` into its numbers.
WordList split_further(const WordList& words) {
  WordList parts;
  for (const std::string& word : words) {
    const bool is_board = word.find_first_not_of("0123456789x,") == std::string::npos;
    for (std::string& part : split_at(word, is_board ? ",x" : ","))
      parts.push_back(std::move(part));
  }
  return parts;
}

/// Removes an option such as `3 days` from the words.
std::optional<TypedOption> take_count(WordList& words) {
  const auto unit = std::ranges::find_if(words, names_option_of_kind<RoomOption::Count>);
  if (unit == words.end()) return std::nullopt;
  const bool has_number = unit != words.begin();
  TypedOption typed{*option_named(*unit), has_number ? unit[-1] : ""};
  words.erase(has_number ? unit - 1 : unit, unit + 1);
  return typed;
}

/// Sets the option, or says what is wrong with its value and how the option is typed.
std::expected<void, std::string> set_typed_option(Settings& settings, const TypedOption& typed) {
  const RoomOption& option = typed.option;
  if (option.is_set_in(settings.rules)) {
    return std::unexpected(fmt::format(R"(Give "{}" only once.)", option.word));
  }
  const auto set = option.set_in(settings, typed.value);
  if (set) return {};
  return std::unexpected(fmt::format("{} For example: create {}", set.error(), option.example()));
}

std::expected<GameWords, std::string> read_game_words(std::string_view text) {
  GameWords read;
  WordList words = split_at(proto::ascii_lower(text), " \t");
  while (const auto position = take_position(words)) read.positions.push_back(*position);
  words = split_further(words);
  while (const auto count = take_count(words)) {
    if (auto set = set_typed_option(read.settings, *count); !set)
      return std::unexpected(set.error());
  }
  for (const std::string& word : words) {
    if (const auto number = proto::parse_whole_number(word, 1, proto::Bounds::side)) {
      read.numbers.push_back(*number);
    } else if (word.contains('+')) {
      if (read.settings.clock) return std::unexpected("Give only one clock.");
      const auto clock = proto::parse_time_control(word);
      if (!clock) return std::unexpected(clock.error());
      read.settings.clock = *clock;
    } else if (word == "public") {
      read.is_public = true;
    } else if (names_option_of_kind<RoomOption::Switch>(word)) {
      read.settings.rules.*std::get<RoomOption::Switch>(option_named(word)->value).member = true;
    } else {
      read.is_understood = false;
    }
  }
  return read;
}

/// Reads the positions on the board that is now known, and checks that all settings go together.
std::expected<Settings, std::string> checked_settings(const GameWords& words,
                                                      bool against_computer) {
  Settings settings = words.settings;
  for (const TypedOption& position : words.positions) {
    if (auto set = set_typed_option(settings, position); !set) return std::unexpected(set.error());
  }
  if (const auto conflict = proto::conflict_in(settings, against_computer)) {
    return std::unexpected(conflict->message);
  }
  return settings;
}

/// Reads `[LEVEL] [ROWS COLS N] [CLOCK] [RULES] [public]`. Only `computer` takes a level.
TypedRequest new_game_request(const proto::TypedWords& typed,
                              const std::optional<std::string>& name) {
  using proto::Keyword;
  auto words = read_game_words(typed.rest);
  if (!words) return std::unexpected(words.error());
  std::vector<int>& numbers = words->numbers;
  proto::request::Create create{.name = name, .is_public = words->is_public};
  if (typed.word == Keyword::computer) {
    const bool has_level = numbers.size() % 3 == 1;
    create.bot = has_level ? numbers.front() : usual_bot_level;
    if (has_level) numbers.erase(numbers.begin());
    if (create.bot > proto::Bounds::bot_level) {
      return std::unexpected(fmt::format("The levels are 1 to {}.", proto::Bounds::bot_level));
    }
  }
  if (!words->is_understood || (!numbers.empty() && numbers.size() != 3)) {
    const std::string_view plain_word = typed.word == Keyword::match ? "match" : "create";
    return std::unexpected(fmt::format(
        "Give rows, columns and how many in a row, a clock, or both, as in: {} 6 7 4 3+2",
        create.bot ? "computer 3" : plain_word));
  }
  if (!numbers.empty()) words->settings.shape = {numbers[0], numbers[1], numbers[2]};
  const auto settings = checked_settings(*words, create.bot.has_value());
  if (!settings) return std::unexpected(settings.error());
  create.settings = *settings;
  if (typed.word != Keyword::match) return create;
  if (const auto* option = proto::misplaced_option(settings->rules, proto::GameKind::match)) {
    return std::unexpected(fmt::format(
        R"(A match does not take "{}". For that, use create, with public for the lobby.)",
        option->word));
  }
  return proto::request::Match{*settings, name};
}

}  // namespace

std::optional<TypedRequest> entry_request(const proto::TypedWords& typed,
                                          const std::optional<std::string>& name) {
  using proto::Keyword;
  switch (typed.word) {
    case Keyword::create:
    case Keyword::computer:
    case Keyword::match: return new_game_request(typed, name);
    case Keyword::list: return proto::request::List{};
    case Keyword::resume: return resume_request(typed.rest);
    case Keyword::login: return login_request(typed.rest);
    case Keyword::join:
    case Keyword::watch: break;
    default: return std::nullopt;
  }
  const auto room = room_code_in(typed.rest);
  if (!room) return std::unexpected(room.error());
  if (typed.word == Keyword::watch) return proto::request::Watch{*room};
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
  if (const auto& url = web->named_url())
    return fmt::format("{}{}{}", *url, url->ends_with('/') ? "" : "/", path);
  if (web->tls_port) return fmt::format("https://HOST:{}/{}", *web->tls_port, path);
  if (web->port) return fmt::format("http://HOST:{}/{}", *web->port, path);
  return std::nullopt;
}

}  // namespace connectn::server
