#pragma once

#include <expected>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/saved/credentials.hpp"
#include "client/saved/saved_seats.hpp"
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
  SeatKeeper(SeatStore seats, const KeyStore& keys, Entry entry)
      : seats_(std::move(seats)), keys_(keys), given_(std::move(entry)), entry_(given_) {}

  /// Looks for a saved seat. An error means that there is no point in connecting.
  std::expected<void, std::string> prepare();

  const proto::Server& server() const { return entry_.server; }
  bool has_entered() const { return entered_; }
  /// Whether asking again, after a reply was lost, cannot make a second room.
  bool can_ask_again() const { return entered_ || held_.has_value(); }
  const proto::Request& request() const { return entry_.request; }

  /// Whether this is not the server that the session has been asking for its seat.
  bool is_replaced_by(const std::string& server_id) const {
    return server_id_ && server_id_ != server_id;
  }
  /// Notes which server has answered. False if the seat in hand belongs to another one, in which
  /// case `prepare` looks for a seat again.
  bool greeted_by(const std::string& server_id);

  /// Who the connection is; nothing for a guest. An error means that there is no way in for them.
  std::expected<void, std::string> logged_in_as(const std::optional<proto::RatedPlayer>& player);
  /// No seat is saved, so the room is to be one of those that the server lists as the player's.
  bool seeks_own_room() const { return room_by_key_ && room_by_key_->empty(); }
  std::expected<void, std::string> choose_own_room(const proto::Rooms& mine);

  /// Whether the request that opens the connection will be a `join`.
  bool takes_free_seat() const { return is_joining() && held_ && !token_sent_ && !room_by_key_; }
  /// Leaves the name out of that `join`.
  void withhold_name();

  /// The request that opens a connection. The first release's server takes no token for a new room.
  proto::Request entry_request(bool takes_own_token);
  void admitted(const proto::Joined& joined, const std::optional<proto::Server>& public_link);

  /// The room that this error shows to have closed since the player was in it, if it does.
  std::optional<proto::Invite> closed_room(const proto::Error& error) const;
  /// These three succeed if there is another way in, to be tried on a new connection. `record` is
  /// the server's reply to a request for the closed room's record.
  std::expected<void, std::string> room_closed(const proto::Invite& room,
                                               const proto::Message& record);
  std::expected<void, std::string> rejected(const proto::Error& error);
  std::expected<void, std::string> unreachable(const std::string& why);
  /// The request for the seat went unanswered, so the server may have accepted its token.
  void reply_lost() { token_is_new_ = false; }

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
  std::expected<void, std::string> saved_request_refused(const proto::Error& error);
  bool resumes_latest() const;
  std::expected<void, std::string> resume_next(const std::string& news);
  std::string other_ways_back() const;
  void note_hidden(const SeatSearch& search);
  void note_unrecorded();
  void hold(HeldSeat seat, const proto::Server& route);
  proto::Request request_for_room(bool takes_own_token);
  bool is_joining() const;
  bool needs_key() const { return held_ && held_->seat().registered && !player_; }
  bool lacks_room() const { return held_ && held_->seat().request; }
  bool save_seat();
  std::string name() const;

  /// A copy, so that what it hides is hidden for this session only.
  SeatStore seats_;
  const KeyStore& keys_;
  /// What the user asked for. A saved seat may give `entry_` another address or request.
  Entry given_;
  Entry entry_;
  /// Of the server that is being asked for the seat.
  std::optional<std::string> server_id_;
  std::optional<HeldSeat> held_;
  /// The name that the connection has logged in under.
  std::optional<std::string> player_;
  /// With no seat saved here, the room in which the player's key is to stand in for a token.
  std::optional<std::string> room_by_key_;
  /// Another client of this user sits in the room that is being joined.
  bool room_is_in_use_ = false;
  /// The saved seats that `resume` has tried in vain.
  std::vector<SavedSeat> passed_over_;
  std::vector<SavedSeat> unrecorded_to_try_;
  bool told_of_hidden_ = false;
  /// The server may know the held token, so resuming comes before joining.
  bool token_sent_ = false;
  bool resuming_ = false;
  /// No server can have accepted the held token, so a refusal may delete it.
  bool token_is_new_ = false;
  bool entered_ = false;
  bool save_failed_ = false;
  std::vector<std::string> remarks_;
};

}  // namespace connectn::client
