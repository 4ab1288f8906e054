#include "client/game/game_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "client/game/command_text.hpp"
#include "client/review/game_review.hpp"
#include "common/game/notation.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// About as long as it takes to notice a change on the screen, and to stop a finger.
constexpr Millis time_to_notice{1'500};

Notice refusal_notice(std::string text) { return {Notice::Kind::refusal, std::move(text)}; }

Notice refusal_notice(const SessionView& view, Refusal rule, int column = 0) {
  const proto::State& state = *view.state;
  const std::string mover = proto::name_of(state.players, state.turn.value_or(Seat::x));
  return {Notice::Kind::refusal,
          proto::refusal_text(rule, {state.shape.cols, state.revision, mover, column}), rule};
}

std::optional<Refusal> objection_to_move(const SessionView& view, int column) {
  const proto::State& state = *view.state;
  if (view.is(Status::over)) return Refusal::game_over;
  if (!view.my_turn()) return Refusal::not_your_turn;
  if (column < 0 || column >= state.shape.cols) return Refusal::bad_column;
  if (proto::piece_at(state, {state.shape.rows - 1, column})) return Refusal::column_full;
  return std::nullopt;
}

std::optional<Refusal> objection_to_swap(const SessionView& view) {
  if (view.allowed().swap) return std::nullopt;
  if (view.is(Status::over)) return Refusal::game_over;
  if (!view.state->swap) return Refusal::no_swap_rule;
  return view.state->swap == SwapState::open ? Refusal::not_your_turn : Refusal::swap_not_open;
}

/// Why an action cannot be done now, if it cannot. The server would refuse it too, but the server's
/// sentences count columns from 0 and name seats in place of players.
std::optional<Notice> objection_to(const SessionView& view, const proto::Request& action) {
  if (!view.state || view.reconnecting) return refusal_notice("There is no connection just now.");
  if (!view.is_player()) return refusal_notice("You are watching this game.");
  if (const auto* chat = std::get_if<proto::request::Chat>(&action)) {
    const auto fault = proto::text_fault(chat->text, proto::Bounds::chat_length);
    return fault ? std::optional(refusal_notice("The message " + *fault + '.')) : std::nullopt;
  }
  if (view.is(Status::waiting)) return refusal_notice(view, Refusal::not_started);
  if (view.acting) return refusal_notice("The server has yet to answer.");
  if (std::holds_alternative<proto::request::Swap>(action)) {
    const auto rule = objection_to_swap(view);
    return rule ? std::optional(refusal_notice(view, *rule)) : std::nullopt;
  }
  const auto* move = std::get_if<proto::request::Move>(&action);
  const auto rule = move != nullptr ? objection_to_move(view, move->column) : std::nullopt;
  return rule ? std::optional(refusal_notice(view, *rule, move->column)) : std::nullopt;
}

/// The flags with which `connectn local --from` gives every player the same pieces again. On the
/// command line, the computer always sits as O, and a program as X.
std::string side_flags(const SessionView& view) {
  const proto::State& state = *view.state;
  const Seat first = mover_at(state.ply, state.turn.value_or(Seat::x));
  if (view.plays_program) return first == Seat::x ? " --engine ..." : " --first O --engine ...";
  std::string flags = first == view.seat.value_or(Seat::x) ? "" : " --first O";
  if (!view.plays_computer()) return flags;
  return flags + fmt::format(" --bot {}", *state.players[other(*view.seat)]->bot);
}

}  // namespace

proto::AllowedActions SessionView::allowed(std::optional<TimePoint> now) const {
  if (!state) return {};
  const Millis age = now.value_or(state_time) - state_time;
  const Seat mover = state->turn.value_or(Seat::x);
  proto::AllowedActions actions =
      proto::allowed_actions(*state, shared_keyboard ? mover : seat, age);
  if (shared_keyboard) {
    // At one keyboard the player to move acts, but whoever has just moved takes that move back.
    actions.offer_takeback = proto::allowed_actions(*state, other(mover)).offer_takeback;
  }
  // Making the offer that the opponent has made accepts it, even after a decline.
  const auto is_open = [&](OfferKind what) {
    return !declined.contains(what) || actions.answer == what;
  };
  actions.offer_draw = actions.offer_draw && is_open(OfferKind::draw);
  actions.offer_rematch = actions.offer_rematch && is_open(OfferKind::rematch);
  actions.offer_takeback = actions.offer_takeback && !declined.contains(OfferKind::takeback);
  return actions;
}

bool SessionView::can_undo_loss() const {
  if (!is(Status::over) || !plays_computer()) return false;
  // A takeback gives no time back.
  return state->result->winner == other(*seat) && state->result->reason != EndReason::timeout &&
         proto::plies_to_take_back(*state, *seat) > 0;
}

bool SessionView::plays_computer() const {
  if (!state || !seat) return false;
  const auto& opponent = state->players[other(*seat)];
  return plays_program || (opponent && opponent->bot);
}

bool SessionView::should_challenge_for_rematch() const {
  if (!seat || !invite || !is(Status::over) || !state->days) return false;
  const auto& [me, opponent] = std::tie(state->players[*seat], state->players[other(*seat)]);
  return me && me->registered && opponent && opponent->registered && !opponent->connected;
}

Millis SessionView::time_left(Seat whose, TimePoint now) const {
  const bool ticking = state->clock->running && state->turn == whose;
  return std::max(Millis::zero(),
                  state->clock->left[whose] - (ticking ? now - state_time : Millis::zero()));
}

std::optional<Millis> SessionView::due_in(TimePoint now) const {
  if (!state || !state->due_in) return std::nullopt;
  return std::max(Millis::zero(), *state->due_in - (now - state_time));
}

std::optional<Millis> SessionView::claim_in(Seat absent, TimePoint now) const {
  if (!state || !state->players[absent] || !state->players[absent]->claim_in) return std::nullopt;
  return std::max(Millis::zero(), *state->players[absent]->claim_in - (now - state_time));
}

void GameSession::act(const proto::Request& action) {
  if (auto objection = objection_to(view_, action)) {
    events_.emplace_back(*std::move(objection));
  } else {
    perform(action);
  }
}

bool GameSession::answer_offer(bool accept) {
  const auto what = view_.offer_to_me();
  if (!what) return false;
  has_answered_offer_ = true;
  if (accept) {
    act(proto::request::Accept{*what});
  } else {
    act(proto::request::Decline{*what});
  }
  return true;
}

bool GameSession::offer_has_just_changed(TimePoint now) const {
  const auto standing = view_.offer_to_me();
  return standing && lapsed_offer_ && lapsed_offer_->what != standing &&
         now - lapsed_offer_->at < time_to_notice;
}

void GameSession::hand_over(const HandoverHandler& handler) {
  handler(std::unexpected("A local game is on no server, so no other device can take it."));
}

void GameSession::request_record(RecordHandler handler) {
  if (std::exchange(awaits_record_, true)) return;
  fetch_record([this, handler = std::move(handler)](const FetchedRecord& record) {
    awaits_record_ = false;
    handler(record);
  });
}

void GameSession::request_review(RecordHandler handler) {
  if (!view_.is(Status::over)) return handler(std::unexpected(std::string(analysis_waits_text)));
  request_record([this, handler = std::move(handler)](const FetchedRecord& record) {
    // A rematch may have begun meanwhile.
    if (!record || view_.is(Status::over)) handler(record);
  });
}

void GameSession::refuse(Refusal rule) { events_.emplace_back(refusal_notice(view_, rule)); }

void GameSession::show(proto::State state, TimePoint now) {
  if (!view_.state || view_.state->revision != state.revision) {
    view_.declined.clear();
  } else if (const auto& offer = view_.state->offer; offer && offer->what &&
                                                     offer->by == view_.seat &&
                                                     offer != state.offer && !view_.reconnecting) {
    // An offer that went with a lost connection was withdrawn, and can be made again.
    view_.declined.insert(*offer->what);
  }
  const auto offered = view_.offer_to_me();
  view_.state = state;
  view_.state_time = now;
  if (offered && offered != view_.offer_to_me() && !std::exchange(has_answered_offer_, false)) {
    lapsed_offer_ = {*offered, now};
  }
  events_.emplace_back(std::move(state));
}

std::string challenge_waits_text(const SessionView& view, TimePoint now) {
  const auto& expires_at = view.challenge_expires_at;
  return fmt::format("You can quit: the challenge waits without you{}.",
                     expires_at ? ", and expires in " + proto::due_text(*expires_at - now) : "");
}

std::string challenge_for_rematch_text(const SessionView& view) {
  const proto::State& state = *view.state;
  const std::string name = proto::name_of(state.players, other(*view.seat));
  return fmt::format(
      "{} is away, and would not see an offer of a rematch. A challenge waits for them:\n"
      "    connectn create {} --with {}{} --days {}{}{}",
      name, shell_word(view.invite->server.text()), shell_word(name), shape_flags(state.shape),
      *state.days, proto::rules_of(state).rated ? " --rated" : "", state.swap ? " --swap" : "");
}

std::string leaving_warning(const SessionView& view) {
  if (!view.invite || !view.seat || !view.state) return "";
  return proto::absence_warning(*view.state, *view.seat);
}

std::string local_position_text(const SessionView& view) {
  if (!view.state || view.local_moves.empty()) return "";
  const Shape& shape = view.state->shape;
  const std::string position = position_text(view.local_moves, shape) + shape_flags(shape);
  if (view.is(Status::over)) return "To see it again: connectn replay " + position;
  return "To go on: connectn local --from " + position + side_flags(view);
}

std::string how_to_return(const SessionView& view) {
  if (!view.state || view.is(Status::over)) return "";
  if (!view.invite) return local_position_text(view);
  if (!view.seat) return "";
  if (view.tournament) {
    return fmt::format(
        "Your game goes on without you. To return, run `connectn tournament enter {}` as before.",
        view.tournament->text());
  }
  if (view.is_own_challenge()) {
    return fmt::format(
        "Your challenge to {} stays open, and `connectn wait` tells you when it is your turn. To "
        "withdraw it: connectn reject {}",
        *view.state->opponent, view.invite->text());
  }
  const std::string& room = view.invite->room;
  const std::string warning = leaving_warning(view);
  return fmt::format("Your seat in room {} is kept. {}{}To return: connectn resume {}", room,
                     warning, warning.empty() ? "" : " ", room);
}

}  // namespace connectn::client
