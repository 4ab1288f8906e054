#include "tests/simulation/oracle.hpp"

#include <algorithm>

#include "common/game/game.hpp"
#include "proto/messages/unicode.hpp"
#include "tests/support/drawn_board.hpp"
#include "tests/support/referee.hpp"

namespace connectn::test {
namespace {

void check_legal(const proto::State& state, std::string_view line) {
  const Board board = board_from(state.board, state.shape);
  PerSeat<int> pieces;
  for (const std::string& row : state.board) {
    for (const Seat seat : both_seats) {
      pieces[seat] += static_cast<int>(std::ranges::count(row, letter(seat)));
    }
  }
  require(pieces.x + pieces.o == state.ply, "ply counts the pieces", line);
  require(std::abs(pieces.x - pieces.o) <= 1, "the seats take turns", line);
  require(!state.turn || pieces[*state.turn] <= pieces[other(*state.turn)], "turns alternate",
          line);

  const auto lines = referee_lines(board);
  const proto::Ending ending = state.result.value_or(proto::Ending{});
  require(std::ranges::equal(lines, ending.cells), "a line, and only a line, is marked", line);
  require(lines.empty() || ending.winner == board.at(*lines.begin()), "a line wins", line);
  require((ending.reason == EndReason::full) == (board.full() && lines.empty()),
          "a full board without a line is a tie", line);
}

/// The part of a state that must be the same whenever the same revision is shown.
proto::State lasting_part(proto::State state) {
  state.spectators = 0;
  state.clock.reset();
  state.offer.reset();
  state.due_in.reset();
  for (const Seat seat : both_seats) {
    if (auto& player = state.players[seat]) {
      player->connected = false;
      player->claim_in.reset();
      player->rating.reset();
      player->provisional = false;
      // The host renames a player only to the same letters in another case.
      if (player->registered) player->name = proto::ascii_lower(player->name);
    }
  }
  if (state.opponent) state.opponent = proto::ascii_lower(*state.opponent);
  return state;
}

std::vector<std::string> drawing_after(Shape shape, Seat first, const std::vector<int>& moves) {
  return drawing_of(replay_moves(shape, first, moves).value());
}

bool ends_as(const server::StoredGame& game, const proto::State& shown) {
  return game.result == Result{shown.result->winner, *shown.result->reason, shown.result->cause} &&
         (shown.result->is_void ? game.end.is_void : game.end.ratings == shown.result->ratings) &&
         drawing_after(game.settings.shape, game.first, game.moves) == shown.board;
}

}  // namespace

void Oracle::check_for_tokens(std::string_view line, int hearer) const {
  std::size_t run = 0;
  for (std::size_t end = 1; end <= line.size(); ++end) {
    run = std::isxdigit(static_cast<unsigned char>(line[end - 1])) != 0 ? run + 1 : 0;
    if (run < proto::token_length) continue;
    const auto owner =
        token_owners_.find(line.substr(end - proto::token_length, proto::token_length));
    require(owner == token_owners_.end() || owner->second == hearer,
            "a token or key reaches its owner only", line);
  }
}

void Oracle::observe(const proto::State& state, std::string_view line) {
  if (!histories_.contains(state.room)) codes_.push_back(state.room);
  History& history = histories_[state.room];
  const proto::State lasting = lasting_part(state);
  const auto [known, is_new] = history.by_revision.emplace(state.revision, lasting);
  for (const Seat seat : both_seats) {
    // An organizer can hide a name at any time, and the states that people hear come late.
    auto& earlier = known->second.players[seat];
    const auto& now = lasting.players[seat];
    const auto is_hidden = [](const auto& player) { return player->name.starts_with("(removed"); };
    if (state.in_tournament && (is_hidden(earlier) || is_hidden(now))) earlier->name = now->name;
  }
  if (auto& earlier = known->second.result;
      earlier && lasting.result && earlier->is_void != lasting.result->is_void) {
    // The host can also make a game void at any time, which takes its ratings away.
    earlier->is_void = lasting.result->is_void;
    earlier->ratings = lasting.result->ratings;
  }
  require(known->second == lasting, "a revision that was shown never changes", line);
  if (!is_new) return;
  check_legal(state, line);
  if (state.result && (state.ply > 0 || state.result->ratings))
    history.endings.emplace(state.game, lasting);
}

void Oracle::check_against(const FakeDisk& disk) const {
  for (const auto& [code, history] : histories_) {
    for (const auto& [number, ending] : history.endings) {
      const auto game = disk.games().find({code, number});
      require(game != disk.games().end() && ends_as(game->second, ending), "nothing shown is lost",
              "an ending in " + code);
    }
    if (disk.was_closed(code)) continue;
    const proto::State& shown = history.by_revision.rbegin()->second;
    const server::StoredRoom* stored = disk.room(code);
    require(stored != nullptr && stored->game.revision >= shown.revision, "nothing shown is lost",
            "a revision of " + code);
    const SavedGame& game = stored->game;
    require(game.revision > shown.revision ||
                drawing_after(game.settings.shape, game.first, game.moves) == shown.board,
            "nothing shown is lost", "the board of " + code);
  }
}

}  // namespace connectn::test
