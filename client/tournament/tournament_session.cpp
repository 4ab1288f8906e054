#include "client/tournament/tournament_session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

bool TournamentView::can_enter_again() const {
  if (!has_withdrawn()) return false;
  return is(proto::TournamentStatus::waiting) ||
         (is(proto::TournamentStatus::running) &&
          standings->plan.format == proto::TournamentFormat::arena);
}

Millis pause_between_games(const TournamentView& view) {
  constexpr Millis usual{3'000};
  return view.standings ? std::min(usual, view.standings->plan.first_move / 6) : usual;
}

TournamentSession::TournamentSession(const Services& services, const VisitTournament& visit)
    : services_(services), view_{.invite = visit.invite}, reconnector_(services.scheduler) {
  if (visit.entrant) {
    entry_.emplace(services.seats, visit.invite, *visit.entrant);
    view_.invite.server = entry_->server();
  }
  connect();
}

std::unique_ptr<TournamentGame> TournamentSession::start_next_game() {
  assert(game_ == nullptr);
  auto game = std::make_unique<TournamentGame>(services_.scheduler, view_.invite,
                                               *std::exchange(pairing_, std::nullopt),
                                               entry_->token(), [this] { game_ = nullptr; });
  game_ = game.get();
  game_->resume(*link_);
  return game;
}

void TournamentSession::withdraw() {
  if (!link_has_entered_) return tell("There is no connection just now.");
  link_->ask(proto::request::Withdraw{view_.invite.room}, [this](const proto::Message& reply) {
    const auto standings = answer_in<proto::Standings>(reply);
    if (!standings) return tell(standings.error());
    show(*standings);
  });
}

void TournamentSession::enter_again() {
  if (link_ && !view_.reconnecting && !is_entering_) enter();
}

void TournamentSession::connect() {
  link_ = std::make_unique<Link>(
      services_.scheduler, services_.network, view_.invite.server,
      [this](const proto::Message& event) { on_event(event); },
      [this](const Failure& failure) { link_failed(failure); });
}

void TournamentSession::greeted() {
  const proto::Server& server = view_.invite.server;
  if (auto missing = missing_feature(*link_, server, proto::request::Follow{})) {
    return close(*std::move(missing));
  }
  const std::string server_id = link_->server_id();
  if (server_id_ && server_id_ != server_id) return reconnect_later(replaced_server_text(server));
  if (entry_ && !entry_->greeted_by(server_id)) {
    view_.invite.server = entry_->server();
    return connect();
  }
  if (!std::exchange(server_id_, server_id)) {
    view_.invitation =
        make_invitation(view_.invite, link_->welcome().web, proto::InviteTo::tournament);
  }
  link_->keep_alive();
  // Entering would end a break that the player has taken.
  if (!entry_ || (view_.has_withdrawn() && game_ == nullptr)) return follow();
  if (!entry_->is_for_engine() || entry_->is_registered()) return log_in_and_enter();
  // A player has one entry, so engines stay guests if they can, and are one entrant each. No guest
  // may use a registered name, so the engine that has the player's own name enters as that player.
  const auto keys = services_.credentials.keys().keys_for(server, server_id);
  const bool has_own_name =
      !keys.empty() && proto::ascii_lower(keys.front().name) == proto::ascii_lower(entry_->name());
  if (!has_own_name) return enter();
  log_in_and_enter();
}

void TournamentSession::log_in_and_enter() {
  has_logged_in_ = true;
  log_in(*link_, services_.credentials, view_.invite.server, [this](const Login& login) {
    if (login.refusal) return refused(*login.refusal);
    if (!login.warning.empty() && !view_.name) tell(login.warning);
    entry_->note_login(login.player.has_value());
    enter();
  });
}

void TournamentSession::enter() {
  is_entering_ = true;
  const proto::Request request = entry_->request();
  for (std::string& remark : entry_->take_remarks()) tell(std::move(remark));
  link_->ask(request, [this](const proto::Message& reply) {
    if (const auto* answer = std::get_if<proto::Entered>(&reply)) return entered(*answer);
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error == nullptr) return refused(reply);
    entry_refused(*error);
  });
}

void TournamentSession::entered(const proto::Entered& entered) {
  entry_->entered(entered, public_link(link_->welcome().web));
  view_.name = entered.name;
  if (!std::exchange(link_has_entered_, true) && game_ != nullptr) game_->resume(*link_);
  follow();
}

void TournamentSession::entry_refused(const proto::Error& error) {
  using enum proto::ErrorCode;
  if (error.code == name_taken && entry_->try_next_name()) return enter();
  // It may be a rated tournament.
  if (error.code == not_allowed && !has_logged_in_) return log_in_and_enter();
  const bool is_full = error.code == server_full && !view_.name;
  if (is_temporary(error) && !is_full) return reconnect_later(error.message);
  entry_->refused();
  if (error.code == no_such_tournament && !entry_->hidden_entry_text().empty())
    return close(entry_->hidden_entry_text());
  close(error.message + (error.code == name_taken ? " Give it with --name." : ""));
}

void TournamentSession::follow() {
  link_->ask(proto::request::Follow{view_.invite.room}, [this](const proto::Message& reply) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && is_temporary(*error)) {
      follow_again_ = services_.scheduler.after(resend_after, [this] { follow(); });
      return;
    }
    const auto* standings = std::get_if<proto::Standings>(&reply);
    if (standings == nullptr) return refused(reply);
    is_entering_ = false;
    reconnector_.reset();
    // A game that was interrupted says so itself.
    if (std::exchange(view_.reconnecting, false) && !interrupted_game_) tell("Connected again.");
    show(*standings);
  });
}

void TournamentSession::refused(const proto::Message& reply) {
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error == nullptr) return close(std::string(unfitting_answer));
  if (is_temporary(*error)) return reconnect_later(error->message);
  close(error->message);
}

void TournamentSession::on_event(const proto::Message& event) {
  if (std::holds_alternative<proto::Welcome>(event)) {
    greeted();
  } else if (const auto* standings = std::get_if<proto::Standings>(&event)) {
    show(*standings);
  } else if (const auto* paired = std::get_if<proto::Paired>(&event)) {
    const bool is_known = game_ != nullptr && game_->view().invite->room == paired->room;
    if (link_has_entered_ && !is_known) pairing_ = *paired;
  } else if (const auto* notice = std::get_if<proto::Notice>(&event)) {
    tell(proto::notice_text(*notice));
  } else if (const auto* error = std::get_if<proto::Error>(&event)) {
    link_failed({Failure::Cause::rejected, error->message});
  } else if (const auto* bye = std::get_if<proto::Bye>(&event)) {
    dismissed(*bye);
  } else if (game_ != nullptr) {
    game_->receive(event);
  }
}

void TournamentSession::dismissed(const proto::Bye& bye) {
  if (bye.reason == proto::ByeReason::kicked) return close(bye.message);
  if (bye.reason == proto::ByeReason::replaced) {
    return close("Your entry was taken up somewhere else, so the tournament goes on there.");
  }
  link_failed({Failure::Cause::rejected, bye.message});
}

void TournamentSession::show(const proto::Standings& standings) {
  // A link that only follows is not told of the entry.
  auto you = standings.you || !view_.standings ? standings.you : view_.standings->you;
  view_.standings = standings;
  view_.standings->you = std::move(you);
  view_.standings_time = services_.scheduler.now();
  if (view_.is(proto::TournamentStatus::over)) pairing_.reset();
}

void TournamentSession::link_failed(const Failure& failure) {
  std::string why = describe(failure, view_.invite.server);
  if (!server_id_ || failure.cause == Failure::Cause::garbled) return close(std::move(why));
  // The final standings are all that there is to show.
  if (view_.is(proto::TournamentStatus::over)) return drop_link();
  reconnect_later(why);
}

void TournamentSession::drop_link() {
  if (entry_ && is_entering_) entry_->reply_lost();
  interrupted_game_ = game_ != nullptr && !game_->has_ended();
  if (game_ != nullptr) game_->link_lost();
  link_.reset();
  follow_again_.reset();
  // Entering again repeats it, if it still stands.
  pairing_.reset();
  link_has_entered_ = has_logged_in_ = false;
}

void TournamentSession::reconnect_later(const std::string& why) {
  view_.reconnecting = true;
  if (auto news = reconnector_.failed(why, [this] { connect(); })) tell(*std::move(news));
  drop_link();
}

void TournamentSession::close(std::string why) {
  view_.closed = SessionClosed{true, std::move(why)};
  drop_link();
}

void TournamentSession::tell(std::string news) {
  if (game_ != nullptr) return game_->pass_on(std::move(news));
  news_.push_back(std::move(news));
}

}  // namespace connectn::client
