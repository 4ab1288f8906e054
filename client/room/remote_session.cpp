#include "client/room/remote_session.hpp"

#include <algorithm>

#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr Millis leave_within{2'000};
/// About as long as TCP goes on trying to deliver.
constexpr std::chrono::minutes longest_delay{15};

}  // namespace

RemoteSession::RemoteSession(const Services& services, const NamedEntry& named)
    : ServerGame(services.scheduler),
      services_(services),
      seat_keeper_(services.seats, services.credentials.keys(), named.entry),
      name_needs_private_room_(named.name_needs_private_room),
      reconnector_(services.scheduler) {
  if (!named.warning.empty()) tell(named.warning);
  const Entry& entry = named.entry;
  const auto* create = std::get_if<proto::request::Create>(&entry.request);
  view_.is_public = create != nullptr
                        ? create->is_public
                        : std::holds_alternative<proto::request::Match>(entry.request);
  if (const auto ready = seat_keeper_.prepare(); ready) {
    connect();
  } else {
    close(true, ready.error());
  }
}

void RemoteSession::connect() {
  pass_on_remarks();
  detach();
  link_ = std::make_unique<Link>(
      services_.scheduler, services_.network, seat_keeper_.server(),
      [this](const proto::Message& event) { on_event(event); },
      [this](const Failure& failure) { link_failed(failure); });
}

void RemoteSession::greeted() {
  const std::string& server_id = link_->server_id();
  if (seat_keeper_.is_replaced_by(server_id))
    return reconnect_later(replaced_server_text(seat_keeper_.server()));
  if (!seat_keeper_.greeted_by(server_id)) return try_other_way(seat_keeper_.prepare());
  log_in(*link_, services_.credentials, seat_keeper_.server(),
         [this](const Login& login) { logged_in(login); });
}

void RemoteSession::logged_in(const Login& login) {
  login_warning_ = login.warning;
  if (login.refusal) return entry_refused(*login.refusal);
  if (const auto missing = missing_feature(*link_, seat_keeper_.server(), seat_keeper_.request())) {
    return close(true, *missing);
  }
  if (const auto way = seat_keeper_.logged_in_as(login.player); !way)
    return close(true, way.error());
  // A registered player sits under their own name, whatever name is sent.
  if (name_needs_private_room_ && !login.player && seat_keeper_.takes_free_seat()) {
    const std::string& room = std::get<proto::request::Join>(seat_keeper_.request()).room;
    return ask_if_private(*link_, room, [this](bool is_private) {
      if (!is_private) seat_keeper_.withhold_name();
      enter();
    });
  }
  if (!seat_keeper_.seeks_own_room()) return enter();
  link_->ask(proto::request::Mine{}, [this](const proto::Message& reply) {
    const auto mine = answer_in<proto::Rooms>(reply);
    if (!mine) return close(true, mine.error());
    if (const auto way = seat_keeper_.choose_own_room(*mine); !way) return close(true, way.error());
    enter();
  });
}

void RemoteSession::enter() {
  // The two came with the same release, and `within` has no feature of its own.
  view_.has_chat = !link_->has_feature("no-chat");
  view_.has_abort = link_->has_feature("abort");
  if (view_.has_abort) link_->keep_alive();
  entering_ = true;
  link_->ask(seat_keeper_.entry_request(link_->has_feature("own-token")),
             [this](const proto::Message& reply) { entry_answered(reply); });
}

void RemoteSession::entry_answered(const proto::Message& reply) {
  entering_ = false;
  if (const auto* joined = std::get_if<proto::Joined>(&reply)) return admitted(*joined);
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error == nullptr) return close(true, answer_in<proto::Joined>(reply).error());
  entry_refused(*error);
}

void RemoteSession::entry_refused(const proto::Error& error) {
  if (view_.reconnecting && is_temporary(error)) return reconnect_later(error.message);
  const auto closed = seat_keeper_.closed_room(error);
  if (!closed) {
    const std::string why = explain_refusal(error, services_.credentials, seat_keeper_.server());
    return try_other_way(seat_keeper_.rejected({error.code, why}));
  }
  link_->ask(proto::request::Record{closed->room}, [this, closed](const proto::Message& record) {
    try_other_way(seat_keeper_.room_closed(*closed, record));
  });
}

void RemoteSession::admitted(const proto::Joined& joined) {
  const auto& web = link_->welcome().web;
  seat_keeper_.admitted(joined, public_link(web));
  attach(*link_, joined);
  if (!view_.invite) {
    if (!login_warning_.empty()) tell(login_warning_);
    view_.invite = proto::Invite{seat_keeper_.server(), joined.room};
    view_.invitation = make_invitation(*view_.invite, web);
  }
  pass_on_remarks();
}

void RemoteSession::try_other_way(const std::expected<void, std::string>& other_way) {
  if (!other_way) return close(!view_.is(Status::over), other_way.error());
  connect();
}

void RemoteSession::on_event(const proto::Message& event) {
  if (std::holds_alternative<proto::Welcome>(event)) {
    greeted();
  } else if (const auto* notice = std::get_if<proto::Notice>(&event)) {
    tell(proto::notice_text(*notice));
  } else if (const auto* state = std::get_if<proto::State>(&event)) {
    receive_state(*state);
  } else if (const auto* chat = std::get_if<proto::Chat>(&event)) {
    receive_chat(*chat);
  } else if (const auto* closed = std::get_if<proto::Closed>(&event)) {
    seat_keeper_.note_finished(true);
    close(false, closed->message);
  } else if (const auto* error = std::get_if<proto::Error>(&event)) {
    link_failed({Failure::Cause::rejected, error->message});
  } else if (const auto* bye = std::get_if<proto::Bye>(&event)) {
    dismissed(*bye);
  }
}

void RemoteSession::dismissed(const proto::Bye& bye) {
  if (bye.reason == proto::ByeReason::idle && seat_keeper_.has_entered() && !leaving_) {
    return reconnect_later("The server heard nothing from this program for a while.");
  }
  if (bye.reason == proto::ByeReason::kicked) return close(true, bye.message);
  if (bye.reason != proto::ByeReason::replaced) {
    return link_failed({Failure::Cause::rejected, bye.message});
  }
  std::erase_if(abandoned_entries_,
                [&](TimePoint until) { return until < services_.scheduler.now(); });
  if (abandoned_entries_.empty() || leaving_) {
    return close(true, "Your seat was resumed somewhere else, so the game goes on there.");
  }
  abandoned_entries_.pop_back();
  reconnect_later("An earlier attempt to connect seems to have arrived late.");
}

void RemoteSession::receive_state(const proto::State& state) {
  if (!is_of_this_room(state)) return;
  seat_keeper_.note_state(state);
  pass_on_remarks();
  reconnector_.reset();
  ServerGame::receive_state(state);
}

void RemoteSession::leave() {
  if (std::exchange(leaving_, true)) return;
  if (!link_ || !view_.state || view_.reconnecting) return close(false, how_to_return(view_));
  link_->ask(proto::request::Leave{}, [this](const proto::Message& reply) {
    const bool left = std::holds_alternative<proto::Left>(reply);
    if (!left || !view_.seat || !view_.is(Status::waiting)) {
      return close(false, how_to_return(view_));
    }
    seat_keeper_.forget_seat();
    close(false, "Room " + view_.state->room + " is closed.");
  });
  leave_deadline_ =
      services_.scheduler.after(leave_within, [this] { close(false, how_to_return(view_)); });
}

void RemoteSession::link_failed(const Failure& failure) {
  if (leaving_) return close(false, how_to_return(view_));
  const std::string why = describe(failure, seat_keeper_.server());
  const bool was_reached = seat_keeper_.has_entered() || view_.reconnecting || link_->welcomed();
  if (was_reached && seat_keeper_.can_ask_again() && failure.cause != Failure::Cause::garbled) {
    return reconnect_later(why);
  }
  const auto other_way = seat_keeper_.unreachable(why);
  if (!other_way) return close(true, other_way.error());
  connect();
}

void RemoteSession::drop_link() {
  detach();
  link_.reset();
  if (std::exchange(entering_, false)) {
    seat_keeper_.reply_lost();
    abandoned_entries_.push_back(services_.scheduler.now() + longest_delay);
  }
}

void RemoteSession::reconnect_later(const std::string& why) {
  view_.reconnecting = true;
  if (auto news = reconnector_.failed(why, [this] { connect(); })) tell(*std::move(news));
  drop_link();
}

void RemoteSession::close(bool failed, std::string text) {
  leaving_ = true;
  reconnector_.reset();
  leave_deadline_.reset();
  drop_link();
  pass_on_remarks();
  if (failed && !view_.state && !login_warning_.empty()) text = login_warning_ + ' ' + text;
  events_.emplace_back(SessionClosed{failed, std::move(text)});
}

void RemoteSession::pass_on_remarks() {
  for (std::string& remark : seat_keeper_.take_remarks()) tell(std::move(remark));
}

}  // namespace connectn::client
