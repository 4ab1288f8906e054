#include "proto/text/state_facts.hpp"

namespace connectn::proto {
namespace {

std::optional<Seat> owner_of_last_piece(const State& state) {
  return state.last ? piece_at(state, *state.last) : std::nullopt;
}

}  // namespace

std::optional<Seat> piece_at(const State& state, Cell cell) {
  const auto& row = state.board[static_cast<std::size_t>(state.shape.rows - 1 - cell.row)];
  const char piece = row[static_cast<std::size_t>(cell.column)];
  if (piece == Board::empty_cell) return std::nullopt;
  return piece == letter(Seat::x) ? Seat::x : Seat::o;
}

std::optional<OfferKind> offer_to(const State& state, std::optional<Seat> seat) {
  if (!state.offer || !seat || state.offer->by == seat) return std::nullopt;
  return state.offer->what;
}

int fixed_plies(const State& state) {
  return state.swap == SwapState::taken ? 1 : static_cast<int>(state.opening.size());
}

bool is_past_first_moves(const State& state) {
  return state.swap == SwapState::taken || state.ply >= fixed_plies(state) + 2;
}

int plies_to_take_back(const State& state, Seat seat) {
  const int plies = owner_of_last_piece(state) == seat ? 1 : 2;
  return !state.rated && state.ply - plies >= fixed_plies(state) ? plies : 0;
}

std::optional<Seat> swapper(const State& state) {
  const auto last = owner_of_last_piece(state);
  if (state.swap != SwapState::taken || !last) return std::nullopt;
  return state.ply % 2 == 1 ? *last : other(*last);
}

bool was_swapped_between(const State& before, const State& after) {
  return swapper(after) && (before.swap != SwapState::taken || before.game != after.game);
}

bool is_next_move(const State& before, const State& after) {
  return after.game == before.game && after.ply == before.ply + 1 && owner_of_last_piece(after);
}

bool has_ended(const Record& game) { return game.result || game.details.ended_at; }

}  // namespace connectn::proto
