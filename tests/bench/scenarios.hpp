#pragma once

#include "tests/bench/options.hpp"

/// Each scenario starts its own servers, measures one thing and prints it.
namespace connectn::bench {

/// Moves a second, CPU for each, latency and memory, beside the relay.
void measure_moves(const Setup& setup, const Workload& workload);

/// The memory that each further player takes, from the workload's games up to `more_games`.
void measure_memory(const Setup& setup, const Workload& workload, int more_games);

/// The CPU for a move against plain TCP's, and the memory of each further player.
void measure_transport(const Setup& setup, Transport transport, const Workload& workload,
                       int more_games);

/// The CPU for a move while every player is on `alerts`, against that while none is.
void measure_alerts(const Setup& setup, const Workload& workload, Players players);

/// How long players who all reconnect at once take to be seated, and what running games notice.
void measure_reconnecting(const Setup& setup, int players);

/// How the CPU for a move grows from the workload's games to `more_games`, beside the relay's.
void measure_scale(const Setup& setup, const Workload& workload, int more_games);

/// The CPU for each recipient of a move in one game, with up to `most` spectators.
void measure_spectators(const Setup& setup, const Workload& workload, int most);

/// Start-up time and CPU for a move with a large archive, against an empty one; and the CPU for
/// requests about its players, against 100.
void measure_archive(const Setup& setup, const Workload& workload, int archived_games, int players);

/// The CPU for `list` and `match` with many open rooms, against 100.
void measure_rooms(const Setup& setup, int open_rooms);

/// The memory of each further room that nobody is in, and that has no move.
void measure_empty_rooms(const Setup& setup, const Workload& workload);

/// The CPU for a move in an arena, against the same number of players in ordinary games.
void measure_arena(const Setup& setup, const Workload& workload);

/// How long real clients with instant engines take over a round robin, under the default limits.
void measure_round_robin(const Setup& setup, int engines);

/// The CPU that `connectn duel` takes for a move, apart from its engines'. It needs no server.
void measure_duel(const Workload& workload);

/// Memory, descriptors and the WAL over time, while clients come and go. `new_rooms` is how many
/// pairs a second finish for good and make way for others.
void soak(const Setup& setup, const Workload& workload, double new_rooms);

}  // namespace connectn::bench
