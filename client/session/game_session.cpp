#include "client/table/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/text/wording.hpp"
#include "proto/text.hpp"

namespace connectn::client {
namespace {

std::optional<std::string> objection_to_move(const TableView& view, int column) {
  const proto::State& state = *view.state;
  if (view.is(Status::over)) return "The game is over.";
  if (!view.my_turn()) return fmt::format("It is {}'s turn.", name_of(state.players, *state.turn));
  if (column < 0 || column >= state.shape.cols) {
    return fmt::format("There is no such column. Choose from 1 to {}.", state.shape.cols);
  }
  if (piece_at(state, {state.shape.rows - 1, column})) {
    return fmt::format("Column {} is full.", column + 1);
  }
  return std::nullopt;
}

/// The server would refuse these too, but it counts columns from 0 and knows seats, not names.
std::optional<std::string> objection_to(const TableView& view, const proto::Request& action) {
  if (!view.state || view.reconnecting) return "There is no connection just now.";
  if (!view.is_player()) return "You are watching this game.";
  if (const auto* chat = std::get_if<proto::request::Chat>(&action)) {
    const auto fault = proto::text_fault(chat->text, proto::Bounds::chat_length);
    return fault ? std::optional("The message " + *fault + '.') : std::nullopt;
  }
  if (view.is(Status::waiting)) return "The game has not started.";
  if (view.acting) return "The server has yet to answer.";
  const auto* move = std::get_if<proto::request::Move>(&action);
  return move != nullptr ? objection_to_move(view, move->column) : std::nullopt;
}

}  // namespace

bool TableView::my_turn() const {
  return is(Status::playing) && (shared_keyboard || state->turn == seat);
}

std::optional<OfferKind> TableView::offer_to_me() const {
  if (!state || !state->offer || !seat || state->offer->by == seat) return std::nullopt;
  return state->offer->what;
}

bool TableView::allows_hints() const {
  if (!state || !seat) return shared_keyboard;
  const auto& opponent = state->players[other(*seat)];
  return opponent && opponent->bot;
}

Millis TableView::time_left(Seat whose, TimePoint now) const {
  const bool ticking = state->clock->running && state->turn == whose;
  return std::max(Millis::zero(),
                  state->clock->left[whose] - (ticking ? now - state_time : Millis::zero()));
}

std::optional<Millis> TableView::claim_in(Seat absent, TimePoint now) const {
  if (!state || !state->players[absent] || !state->players[absent]->claim_in) return std::nullopt;
  return std::max(Millis::zero(), *state->players[absent]->claim_in - (now - state_time));
}

void Table::act(const proto::Request& action) {
  if (auto objection = objection_to(view_, action)) return refuse(*std::move(objection));
  perform(action);
}

void Table::show(proto::State state, TimePoint now) {
  view_.state = state;
  view_.state_time = now;
  events_.emplace_back(std::move(state));
}

std::string parting_words(const TableView& view) {
  if (!view.invite || !view.seat || !view.state || view.is(Status::over)) return "";
  const bool ticking = view.state->clock && view.state->clock->running;
  return fmt::format("Your seat in room {} is kept{}. To return: connectn resume",
                     view.invite->room, ticking ? ", and the clock runs on" : "");
}

}  // namespace connectn::client
