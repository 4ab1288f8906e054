#include "client/session/game_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/unicode.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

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

/// The server would refuse these too, but it counts columns from 0 and knows seats, not names.
std::optional<Notice> objection_to(const SessionView& view, const proto::Request& action) {
  if (!view.state || view.reconnecting) return refusal_notice("There is no connection just now.");
  if (!view.is_player()) return refusal_notice("You are watching this game.");
  if (const auto* chat = std::get_if<proto::request::Chat>(&action)) {
    const auto fault = proto::text_fault(chat->text, proto::Bounds::chat_length);
    return fault ? std::optional(refusal_notice("The message " + *fault + '.')) : std::nullopt;
  }
  if (view.is(Status::waiting)) return refusal_notice(view, Refusal::not_started);
  if (view.acting) return refusal_notice("The server has yet to answer.");
  const auto* move = std::get_if<proto::request::Move>(&action);
  const auto rule = move != nullptr ? objection_to_move(view, move->column) : std::nullopt;
  return rule ? std::optional(refusal_notice(view, *rule, move->column)) : std::nullopt;
}

}  // namespace

bool SessionView::my_turn() const {
  return is(Status::playing) && (shared_keyboard || state->turn == seat);
}

std::optional<OfferKind> SessionView::offer_to_me() const {
  if (!state || !state->offer || !seat || state->offer->by == seat) return std::nullopt;
  return state->offer->what;
}

bool SessionView::allows_hints() const {
  if (!state || !seat) return shared_keyboard;
  const auto& opponent = state->players[other(*seat)];
  return opponent && opponent->bot;
}

Millis SessionView::time_left(Seat whose, TimePoint now) const {
  const bool ticking = state->clock->running && state->turn == whose;
  return std::max(Millis::zero(),
                  state->clock->left[whose] - (ticking ? now - state_time : Millis::zero()));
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

void GameSession::refuse(Refusal rule) { events_.emplace_back(refusal_notice(view_, rule)); }

void GameSession::show(proto::State state, TimePoint now) {
  view_.state = state;
  view_.state_time = now;
  events_.emplace_back(std::move(state));
}

std::string how_to_return(const SessionView& view) {
  if (!view.invite || !view.seat || !view.state || view.is(Status::over)) return "";
  const bool ticking = view.state->clock && view.state->clock->running;
  return fmt::format("Your seat in room {} is kept{}. To return: connectn resume",
                     view.invite->room, ticking ? ", and the clock runs on" : "");
}

}  // namespace connectn::client
