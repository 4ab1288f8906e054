#include "proto/text/refusals.hpp"

#include <fmt/format.h>

namespace connectn::proto {
namespace {

struct RefusalWording {
  ErrorCode code;
  std::string in_protocol;
  /// Left out where the protocol's sentence serves.
  std::string for_player;
};

RefusalWording wording_of(Refusal refusal, const RefusalFacts& facts) {
  using enum ErrorCode;
  switch (refusal) {
    case Refusal::not_started:
      return {not_started, "The game starts when a second player joins.",
              "The game has not started."};
    case Refusal::game_over: return {game_over, "The game is over."};
    case Refusal::stale:
      return {stale,
              fmt::format(R"(The game has moved on: its "revision" is now {}.)", facts.revision),
              "The game changed just before that, so it was not done."};
    case Refusal::not_your_turn:
      return {not_your_turn, fmt::format("It is {}'s turn.", facts.mover)};
    case Refusal::bad_column:
      return {bad_column, fmt::format(R"(The "column" must be from 0 to {}.)", facts.cols - 1),
              fmt::format("There is no such column. Choose from 1 to {}.", facts.cols)};
    case Refusal::column_full:
      return {column_full, "That column is full. Choose another.",
              fmt::format("Column {} is full.", facts.column + 1)};
    case Refusal::no_such_offer: return {not_allowed, "The other player has made no such offer."};
    case Refusal::offer_repeated:
      return {not_allowed, "You have already made that offer in this position.",
              "You have already offered that."};
    case Refusal::nothing_to_take_back:
      return {not_allowed, "You have no move to take back.", "There is no move to take back."};
    case Refusal::rematch_before_end:
      return {not_allowed, "A rematch has to wait until this game is over.",
              "Finish this game first."};
    case Refusal::abort_after_both_moved:
      return {not_allowed, "Both players have moved, so it is too late to abort. You can resign."};
    case Refusal::claim_before_both_moved:
      return {not_allowed, "A win can only be claimed once both players have moved."};
    case Refusal::no_swap_rule: return {not_allowed, "This game has no swap rule."};
    case Refusal::swap_not_open:
      return {not_allowed, "A swap can only be the answer to the first move."};
    case Refusal::takeback_in_rated_game: return {not_allowed, "A rated game has no takebacks."};
    case Refusal::claim_in_slow_game:
      return {not_allowed,
              "With days for each move, you win when the other player's move is overdue."};
  }
  std::unreachable();
}

}  // namespace

Error rules_error(RulesFault fault) {
  using enum ErrorCode;
  switch (fault) {
    case RulesFault::opening_illegal:
      return {bad_request,
              "A move of the opening is off the board, in a full column, or after a win."};
    case RulesFault::opening_decided:
      return {bad_request, "The opening ends the game. Leave out its last move."};
    case RulesFault::opening_with_swap:
      return {bad_request, "A game can have an opening or the swap rule, but not both."};
    case RulesFault::days_with_clock:
      return {bad_request, "A game can have a clock or days for each move, but not both."};
    case RulesFault::rated_board_too_small:
      return {not_allowed,
              fmt::format("A rated game needs N of {} or more, and {} or more rows and columns.",
                          least_rated_n, least_rated_side)};
    case RulesFault::rated_with_opening:
      return {not_allowed, "A rated game starts from the empty board, so it can have no opening."};
  }
  std::unreachable();
}

Error refusal_error(Refusal refusal, const RefusalFacts& facts) {
  RefusalWording wording = wording_of(refusal, facts);
  return {wording.code, std::move(wording.in_protocol)};
}

std::string refusal_text(Refusal refusal, const RefusalFacts& facts) {
  const RefusalWording wording = wording_of(refusal, facts);
  return wording.for_player.empty() ? wording.in_protocol : wording.for_player;
}

}  // namespace connectn::proto
