#include "proto/text/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/text/numbers.hpp"
#include "proto/text/room_options.hpp"

namespace connectn::proto {
namespace {

std::string listed_name(const Player& player) {
  if (player.registered) {
    return fmt::format("{} ({})", player.name, player.rating ? rating_text(player) : "registered");
  }
  // A guest must not pass for registered by typing a rating after the name. A name that begins
  // with its bracket, as "(removed)" does, passes for nobody.
  return player.name.find('(', 1) != std::string::npos ? player.name + " (guest)" : player.name;
}

std::string_view resignation_words(std::optional<ForfeitCause> cause) {
  if (!cause) return " resigned.";
  switch (*cause) {
    case ForfeitCause::crash: return " forfeited: the program crashed.";
    case ForfeitCause::illegal: return " forfeited: the program gave an illegal answer.";
    case ForfeitCause::silence: return " forfeited: the program gave no move in time.";
  }
  std::unreachable();
}

std::string ratings_text(const Ending& ending, const Players& players, bool too_short_to_rate) {
  if (ending.is_void) return "The host has declared this game void.";
  if (ending.ratings) {
    return fmt::format("Ratings: {} {}, {} {}.", name_of(players, Seat::x),
                       rating_change_text(ending.ratings->x), name_of(players, Seat::o),
                       rating_change_text(ending.ratings->o));
  }
  // Nobody expects a rating to change where nobody has won.
  return too_short_to_rate && ending.winner
             ? "This game was not rated, as it ended before both players had moved."
             : "";
}

void tell_of_presence(std::vector<std::string>& news, const State& before, const State& after,
                      Seat seat) {
  const auto& was = before.players[seat];
  const auto& is = after.players[seat];
  if (!is) return;
  if (!was) {
    news.push_back(is->name + " joined.");
  } else if (was->connected != is->connected) {
    const char* gone = after.status == Status::over ? " left." : " is away.";
    news.push_back(is->name + (is->connected ? " is back." : gone));
  }
}

void tell_of_offers(std::vector<std::string>& news, const State& before, const State& after,
                    std::optional<Seat> viewer) {
  if (before.offer == after.offer) return;
  const auto subject = [&](Seat seat) {
    return seat == viewer ? "You" : name_of(after.players, seat);
  };
  if (after.offer) {
    const bool is_takeback = after.offer->what == OfferKind::takeback;
    news.push_back(fmt::format("{} {} {}.", subject(after.offer->by),
                               is_takeback ? "asked for" : "offered", offer_text(*after.offer)));
  } else if (before.revision == after.revision) {
    const auto& maker = after.players[before.offer->by];
    news.push_back(maker && maker->connected
                       ? fmt::format("{} declined {}.", subject(other(before.offer->by)),
                                     offer_text(*before.offer))
                       : fmt::format("The offer of {} is withdrawn.", offer_text(*before.offer)));
  }
}

}  // namespace

std::string name_of(const Players& players, Seat seat) {
  if (players[seat]) return players[seat]->name;
  return seat == Seat::x ? "Player 1" : "Player 2";
}

std::string rating_text(const Player& player) {
  if (!player.rating) return "";
  return fmt::format("{}{}", *player.rating, player.provisional ? "?" : "");
}

std::string rating_change_text(const RatingChange& change) {
  return fmt::format("{} to {} ({:+})", change.before, change.after,
                     std::int64_t{change.after} - change.before);
}

std::string ratings_text(const State& state) {
  return ratings_text(*state.result, state.players,
                      rules_of(state).rated && !is_past_first_moves(state));
}

std::string ratings_text(const Record& record) {
  const GameDetails& details = record.details;
  const bool both_moved =
      details.swapped || record.moves.size() >= details.rules.opening.size() + 2;
  return ratings_text(*record.result, record.players, details.rules.rated && !both_moved);
}

bool has_registered_player(const Players& players) {
  return (players.x && players.x->registered) || (players.o && players.o->registered);
}

std::string players_text(const Players& players) {
  if (!players.x) return name_of(players, Seat::x) + " vs " + name_of(players, Seat::o);
  return listed_name(*players.x) + (players.o ? " vs " + listed_name(*players.o) : "");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string settings_text(const Shape& shape, const std::optional<ClockState>& clock,
                          const Rules& rules) {
  std::string text = fmt::format("{}x{}, {} in a row", shape.rows, shape.cols, shape.n);
  if (clock) text += ", " + time_control_text(clock->control);
  return text + options_text(rules, shape);
}

std::string settings_text(const State& state) {
  return settings_text(state.shape, state.clock, rules_of(state));
}

std::string settings_text(const Record& record) {
  const auto& clock = record.details.clock;
  return settings_text(record.shape, clock ? std::optional(ClockState{*clock}) : std::nullopt,
                       record.details.rules) +
         (record.result && record.result->is_void ? ", void" : "");
}

std::string move_due_text(const State& state, Millis left) {
  if (state.days || left > std::chrono::minutes(2)) return due_text(left);
  return fmt::format("{} s", std::chrono::ceil<std::chrono::seconds>(left).count());
}

std::string due_text(Millis left) {
  const auto minutes = static_cast<int>(
      std::chrono::ceil<std::chrono::minutes>(std::clamp<Millis>(left, {}, std::chrono::years(100)))
          .count());
  const int hours = minutes / 60;
  const auto and_rest = [](int count, std::string_view unit) {
    return count == 0 ? "" : ' ' + counted(count, unit);
  };
  if (hours >= 24) return counted(hours / 24, "day") + and_rest(hours % 24, "hour");
  if (hours >= 1) return counted(hours, "hour") + and_rest(minutes % 60, "minute");
  return counted(minutes, "minute");
}

std::string offer_text(const StandingOffer& offer) {
  if (!offer.what) return "something that this version does not know";
  return fmt::format("a {}", enum_name(*offer.what));
}

std::string headline(const Ending& ending, const Players& players) {
  if (ending.reason == EndReason::aborted) return "Game aborted.";
  if (nobody_came(ending)) return "Not played.";
  if (ending.is_void) return "Void game.";
  return ending.winner ? name_of(players, *ending.winner) + " won!" : "Tie game!";
}

std::string reason_text(const Ending& ending, const Players& players) {
  const Seat winner = ending.winner.value_or(Seat::x);
  const std::string loser = name_of(players, other(winner));
  if (!ending.reason) return "The game is over.";
  switch (*ending.reason) {
    case EndReason::line: return name_of(players, winner) + " made a line.";
    case EndReason::full: return "The board is full.";
    case EndReason::resigned: return loser + std::string(resignation_words(ending.cause));
    case EndReason::agreed: return "The players agreed to a draw.";
    case EndReason::timeout: return loser + " ran out of time.";
    case EndReason::abandoned: return loser + " left the game.";
    case EndReason::no_show:
      return (ending.winner ? loser + " made no" : "Neither player made a") +
             " first move in time.";
    case EndReason::aborted: return "It was called off before both had moved.";
  }
  std::unreachable();
}

std::string move_text(const Players& players, Seat seat, Cell cell) {
  return fmt::format("{} ({}) played column {}, row {}.", name_of(players, seat), letter(seat),
                     cell.column + 1, cell.row + 1);
}

std::string swap_text(const Players& players, Seat by) {
  return fmt::format("{0} swapped: the first piece is now {0}'s ({1}), and {2} moves again.",
                     name_of(players, by), letter(by), name_of(players, other(by)));
}

std::string notice_text(const Notice& notice) { return "The host says: " + notice.text; }

std::string absence_warning(const State& state, Seat seat) {
  if (state.status != Status::playing) return "";
  if (state.days) return fmt::format("Each move is due within {}.", counted(*state.days, "day"));
  if (!is_past_first_moves(state)) return "";
  const auto& opponent = state.players[other(seat)];
  if (opponent && opponent->bot) return state.clock ? "The clock runs on." : "";
  return fmt::format("{}{} can claim the game if you stay away.",
                     state.clock ? "The clock runs on, and " : "",
                     name_of(state.players, other(seat)));
}

std::vector<std::string> news_between(const State& before, const State& after,
                                      std::optional<Seat> viewer) {
  std::vector<std::string> news;
  for (const Seat seat : both_seats) {
    if (seat != viewer) tell_of_presence(news, before, after, seat);
  }
  if (after.game != before.game) {
    news.push_back(fmt::format("Game {} begins.", after.game));
  } else if (after.ply < before.ply) {
    news.push_back(counted(before.ply - after.ply, "move") + " taken back.");
  }
  if (was_swapped_between(before, after)) news.push_back(swap_text(after.players, *swapper(after)));
  tell_of_offers(news, before, after, viewer);
  return news;
}

}  // namespace connectn::proto
