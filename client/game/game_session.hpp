#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "client/address/handover_link.hpp"
#include "client/address/invitation.hpp"
#include "client/address/server_error.hpp"
#include "proto/messages/message.hpp"
#include "proto/messages/request.hpp"
#include "proto/text/allowed_actions.hpp"

namespace connectn::client {

/// All that is known of a game right now, and of the viewer's place in it.
struct SessionView {
  /// Nothing until the room has been entered.
  std::optional<proto::State> state;
  /// When the state came. Its clocks count from then.
  TimePoint state_time;
  /// Nothing for a spectator, and for two people at one keyboard.
  std::optional<Seat> seat;
  bool shared_keyboard = false;
  /// The room, at the address that this session uses. Nothing for a local game.
  std::optional<proto::Invite> invite;
  Invitation invitation;
  /// The tournament that this game is part of, if the viewer is an entrant.
  std::optional<proto::Invite> tournament;
  /// The opponent in a local game is a program of the user's.
  bool plays_program = false;
  /// A local game's columns so far, which are printed on leaving.
  std::vector<int> local_moves;
  /// The local game will be in My games. A practice game will not.
  bool is_kept = false;
  /// The room was made for the lobby, so an opponent may come without an invite.
  bool is_public = false;
  /// When the viewer's own challenge expires, if the server has said so.
  std::optional<TimePoint> challenge_expires_at;
  /// The connection is lost, and the session is trying to get it back.
  bool reconnecting = false;
  /// A move or another action has been sent, and awaits the server's reply.
  bool acting = false;
  /// False if the host has turned chat off.
  bool has_chat = true;
  /// The offers of this player that were declined in this position, and cannot be made again.
  std::set<OfferKind> declined;

  bool is(Status status) const { return state && state->status == status; }
  bool is_player() const { return seat || shared_keyboard; }
  /// Whether the viewer has challenged somebody, who has yet to answer.
  bool is_own_challenge() const { return seat && is(Status::waiting) && state->opponent; }
  /// Whether the player can leave at no cost, as in a slow game or while their challenge waits.
  bool waits_without_player() const { return (seat && state && state->days) || is_own_challenge(); }
  bool my_turn() const { return allowed().move; }
  /// The other player's offer, if one stands that this program knows how to answer.
  std::optional<OfferKind> offer_to_me() const { return allowed().answer; }
  /// What this viewer may do now. Pass the time for `claim`, which becomes possible by waiting.
  proto::AllowedActions allowed(std::optional<TimePoint> now = {}) const;
  /// Whether the computer has just won, and this player has a move that they could try again.
  bool can_undo_loss() const;
  /// Whether `undo` should start a local game. A server never changes a result, so that is how a
  /// loss to the server's computer is undone.
  bool undoes_loss_locally() const { return invite && can_undo_loss(); }
  bool plays_computer() const;
  /// Whether a slow game is over and the opponent is away. An offer of a rematch then reaches
  /// nobody, but a challenge would.
  bool should_challenge_for_rematch() const;
  /// Hints would be cheating against a person elsewhere.
  bool allows_hints() const { return shared_keyboard || plays_computer(); }
  /// What is on a player's clock. May be called only if the game has a clock.
  Millis time_left(Seat whose, TimePoint now) const;
  /// How long until the move is due, in a slow game or for the first move of a tournament's game.
  std::optional<Millis> due_in(TimePoint now) const;
  /// How long until the game can be claimed from an absent player; zero once it can.
  std::optional<Millis> claim_in(Seat absent, TimePoint now) const;
};

/// Something to tell the player.
struct Notice {
  enum class Kind : std::uint8_t { news, refusal };

  Kind kind = Kind::news;
  std::string text;
  /// For a refusal, the rule of the game that caused it, if one did.
  std::optional<Refusal> rule;
};

/// Nothing more will happen in this session.
struct SessionClosed {
  bool failed = false;
  std::string text;
  std::optional<PasswordNeeded> password_needed;
};

using SessionEvent = std::variant<proto::State, proto::Chat, Notice, SessionClosed>;

/// The moves of a game, or a sentence on why they cannot be had.
using FetchedRecord = std::expected<proto::Record, std::string>;

/// A game as the front ends see it, whether a server or this program judges it.
class GameSession {
 public:
  using RecordHandler = std::function<void(const FetchedRecord&)>;
  using HandoverHandler = std::function<void(const MadeHandover&)>;

  GameSession() = default;
  GameSession(const GameSession&) = delete;
  GameSession& operator=(const GameSession&) = delete;
  virtual ~GameSession() = default;

  const SessionView& view() const { return view_; }
  /// What has happened since the last call, oldest first.
  std::vector<SessionEvent> take_events() { return std::exchange(events_, {}); }

  /// Takes a move, swap, resignation, abort, offer, answer, claim or chat line. What cannot be done
  /// now is refused with a notice, and never kept for later.
  void act(const proto::Request& action);

  /// Accepts or declines the opponent's offer. False if there is none.
  bool answer_offer(bool accept);

  /// Whether the standing offer has just taken the place of another, which an answer that comes now
  /// was probably meant for.
  bool offer_has_just_changed(TimePoint now) const;

  /// Asks for a link with which another device can take this seat. The handler may be called at
  /// once, and is not called if the connection is lost first.
  virtual void hand_over(const HandoverHandler& handler);
  /// Leaves, which closes a room that is still waiting. `SessionClosed` follows.
  virtual void leave() = 0;
  /// Fetches the moves of the game on show. The handler may be called at once.
  virtual void fetch_record(RecordHandler handler) = 0;
  /// Like `fetch_record`, for something that the user has asked for. A user waits for one record at
  /// a time, so this and `request_review` do nothing while `awaits_record`.
  void request_record(RecordHandler handler);
  /// Requests the record for an analysis, which is refused until the game is over.
  void request_review(RecordHandler handler);
  bool awaits_record() const { return awaits_record_; }

 protected:
  /// Carries out an action that `act` has found nothing against.
  virtual void perform(const proto::Request& action) = 0;

  void show(proto::State state, TimePoint now);
  void tell(std::string text) { events_.emplace_back(Notice{Notice::Kind::news, std::move(text)}); }
  void refuse(std::string text) {
    events_.emplace_back(Notice{Notice::Kind::refusal, std::move(text)});
  }
  void refuse(Refusal rule);

  SessionView view_;
  std::vector<SessionEvent> events_;

 private:
  struct LapsedOffer {
    OfferKind what;
    TimePoint at;
  };

  bool awaits_record_ = false;
  bool has_answered_offer_ = false;
  /// The opponent's latest offer that went away without an answer.
  std::optional<LapsedOffer> lapsed_offer_;
};

/// Such as "You can quit: the challenge waits without you, and expires in 7 days."
std::string challenge_waits_text(const SessionView& view, TimePoint now);

/// For `should_challenge_for_rematch`: why, and the command that sends the challenge.
std::string challenge_for_rematch_text(const SessionView& view);

/// What leaving now would risk, such as that the clock runs on; empty if nothing.
std::string leaving_warning(const SessionView& view);

/// The command that replays a local game or goes on with it, such as "To go on: connectn local
/// --from 4453". Empty for a game on a server, and before the first move.
std::string local_position_text(const SessionView& view);

/// How to come back to a game that is left unfinished; empty if there is nothing to come back to.
std::string how_to_return(const SessionView& view);

}  // namespace connectn::client
