#include "client/room/remote_session.hpp"

#include <utility>

#include <fmt/format.h>
#include "client/room/guest_name.hpp"
#include "client/room/other_matches.hpp"
#include "client/room/unanswered_challenge.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr Millis leave_within{2'000};
constexpr Millis look_at_lobby_every{5'000};
/// About as long as TCP goes on trying to deliver.
constexpr std::chrono::minutes longest_delay{15};

}  // namespace

RemoteSession::RemoteSession(const Services& services, const Entry& entry)
    : ServerGame(services.scheduler),
      link_(services, *this),
      file_(services.seats, notifier()),
      keeper_(services, link_, file_, with_default_name(entry, services.preferences), notifier()) {
  if (joins_under_login_name(entry, services.preferences)) {
    room_to_check_for_privacy_ = std::get<proto::request::Join>(entry.request).room;
  }
  view_.is_public = is_open_to_strangers(entry.request);
  dial_or_close(keeper_.choose());
}

void RemoteSession::dial_or_close(const SeatKeeper::NextTry& next,
                                  const std::optional<PasswordNeeded>& password_needed) {
  if (next) return link_.dial(*next);
  close({!view_.is(Status::over), next.error(), password_needed});
}

void RemoteSession::link_ready() {
  if (const auto next = keeper_.check_server()) return dial_or_close(*next);
  if (const auto allowed = keeper_.check_login(); !allowed) return close({true, allowed.error()});
  if (keeper_.is<way_in::FindOwnRoom>()) return find_own_room();
  // A registered player sits under their own name, whatever name is sent.
  if (room_to_check_for_privacy_.empty() || link_.login().player ||
      !keeper_.is<way_in::FirstJoin, way_in::RepeatedJoin>()) {
    return ask_for_seat();
  }
  ask_if_private(link_, room_to_check_for_privacy_, [this](bool is_private) {
    if (!is_private) keeper_.withhold_name();
    ask_for_seat();
  });
}

void RemoteSession::find_own_room() {
  link_.ask(proto::request::Mine{}, [this](const proto::Message& reply) {
    const auto* mine = std::get_if<proto::Rooms>(&reply);
    if (mine == nullptr) return close({true, refusal_message(reply)});
    if (const auto chosen = keeper_.choose_own_room(*mine); !chosen) {
      return close({true, chosen.error()});
    }
    ask_for_seat();
  });
}

void RemoteSession::ask_for_seat() {
  awaits_seat_ = true;
  link_.ask(keeper_.request_for_seat(link_.is_reconnecting()), [this](const proto::Message& reply) {
    awaits_seat_ = false;
    if (const auto* joined = std::get_if<proto::Joined>(&reply)) return admitted(*joined);
    seat_refused(reply);
  });
}

void RemoteSession::admitted(const proto::Joined& joined) {
  keeper_.admitted(joined);
  attach(link_, joined);
  has_asked_for_expiry_ = false;
  if (view_.invite && view_.invite->room == joined.room) return;
  if (!view_.invite) {
    // A warning about a key says as much as the news of another server would.
    const std::string& warning = link_.login().warning;
    const std::string news = warning.empty() ? link_.take_news_of_change() : warning;
    if (!news.empty()) tell(news);
  }
  view_.invite = proto::Invite{link_.address(), joined.room};
  view_.invitation = make_invitation(*view_.invite, link_.welcome().web);
}

void RemoteSession::seat_refused(const proto::Message& reply) {
  const ServerError why = link_.explain(reply);
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error == nullptr) return close({true, why.message});
  if (error->code == proto::ErrorCode::seat_in_use) return close_as_replaced();
  if (link_.is_reconnecting() && is_temporary(*error)) return link_.reconnect_later(why.message);
  if (const auto by_key = keeper_.room_resumed_by_key();
      by_key && error->code == proto::ErrorCode::bad_token && link_.objection_to_ladder().empty()) {
    return refuse_unless_challenged(*by_key, *error);
  }
  const auto room = keeper_.room_that_has_closed(*error);
  if (!room) return dial_or_close(keeper_.refused({error->code, why.message}), why.password_needed);
  link_.ask(proto::request::Record{room->room}, [this, room](const proto::Message& record) {
    dial_or_close(keeper_.handle_closed_room(*room, record));
  });
}

void RemoteSession::refuse_unless_challenged(const std::string& room, const proto::Error& error) {
  link_.ask(proto::request::Mine{}, [this, room, error](const proto::Message& mine) {
    const auto challenge = challenge_in(mine, room);
    if (challenge) return close({true, how_to_answer(link_.address(), *challenge)});
    dial_or_close(keeper_.refused(error));
  });
}

void RemoteSession::link_received(const proto::Message& event) {
  if (const auto* notice = std::get_if<proto::Notice>(&event)) {
    tell(proto::notice_text(*notice));
  } else if (const auto* state = std::get_if<proto::State>(&event)) {
    receive_state(*state);
  } else if (const auto* chat = std::get_if<proto::Chat>(&event)) {
    receive_chat(*chat);
  } else if (const auto* closed = std::get_if<proto::Closed>(&event)) {
    file_.note_finished();
    close({false, closed->message});
  } else if (std::holds_alternative<proto::Bye>(event)) {
    replaced();
  }
}

void RemoteSession::receive_state(const proto::State& state) {
  if (!is_of_this_room(state)) return;
  keeper_.note_state(state);
  link_.mark_recovered();
  held_state_.reset();
  if (state.opponent && view_.seat && !std::exchange(has_asked_for_expiry_, true)) {
    return show_challenge_with_expiry(state);
  }
  ServerGame::receive_state(state);
  if (!keeper_.waits_for_match()) return next_look_.reset();
  if (!next_look_) look_for_other_matches();
}

void RemoteSession::show_challenge_with_expiry(const proto::State& state) {
  held_state_ = state;
  link_.ask(proto::request::Mine{}, [this](const proto::Message& mine) {
    const auto challenge = challenge_in(mine, view_.invite->room);
    if (challenge && challenge->due_in) {
      view_.challenge_expires_at = scheduler_.now() + *challenge->due_in;
    }
    const auto held = std::exchange(held_state_, std::nullopt);
    if (!held) return;
    receive_state(*held);
    const std::string crossed = crossed_challenge_text(mine, link_.address(), *held->opponent);
    if (!crossed.empty()) tell(crossed);
  });
}

void RemoteSession::look_for_other_matches() {
  next_look_ = scheduler_.after(look_at_lobby_every, [this] { look_for_other_matches(); });
  link_.ask(proto::request::List{}, [this](const proto::Message& reply) {
    const auto* lobby = std::get_if<proto::Rooms>(&reply);
    if (lobby == nullptr || !keeper_.waits_for_match()) return;
    const std::string others = others_waiting_text(*lobby, *view_.invite);
    if (std::exchange(others_waiting_, others) == others) return;
    tell(others.empty() ? "Nobody else is waiting now." : others);
  });
}

Belongings RemoteSession::seat_belongings() const {
  if (!file_) return {};
  return {.seats = {{view_.invite->room, file_.seat().token, view_.seat}}};
}

void RemoteSession::replaced() {
  std::erase_if(abandoned_requests_, [&](TimePoint until) { return until < scheduler_.now(); });
  if (abandoned_requests_.empty() || leaving_) return close_as_replaced();
  abandoned_requests_.pop_back();
  link_.reconnect_later("An earlier attempt to connect seems to have arrived late.");
}

void RemoteSession::close_as_replaced() {
  close(
      {true, fmt::format("Your seat was resumed somewhere else, so the game goes on there. To take "
                         "it back: connectn resume{}",
                         view_.invite ? ' ' + view_.invite->room : "")});
}

void RemoteSession::link_interrupted(const std::optional<std::string>& notice) {
  view_.reconnecting = true;
  next_look_.reset();
  if (notice) tell(*notice);
  detach();
  if (std::exchange(awaits_seat_, false)) {
    keeper_.reply_lost();
    abandoned_requests_.push_back(scheduler_.now() + longest_delay);
  }
}

void RemoteSession::link_failed(const ServerError& error) {
  awaits_seat_ = false;
  if (leaving_) return close({false, how_to_return(view_)});
  if (keeper_.is<way_in::Entered>()) return close({true, error.message});
  dial_or_close(keeper_.unreachable(error.message), error.password_needed);
}

void RemoteSession::leave() {
  if (std::exchange(leaving_, true)) return;
  if (!view_.state || view_.reconnecting) return close({false, how_to_return(view_)});
  link_.ask(proto::request::Leave{}, [this](const proto::Message& reply) {
    const bool has_left = std::holds_alternative<proto::Left>(reply);
    if (!has_left || !view_.seat || !view_.is(Status::waiting)) {
      return close({false, how_to_return(view_)});
    }
    file_.forget();
    close({false, view_.is_own_challenge()
                      ? "You have withdrawn your challenge to " + *view_.state->opponent + '.'
                      : "Room " + view_.state->room + " is closed."});
  });
  leave_deadline_ =
      scheduler_.after(leave_within, [this] { close({false, how_to_return(view_)}); });
}

void RemoteSession::close(SessionClosed closed) {
  leaving_ = true;
  leave_deadline_.reset();
  next_look_.reset();
  link_.close();
  detach();
  // That the player's key was not in use may well be why they got no seat.
  const std::string& warning = link_.login().warning;
  // A warning of an impostor comes first, and must not be pushed off a small screen.
  const bool is_alarm = closed.password_needed && closed.password_needed->is_suspect;
  if (closed.failed && !view_.state && !warning.empty() && !is_alarm) {
    closed.text = warning + ' ' + closed.text;
  }
  events_.emplace_back(std::move(closed));
}

}  // namespace connectn::client
