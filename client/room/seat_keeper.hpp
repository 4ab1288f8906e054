#pragma once

#include <expected>
#include <optional>
#include <string>
#include <variant>

#include "client/link/server_link.hpp"
#include "client/room/entry.hpp"
#include "client/room/seat_finder.hpp"
#include "client/room/way_in.hpp"
#include "client/saved/seat_file.hpp"

namespace connectn::client {

/// Knows which request gets a `RemoteSession` into its room and back into it, and what to try after
/// each refusal. way_in.hpp lists the states. A `SeatFinder` chooses the first one, and a
/// `SeatFile` keeps the seat saved. The keeper sends nothing itself.
class SeatKeeper {
 public:
  /// The address to dial next, or why there is no way in left.
  using NextTry = std::expected<proto::Server, std::string>;

  /// The keeper reads from `link` which server has answered, and who is logged in.
  SeatKeeper(const Services& services, const ServerLink& link, SeatFile& file, Entry entry,
             const Notify& notify);

  /// Starts over, with the best saved seat for the entry.
  NextTry choose();

  template <typename... States>
  bool is() const {
    return (std::holds_alternative<States>(state_) || ...);
  }
  /// Whether the client may have a place in a room, which makes reconnecting worth while.
  bool may_have_seat() const { return is<way_in::Entered>() || file_; }

  /// The room that is asked for by the player's key alone, if that is the way in.
  std::optional<std::string> room_resumed_by_key() const;
  /// Whether the client is alone in a room that `match` has made.
  bool waits_for_match() const;

  // The steps on a connection that has logged in, in their order.

  /// If the saved seat belongs to another server than the one that has answered, chooses again.
  std::optional<NextTry> check_server();
  /// An error if only a key can get the seat and the connection is a guest's, or if the server is
  /// too old for a challenge.
  std::expected<void, std::string> check_login() const;
  /// In `FindOwnRoom`, picks one of the rooms that the server lists as the player's.
  std::expected<void, std::string> choose_own_room(const proto::Rooms& mine);
  /// Leaves the name out of a `join`, so that the server gives one such as "Player 2".
  void withhold_name();
  /// The request for the seat. A new token is saved first, so that a lost reply loses nothing.
  /// An `automatic` one, which no person has asked for, takes the seat from no other device.
  proto::Request request_for_seat(bool automatic);

  // What may come of that request.

  void admitted(const proto::Joined& joined);

  void note_state(const proto::State& state);
  /// The connection was lost before the reply, so the server may have accepted the token.
  void reply_lost();
  /// The room that this error shows to have closed since the player was in it, if the error does.
  std::optional<proto::Invite> room_that_has_closed(const proto::Error& error) const;
  /// `record` is the server's reply to a request for that closed room's record.
  NextTry handle_closed_room(const proto::Invite& room, const proto::Message& record);
  /// Takes any other error.
  NextTry refused(const proto::Error& error);
  /// The link gave up before the room was entered.
  NextTry unreachable(const std::string& why);

 private:
  void save_new_token();
  proto::Request request_for_state();
  NextTry join_refused(const proto::Error& error);
  NextTry repeated_request_refused(const proto::Error& error);
  NextTry try_next_seat(const std::string& news);
  bool resumes_latest_game() const;
  bool seat_needs_key() const;
  bool makes_challenge() const;

  const ServerLink& link_;
  SeatFile& file_;
  Entry entry_;
  Notify notify_;
  SeatFinder finder_;
  way_in::State state_;
};

}  // namespace connectn::client
