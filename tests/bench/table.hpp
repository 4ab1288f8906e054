#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "common/game/game.hpp"
#include "tests/bench/options.hpp"
#include "tests/support/line_client.hpp"

namespace connectn::bench {

class Subject;

/// One room's two players and spectators, who play game after game in steps: a move, or the offer
/// or acceptance of a rematch. Each step is one request, and one line back to every member.
/// The table keeps its own game, and every line must be that game's state to the byte.
/// The relay is sent the same requests, and must answer with its fixed line.
class Table {
 public:
  /// A connection. The first two hold the seats X and O.
  struct Member {
    Table* table;
    test::LineClient client;
    std::size_t bytes_heard = 0;
  };

  Table(const Subject& subject, const Workload& workload, unsigned seed);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  /// Starting a game takes these three in turn, so that many tables can share each commit.
  void ask_for_room();
  void gather();
  void await_start();

  std::vector<Member>& members() { return members_; }

  void begin_step(Clock::time_point now);
  /// Takes bytes that a member has received, and says whether its line is now whole.
  bool hear(Member& member, std::string_view bytes);
  bool step_is_done() const { return members_waiting_ == 0; }
  bool step_is_move() const { return step_is_move_; }
  Clock::time_point step_began() const { return step_began_; }
  bool is_opponent(const Member& member) const { return &member == &seated(other(actor_)); }

  /// Between steps: a player hangs up, and resumes on a new connection. Returns that member.
  Member& reconnect(Seat seat);
  /// Between steps: a spectator leaves and another comes. Returns that member.
  Member& replace_spectator();
  /// Between steps: ends the game, after which the players may go.
  void resign();

 private:
  static std::size_t index_of(Seat seat) { return seat == Seat::x ? 0 : 1; }
  const Member& seated(Seat seat) const { return members_[index_of(seat)]; }
  Member& seated(Seat seat) { return members_[index_of(seat)]; }
  void register_player(Seat seat, unsigned table_number);
  proto::Request next_request();
  void expect_current_state();
  void check_next_line(Member& member) const;

  const Subject& subject_;
  Workload workload_;
  std::minstd_rand random_;
  std::vector<Member> members_;
  /// The players' second connections. What they are sent stays unread, in the kernel's buffers.
  std::vector<test::LineClient> listeners_;
  /// The names of registered players. They are empty for guests.
  PerSeat<std::string> names_;
  std::string room_;
  PerSeat<std::string> tokens_;
  Game game_;
  Board trial_board_;
  std::string expected_;
  Clock::time_point step_began_;
  std::size_t members_waiting_ = 0;
  Seat actor_ = Seat::x;
  bool step_is_move_ = false;
};

/// Plays at random, but wins only when it must, so that games are long as people's are. The column
/// is played on `trial_board`, unless it wins.
int choose_column(Board& trial_board, Seat seat, std::minstd_rand& random);

/// The length of a typical `state` line.
std::size_t state_bytes(const Workload& workload);

/// A connection that resets when it closes. Thousands that closed politely would leave no ports.
test::LineClient connect_to(const Subject& subject);

}  // namespace connectn::bench
