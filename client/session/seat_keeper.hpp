#pragma once

#include <expected>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/session/credentials.hpp"
#include "client/session/saved_seats.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"
#include "proto/messages/request.hpp"

namespace connectn::client {

/// The way into a room on a server.
struct Entry {
  proto::Server server;
  /// `Create`, `Join`, `Match` or `Watch`; or a `Resume` without a token, for that room or, without
  /// one, for the latest unfinished game.
  proto::Request request;
  /// The name was given for this game, so the player is told if a saved seat has another.
  bool name_is_chosen = false;
  /// A `Resume` is for `server` alone, and not for whichever has the room.
  bool server_is_chosen = false;
};

/// Knows what to say to get into a room and back into it, and keeps the seat saved.
class SeatKeeper {
 public:
  SeatKeeper(SeatStore& seats, const KeyStore& keys, Entry entry)
      : seats_(seats),
        keys_(keys),
        entry_(std::move(entry)),
        given_ca_file_(entry_.server.ca_file) {}

  /// Looks for a saved seat. An error means that there is no point in connecting.
  std::expected<void, std::string> prepare();

  const proto::Server& server() const { return entry_.server; }
  bool has_entered() const { return entered_; }
  /// Whether asking again, after a reply was lost, cannot make a second room.
  bool can_ask_again() const { return entered_ || held_.has_value(); }
  const proto::Request& request() const { return entry_.request; }

  /// Who the connection is; nothing for a guest. An error means that there is no way in for them.
  std::expected<void, std::string> logged_in_as(const std::optional<proto::RatedPlayer>& player);
  /// No seat is saved, so the room is to be one of those that the server lists as the player's.
  bool seeks_own_room() const { return room_by_key_ && room_by_key_->empty(); }
  std::expected<void, std::string> choose_own_room(const proto::Rooms& mine);

  /// The request that opens a connection. The first release's server takes no token for a new room.
  proto::Request entry_request(bool takes_own_token);
  void admitted(const proto::Joined& joined, const std::optional<proto::Server>& public_link);

  /// The room that this error shows to have closed since the player was in it, if it does.
  std::optional<proto::Invite> closed_room(const proto::Error& error) const;
  /// These two succeed if there is another way in, to be tried on a new connection.
  std::expected<void, std::string> room_closed(const std::string& news);
  std::expected<void, std::string> rejected(const proto::Error& error);
  /// The request cannot have reached a server.
  void never_arrived();
  /// To follow a failure to connect, since `resume` will pick this same game every time.
  std::string other_ways_back() const;

  void note_state(const proto::State& state);
  void note_finished(bool finished);
  void forget_seat();

  /// What the player should hear of the saved seats since the last call.
  std::vector<std::string> take_remarks() { return std::exchange(remarks_, {}); }

 private:
  std::expected<void, std::string> prepare_join(const proto::request::Join& join);
  std::expected<void, std::string> prepare_resume();
  SeatSearch search_for_resume(const std::string& room) const;
  std::expected<void, std::string> resume_by_key(const std::string& room);
  void hold(HeldSeat seat, const proto::Server& route);
  proto::Request request_for_room(bool takes_own_token);
  bool is_joining() const;
  bool needs_key() const { return held_ && held_->seat().registered && !player_; }
  bool lacks_room() const { return held_ && held_->seat().request; }
  bool save_seat();
  std::string name() const;

  SeatStore& seats_;
  const KeyStore& keys_;
  Entry entry_;
  std::string given_ca_file_;
  std::optional<HeldSeat> held_;
  /// The name that the connection has logged in under.
  std::optional<std::string> player_;
  /// With no seat saved here, the room in which the player's key is to stand in for a token.
  std::optional<std::string> room_by_key_;
  /// Another client of this user sits in the room that is being joined.
  bool room_is_in_use_ = false;
  /// Still locked, so that `resume` passes them by even where nothing can be saved.
  std::vector<HeldSeat> closed_;
  /// The server may know the held token, so resuming comes before joining.
  bool token_sent_ = false;
  bool resuming_ = false;
  bool token_is_new_ = false;
  bool entered_ = false;
  bool save_failed_ = false;
  std::vector<std::string> remarks_;
};

}  // namespace connectn::client
