#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "common/game/time.hpp"
#include "server/core/model/token_bucket.hpp"

namespace connectn::server {

/// Every bound that a server chooses; those of the protocol itself are `proto::Bounds`.
/// A `max_` of 0 is no limit, except for `max_side`.
struct Limits {
  int max_side = 100;
  int max_requests_per_second = 200;
  int max_connections = 50'000;
  int max_connections_per_address = 256;
  int max_games_per_minute = 300;
  int max_rooms = 100'000;
  int max_rooms_per_address = 256;
  int max_registrations_per_hour = 200;
  int max_tournaments = 1'000;
  int max_tournaments_per_address = 16;
  Millis claim_after = std::chrono::seconds(60);
  /// The password is empty if the server has none.
  std::string password;
  bool allows_chat = true;
  /// What the URL of a player's topic begins with, without a last slash. It is empty if the host
  /// has no ntfy server.
  std::string ntfy_url;
  /// The host has given a webhook for the club's channel.
  bool has_channel = false;

  int max_challenges_per_hour = 200;
  /// How many challenges may wait at once: of one player's, and for one player.
  int open_challenges = 20;
  int incoming_challenges = 50;
  Millis challenge_lifetime = std::chrono::days(7);
  std::size_t blocked_players = 1'000;

  /// A connection that is in no room and follows no tournament is closed after so long a silence.
  Millis silence_outside_rooms = std::chrono::minutes(10);
  /// The next four say how long a room stays open with nobody in it. A private waiting room gets
  /// `unanswered_invite`, as its invite may be answered days later, but a full server may evict
  /// that room once `empty_waiting_room` has passed.
  Millis empty_waiting_room = std::chrono::hours(1);
  Millis unanswered_invite = std::chrono::days(7);
  Millis empty_playing_room = std::chrono::days(7);
  Millis empty_finished_room = std::chrono::minutes(10);
  /// A waiting room that has been empty for so long may be evicted when its address needs another.
  Millis evictable_waiting_room = std::chrono::minutes(5);
  /// A game between two people that has been empty for so long stops counting against its address.
  Millis dormant_game = std::chrono::hours(1);

  /// A slow game's time left is stored this often, which is the most that an outage costs a player.
  Millis slow_game_checkpoint = std::chrono::hours(1);

  /// How many handovers may wait to be taken over, and for how long.
  int handovers = 16'384;
  int handovers_per_address = 256;
  Millis handover_lifetime = std::chrono::minutes(10);

  int round_robin_entrants = 100;
  int arena_entrants = 2'000;
  /// An arena that has this many results begins no more games.
  std::size_t arena_games = 250'000;
  /// An arena's entrant waits so long for a new opponent, and then meets their last one again.
  Millis arena_repeat_after = std::chrono::seconds(15);
  /// An arena's entrant who has called a pairing off waits so long for the next, so that nobody can
  /// pick their opponents by withdrawing.
  Millis arena_wait_after_cancelling = std::chrono::seconds(30);
  /// An entrant of a round robin who misses so many games in a row is paused.
  int missed_games = 2;
  Millis standings_interval = std::chrono::seconds(1);
  /// A tournament's games can end by the thousand, so their rooms do not linger.
  Millis empty_finished_tournament_room = std::chrono::seconds(10);
  /// How long a tournament that nobody follows stays in memory. After that, a request that names
  /// the tournament reads it from the store again.
  Millis unfollowed_waiting_tournament = std::chrono::days(7);
  Millis unfollowed_finished_tournament = std::chrono::minutes(1);
  /// A running arena's time left is stored this often.
  Millis arena_checkpoint = std::chrono::minutes(1);

  /// A connection may leave this many bytes of output unread, or this many lines if that is more.
  std::size_t backlog_bytes = std::size_t{1} << 20;
  std::size_t backlog_lines = 8;
  std::size_t total_backlog_bytes = std::size_t{256} << 20;

  /// These keep a turn of the loop short, whatever clients send.
  int lines_per_connection_per_turn = 8;
  int reads_per_connection_per_turn = 16;
  int events_per_turn = 2048;
  Millis reading_per_turn = Millis(20);
  Millis handshakes_per_turn = Millis(5);
  std::size_t rooms_due_per_turn = 256;
  std::size_t output_bytes_per_commit = std::size_t{4} << 20;
  /// How many of the undo log's copies of rooms keep their memory for the next turn.
  std::size_t spare_undo_copies = 1024;

  Millis tls_handshake = std::chrono::seconds(10);
  /// How long a closing connection has to read what it is owed, and then to close its own end.
  Millis draining = std::chrono::seconds(30);
  Millis lingering = std::chrono::seconds(2);
  Millis shutdown_grace = Millis(250);
  /// So many refused connections may be waiting to read their error. Any more are closed
  /// unanswered.
  int max_refusals = 64;

  /// A silent WebSocket is pinged after one or two of these periods, and dropped after one more.
  Millis websocket_ping = std::chrono::seconds(15);
  /// These limit the connections that are fetching pages. At either limit, the oldest is evicted.
  std::size_t http_connections = 1024;
  std::size_t http_connections_per_address = 256;
  /// The other sites of a shared domain can send many kilobytes of cookies.
  std::uint32_t http_header_bytes = 32 * 1024;
  /// The time allowed for an HTTP connection's handshake and for each request's header, and then
  /// the time allowed for a response.
  Millis http_request = std::chrono::seconds(10);
  Millis http_response = std::chrono::seconds(30);

  /// A commit or a turn that is later than this is the server's fault, and no player is charged.
  Millis stall = Millis(500);
  /// How often the loop wakes while games are on, so that it can tell a stall from a quiet spell.
  Millis heartbeat = Millis(250);
  Millis storage_retry = std::chrono::seconds(1);
  /// How often the database's one file is brought up to date with its write-ahead log.
  Millis database_checkpoint = std::chrono::seconds(5);
  Millis housekeeping = std::chrono::seconds(5);

  std::size_t bot_memory_per_thread = std::size_t{64} << 20;
  std::size_t analyses_per_address = 4;
  /// How long an analysis searches. This leaves time to deliver the answer within 3 s.
  static constexpr Millis analysis_time{2'700};

  Rate request_rate() const {
    return Rate::per_second(max_requests_per_second, 5 * max_requests_per_second);
  }
  /// How often a seat may `chat`. A second bucket at this rate limits `leave` and `resume`, which
  /// the other player has to hear about too.
  Rate seat_rate() const { return Rate::per_second(max_requests_per_second == 0 ? 0 : 2, 20); }
  /// How many moves an address may read in records. That takes about a twentieth of a processor.
  Rate reading_rate() const {
    return Rate::per_second(max_requests_per_second == 0 ? 0 : 250'000, 500'000);
  }
  Rate game_rate() const { return Rate::per_minute(max_games_per_minute); }
  Rate registration_rate() const {
    return Rate::per(std::chrono::hours(1), max_registrations_per_hour, max_registrations_per_hour);
  }
  Rate challenge_rate() const {
    return Rate::per(std::chrono::hours(1), max_challenges_per_hour, max_challenges_per_hour);
  }
  /// How often one player may make another's phone ring with a challenge, or their own with a test.
  Rate ringing_rate() const {
    return Rate::per(std::chrono::hours(1), max_challenges_per_hour == 0 ? 0 : 10, 10);
  }
  /// How often one phone hears of turns and endings, and the channel of one pair's results. All
  /// messages share a queue, so two who play as fast as they can must not hold up the others.
  static constexpr Rate news_rate() { return Rate::per(std::chrono::hours(1), 60, 30); }
  /// A connection that starts games faster than this may use only half of its address's burst, so
  /// that the other connections there can still start theirs.
  static constexpr Rate usual_game_rate() { return Rate::per_minute(20); }
  /// The burst lets a whole class mistype a code. One connection cannot outrun the address's rate.
  static constexpr Rate wrong_guess_rate() { return Rate::per(std::chrono::minutes(1), 30, 120); }
  /// For the whole server, since a tunnel may let a guesser claim any address. It is four times an
  /// address's rate, so that one guesser with an honest address keeps nobody else out.
  static constexpr Rate wrong_password_rate() {
    return Rate::per(std::chrono::minutes(1), 120, 480);
  }
  static constexpr Rate connection_guess_rate() {
    return Rate::per(std::chrono::minutes(1), 10, 30);
  }
};

/// Whether `count` leaves no room for one more under a `max_` limit.
constexpr bool at_limit(int count, int limit) { return limit != 0 && count >= limit; }

}  // namespace connectn::server
