#include "client/plain/plain_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <expected>
#include <functional>

#include "client/ladder/alert_text.hpp"
#include "client/players/player_lists.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

/// A typed line, as its first word in lower case and the rest as it was typed.
struct TypedChoice {
  std::string word;
  std::string rest;
};

/// What a line asks for, or why it cannot be done. An empty error only repeats the question.
using Chosen = std::expected<Activity, std::string>;

std::optional<Activity> ask_until_chosen(Console& console, const std::string& question,
                                         const std::function<Chosen(const TypedChoice&)>& read) {
  for (;;) {
    console.say(question);
    const std::string line(proto::trimmed(console.read_line().value_or("")));
    if (line.empty() || proto::ascii_lower(line) == "quit") return std::nullopt;
    const std::size_t space = std::min(line.find(' '), line.size());
    const Chosen chosen = read({proto::ascii_lower(line.substr(0, space)),
                                std::string(proto::trimmed(line.substr(space)))});
    if (chosen) return *chosen;
    if (!chosen.error().empty()) console.say(chosen.error());
  }
}

/// The item that has this number in a printed list, or null.
template <typename Item>
const Item* item_numbered(std::span<const Item> items, std::string_view number) {
  const auto place = proto::parse_whole_number(number, 1, static_cast<int>(items.size()));
  return place ? &items[static_cast<std::size_t>(*place - 1)] : nullptr;
}

Chosen read_game_choice(const TypedChoice& typed, const ListGames& list,
                        std::span<const GameSummary> games) {
  if (typed.word == "challenge" && list.player && typed.rest.empty()) {
    return entry_that_sends({*list.server, *list.player});
  }
  if (const auto* game = item_numbered(games, typed.rest);
      game != nullptr && typed.word == "challenge" && !list.player) {
    const auto challenge = challenge_after(*game);
    if (!challenge) return std::unexpected(challenge.error());
    return entry_that_sends(*challenge);
  }
  const auto* game = typed.rest.empty() ? item_numbered(games, typed.word) : nullptr;
  if (game == nullptr) return std::unexpected("");
  if (game->is_private())
    return std::unexpected(fmt::format("That game is {}.", private_game_text));
  return activity_for(*game);
}

Chosen read_leaderboard_choice(const TypedChoice& typed, const proto::Server& server,
                               std::span<const proto::RatedPlayer> players) {
  if (typed.word == "season") {
    return ShowLeaderboard{.server = server,
                           .season = typed.rest.empty() ? std::nullopt : std::optional(typed.rest)};
  }
  if (const auto* player = item_numbered(players, typed.rest);
      player != nullptr && typed.word == "challenge") {
    return entry_that_sends({server, player->name});
  }
  const auto* player = typed.rest.empty() ? item_numbered(players, typed.word) : nullptr;
  if (player == nullptr) return std::unexpected("");
  return ListGames{.server = server, .player = player->name};
}

}  // namespace

std::optional<Activity> choose_among_games(Console& console, const ListGames& list,
                                           std::span<const GameSummary> games) {
  std::string question = "Type a game's number to open it, or nothing to go back.";
  if (list.player) {
    question += fmt::format("\nType challenge to challenge {}.", *list.player);
  } else if (std::ranges::any_of(games, [](auto& it) { return challenge_after(it).has_value(); })) {
    question += "\nFor another game like a finished one, type challenge and its number.";
  }
  return ask_until_chosen(console, question, [&](const TypedChoice& typed) {
    return read_game_choice(typed, list, games);
  });
}

std::optional<Activity> choose_on_leaderboard(Console& console, const proto::Server& server,
                                              const proto::Leaderboard& leaderboard) {
  if (leaderboard.players.empty() && leaderboard.seasons.empty()) return std::nullopt;
  std::string question =
      "Type a rank for that profile, challenge and a rank, or nothing to go back.";
  if (!leaderboard.seasons.empty()) {
    question += "\nType season and a name for a past season, or season alone for this one.";
  }
  return ask_until_chosen(console, question, [&](const TypedChoice& typed) {
    return read_leaderboard_choice(typed, server, leaderboard.players);
  });
}

std::optional<Activity> choose_answer(Console& console, const GameSummary& challenge) {
  console.say(fmt::format("{}. It {}.", waiting_game_text(challenge), time_text(challenge)));
  const auto read = [&](const TypedChoice& typed) -> Chosen {
    if (!typed.rest.empty()) return std::unexpected("");
    if (typed.word == "accept") return entry_that_accepts(challenge);
    if (typed.word != "reject" && typed.word != "block") return std::unexpected("");
    return RejectChallenge{challenge.invite, typed.word == "block"};
  };
  return ask_until_chosen(
      console, "Type accept, reject, or block to reject later ones too; or nothing to go back.",
      read);
}

}  // namespace connectn::client
