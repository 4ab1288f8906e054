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
  if (std::holds_alternative<proto::request::Abort>(action) && !view.has_abort) {
    return refusal_notice("This server is too old to abort a game. You can resign, or leave.");
  }
  if (view.acting) return refusal_notice("The server has yet to answer.");
  const auto* move = std::get_if<proto::request::Move>(&action);
  const auto rule = move != nullptr ? objection_to_move(view, move->column) : std::nullopt;
  return rule ? std::optional(refusal_notice(view, *rule, move->column)) : std::nullopt;
}

bool both_have_moved(const proto::State& state) { return state.ply >= 2; }

}  // namespace

bool SessionView::my_turn() const {
  return is(Status::playing) && (shared_keyboard || state->turn == seat);
}

std::optional<OfferKind> SessionView::offer_to_me() const {
  if (!state || !state->offer || !seat || state->offer->by == seat) return std::nullopt;
  return state->offer->what;
}

bool SessionView::can_abort() const {
  return has_abort && is_player() && is(Status::playing) && !both_have_moved(*state);
}

bool SessionView::can_offer(OfferKind what) const {
  if (!is_player() || !is(what == OfferKind::rematch ? Status::over : Status::playing))
    return false;
  if (what == OfferKind::takeback) {
    if (state->ply < (seat && my_turn() ? 2 : 1)) return false;
  } else if (offer_to_me() == what) {
    return true;
  }
  const bool stands = state->offer && state->offer->by == seat && state->offer->what == what;
  return !stands && !declined.contains(what);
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
  if (!view_.state || view_.state->revision != state.revision) {
    view_.declined.clear();
  } else if (const auto& offer = view_.state->offer; offer && offer->what &&
                                                     offer->by == view_.seat &&
                                                     offer != state.offer && !view_.reconnecting) {
    // An offer that went with a lost connection was withdrawn, and can be made again.
    view_.declined.insert(*offer->what);
  }
  view_.state = state;
  view_.state_time = now;
  events_.emplace_back(std::move(state));
}

std::string leaving_warning(const SessionView& view) {
  if (!view.invite || !view.seat || !view.is(Status::playing) || !both_have_moved(*view.state)) {
    return "";
  }
  const auto& players = view.state->players;
  const auto& opponent = players[other(*view.seat)];
  const bool timed = view.state->clock.has_value();
  if (opponent && opponent->bot) return timed ? "The clock runs on." : "";
  return fmt::format("{}{} can claim the game if you stay away.",
                     timed ? "The clock runs on, and " : "",
                     proto::name_of(players, other(*view.seat)));
}

std::string how_to_return(const SessionView& view) {
  if (!view.invite || !view.seat || !view.state || view.is(Status::over)) return "";
  const std::string warning = leaving_warning(view);
  return fmt::format("Your seat in room {} is kept. {}{}To return: connectn resume",
                     view.invite->room, warning, warning.empty() ? "" : " ");
}

}  // namespace connectn::client
