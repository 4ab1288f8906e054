#include "client/tournament/tournament_session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "client/tournament/standings_text.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

namespace {

constexpr const char* entry_in_use_text =
    "Your entry was taken up somewhere else, so the tournament goes on there. To take it back, run "
    "the same command again.";

}  // namespace

bool TournamentView::takes_entries() const {
  return standings &&
         proto::takes_entries(standings->plan.format, standings->status, standings->ends_in);
}

bool TournamentView::can_enter_again() const {
  if (!standings || !standings->you || standings->you->removed) return false;
  if (standings->you->paused) return is(proto::TournamentStatus::running);
  return has_withdrawn() && takes_entries();
}

bool TournamentView::can_rename() const {
  return is(proto::TournamentStatus::waiting) && standings->you && !standings->you->registered &&
         !has_withdrawn();
}

Millis pause_between_games(const TournamentView& view) {
  constexpr Millis usual{3'000};
  return view.standings ? std::min(usual, view.standings->plan.first_move / 6) : usual;
}

TournamentSession::TournamentSession(const Services& services, const VisitTournament& visit)
    : services_(services), view_{.invite = visit.invite}, link_(services, *this) {
  if (visit.entrant) {
    entry_.emplace(services.seats, visit.invite, *visit.entrant,
                   [this](std::string news) { tell(std::move(news)); });
  }
  dial(entry_ ? entry_->server() : visit.invite.server);
}

void TournamentSession::dial(const proto::Server& server) {
  link_.dial(server);
  view_.invite.server = link_.address();
}

std::unique_ptr<TournamentGame> TournamentSession::start_next_game() {
  assert(game_ == nullptr);
  auto game = std::make_unique<TournamentGame>(
      services_.scheduler, view_.invite, *std::exchange(pairing_, std::nullopt),
      Belongings::Token{
          .code = view_.invite.room, .token = entry_->token(), .name = entry_->name()},
      [this] { game_ = nullptr; });
  game_ = game.get();
  game_->resume(link_, is_automatic_);
  return game;
}

void TournamentSession::withdraw() {
  if (!connection_has_entered_) return tell("There is no connection just now.");
  link_.ask(proto::request::Withdraw{view_.invite.room}, [this](const proto::Message& reply) {
    const auto* standings = std::get_if<proto::Standings>(&reply);
    if (standings == nullptr) return tell(refusal_message(reply));
    // Withdrawing has ended any game in which the entrant has not moved.
    pairing_.reset();
    show(*standings);
  });
}

void TournamentSession::enter_again() {
  if (view_.closed || view_.reconnecting || is_entering_) return;
  is_automatic_ = false;
  enter();
}

void TournamentSession::rename(const std::string& name) {
  if (!connection_has_entered_) return tell("There is no connection just now.");
  link_.ask(proto::request::Enter{view_.invite.room, name, entry_->token()},
            [this, name](const proto::Message& reply) {
              const auto* answer = std::get_if<proto::Entered>(&reply);
              if (answer == nullptr) return tell(refusal_message(reply));
              tell(answer->name == name ? "You are now called " + name + '.'
                                        : name_kept_text(answer->name));
              entered(*answer);
            });
}

bool TournamentSession::wants_saved_key() const {
  if (!entry_) return false;
  if (!entry_->is_for_engine() || entry_->is_registered() || was_refused_as_guest_) return true;
  // A player has one entry, so engines stay guests if they can, and are one entrant each. No guest
  // may use a registered name, so the engine that has the player's own name enters as that player.
  const auto keys = keys_for(services_.credentials.keys(), link_.contact());
  return !keys.empty() &&
         proto::ascii_lower(keys.front().name) == proto::ascii_lower(entry_->name());
}

void TournamentSession::link_ready() {
  if (entry_ && !entry_->greeted_by(link_)) return dial(entry_->server());
  view_.invite.server = link_.address();
  is_automatic_ = link_.is_reconnecting();
  if (!view_.standings) {
    view_.invitation =
        make_invitation(view_.invite, link_.welcome().web, proto::InviteTo::tournament);
  }
  if (!entry_) return follow();
  const Login& login = link_.login();
  if (!login.warning.empty() && !view_.name) tell(login.warning);
  entry_->note_login(login.player.has_value());
  enter();
}

void TournamentSession::enter() {
  is_entering_ = true;
  proto::request::Enter request = entry_->request();
  request.automatic = is_automatic_;
  link_.ask(request, [this](const proto::Message& reply) {
    if (const auto* answer = std::get_if<proto::Entered>(&reply)) return entered(*answer);
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error == nullptr) return close(refusal_message(reply));
    entry_refused(*error);
  });
}

void TournamentSession::entered(const proto::Entered& entered) {
  entry_->entered(entered, link_);
  if (std::string change = link_.take_news_of_change(); !change.empty()) tell(std::move(change));
  view_.name = entered.name;
  if (!std::exchange(connection_has_entered_, true) && game_ != nullptr) {
    game_->resume(link_, is_automatic_);
  }
  follow();
}

void TournamentSession::entry_refused(const proto::Error& error) {
  using enum proto::ErrorCode;
  if (error.code == seat_in_use) return close(entry_in_use_text);
  if (error.code == name_taken && entry_->try_next_name()) return enter();
  if (error.code == not_allowed && !wants_saved_key()) {
    was_refused_as_guest_ = true;
    return link_.log_in();
  }
  const bool is_full = error.code == server_full && !view_.name;
  if (is_temporary(error) && !is_full) return link_.reconnect_later(error.message);
  entry_->refused();
  if (error.code == no_such_tournament && !entry_->hidden_entry_text().empty())
    return close(entry_->hidden_entry_text());
  close(error.message + (error.code == name_taken ? " Set the name with --name." : ""));
}

void TournamentSession::follow() {
  link_.ask(proto::request::Follow{view_.invite.room}, [this](const proto::Message& reply) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && is_temporary(*error)) {
      follow_again_ = services_.scheduler.after(resend_after, [this] { follow(); });
      return;
    }
    const auto* standings = std::get_if<proto::Standings>(&reply);
    if (standings == nullptr) return close(refusal_message(reply));
    is_entering_ = false;
    link_.mark_recovered();
    // An interrupted game announces the return itself, when its next state comes.
    if (std::exchange(view_.reconnecting, false) && !interrupted_game_) tell("Connected again.");
    show(*standings);
  });
}

void TournamentSession::link_received(const proto::Message& event) {
  if (const auto* standings = std::get_if<proto::Standings>(&event)) {
    show(*standings);
  } else if (const auto* paired = std::get_if<proto::Paired>(&event)) {
    const bool is_known = game_ != nullptr && game_->view().invite->room == paired->room;
    if (connection_has_entered_ && !is_known) pairing_ = *paired;
  } else if (const auto* notice = std::get_if<proto::Notice>(&event)) {
    tell(proto::notice_text(*notice));
  } else if (std::holds_alternative<proto::Bye>(event)) {
    close(entry_in_use_text);
  } else if (game_ != nullptr) {
    game_->receive(event);
  }
}

void TournamentSession::show(const proto::Standings& standings) {
  view_.standings = standings;
  view_.standings_time = services_.scheduler.now();
  if (view_.is(proto::TournamentStatus::over)) pairing_.reset();
}

void TournamentSession::link_interrupted(const std::optional<std::string>& notice) {
  view_.reconnecting = true;
  if (notice) tell(*notice);
  forget_connection();
}

void TournamentSession::link_failed(const ServerError& error) {
  // The final standings are all that there is to show, and they need no connection.
  if (view_.is(proto::TournamentStatus::over)) return forget_connection();
  close(error.message);
}

void TournamentSession::forget_connection() {
  if (entry_ && is_entering_) entry_->reply_lost();
  interrupted_game_ = game_ != nullptr && !game_->has_ended();
  if (game_ != nullptr) game_->link_lost();
  follow_again_.reset();
  // The server repeats a pairing that still stands when the client enters again.
  pairing_.reset();
  connection_has_entered_ = false;
}

void TournamentSession::close(std::string why) {
  view_.closed = SessionClosed{true, std::move(why)};
  link_.close();
  forget_connection();
}

void TournamentSession::tell(std::string news) {
  if (game_ != nullptr) return game_->pass_on(std::move(news));
  news_.push_back(std::move(news));
}

}  // namespace connectn::client
