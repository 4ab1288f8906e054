#include "client/session/remote_session.hpp"

#include <algorithm>

#include "client/platform/random.hpp"

namespace connectn::client {
namespace {

constexpr Millis resend_after{1'000};
constexpr Millis leave_within{2'000};

void set_revision(proto::Request& action, std::int64_t revision) {
  std::visit(
      [&](auto& request) {
        if constexpr (requires { request.revision; }) request.revision = revision;
      },
      action);
}

bool is_for_revision(const proto::Request& action, std::int64_t revision) {
  proto::Request current = action;
  set_revision(current, revision);
  return current == action;
}

/// Whether the same request may well succeed in a moment.
bool is_temporary(const proto::Error& error) {
  using enum proto::ErrorCode;
  return error.code == unavailable || error.code == rate_limited || error.code == server_full;
}

bool may_have_delivered(const Failure& failure) {
  return failure.cause == Failure::Cause::closed || failure.cause == Failure::Cause::timed_out;
}

}  // namespace

RemoteSession::RemoteSession(const Services& services, const Entry& entry)
    : services_(services), seat_keeper_(services.seats, entry) {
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
  link_ = std::make_unique<Link>(
      services_.scheduler, services_.network, seat_keeper_.server(),
      [this](const proto::Message& event) { on_event(event); },
      [this](const Failure& failure) { link_failed(failure); });
  link_->ask(seat_keeper_.entry_request(),
             [this](const proto::Message& reply) { entry_answered(reply); });
}

void RemoteSession::entry_answered(const proto::Message& reply) {
  if (const auto* joined = std::get_if<proto::Joined>(&reply)) {
    seat_keeper_.admitted(*joined);
    view_.seat = joined->seat;
    view_.has_abort = link_->has_feature("abort");
    if (!view_.invite) {
      view_.invite = proto::Invite{seat_keeper_.server(), joined->room};
      view_.invitation = make_invitation(*view_.invite, link_->welcome().web);
    }
    return pass_on_remarks();
  }
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error == nullptr) return close(true, answer_in<proto::Joined>(reply).error());
  if (view_.reconnecting && is_temporary(*error)) return reconnect_later(error->message);
  const auto other_way = seat_keeper_.rejected(*error);
  if (!other_way) return close(!view_.is(Status::over), other_way.error());
  connect();
}

void RemoteSession::on_event(const proto::Message& event) {
  if (const auto* state = std::get_if<proto::State>(&event)) {
    receive_state(*state);
  } else if (const auto* chat = std::get_if<proto::Chat>(&event)) {
    events_.emplace_back(*chat);
  } else if (const auto* closed = std::get_if<proto::Closed>(&event)) {
    seat_keeper_.forget_seat();
    close(false, closed->message);
  } else if (const auto* error = std::get_if<proto::Error>(&event)) {
    link_failed({Failure::Cause::rejected, error->message});
  } else if (const auto* bye = std::get_if<proto::Bye>(&event)) {
    if (bye->reason == proto::ByeReason::replaced) {
      return close(true, "Your seat was resumed somewhere else, so the game goes on there.");
    }
    link_failed({Failure::Cause::rejected, bye->message});
  }
}

void RemoteSession::receive_state(const proto::State& state) {
  if (!view_.invite || state.room != view_.invite->room) return;
  seat_keeper_.note_finished(state.status == Status::over);
  pass_on_remarks();
  if (view_.reconnecting) tell("Connected again.");
  show(state, services_.scheduler.now());
  if (!std::exchange(view_.reconnecting, false)) return;
  backoff_ = first_retry;
  last_failure_.clear();
  if (pending_) send_pending();
}

void RemoteSession::perform(const proto::Request& action) {
  if (!link_ || leaving_) return;
  if (!std::holds_alternative<proto::request::Chat>(action)) {
    pending_ = action;
    set_revision(*pending_, view_.state->revision);
    told_of_delay_ = false;
    return send_pending();
  }
  ++unanswered_chats_;
  link_->ask(action, [this](const proto::Message& reply) {
    --unanswered_chats_;
    const auto chat = answer_in<proto::Chat>(reply);
    if (!chat) return refuse(chat.error());
    events_.emplace_back(*chat);
  });
}

void RemoteSession::send_pending() {
  // A game that has moved on has either had the action or has no use for it.
  view_.acting = is_for_revision(*pending_, view_.state->revision);
  if (!view_.acting) return pending_.reset();
  link_->ask(*pending_, [this](const proto::Message& reply) { action_answered(reply); });
}

void RemoteSession::action_answered(const proto::Message& reply) {
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error != nullptr && is_temporary(*error) && !leaving_) {
    if (!std::exchange(told_of_delay_, true)) tell(error->message + " Trying again.");
    retry_ = services_.scheduler.after(resend_after, [this] { send_pending(); });
    return;
  }
  const auto* offer = std::get_if<proto::request::Offer>(&*pending_);
  if (offer != nullptr && error != nullptr && error->code == proto::ErrorCode::not_allowed) {
    view_.declined.insert(offer->what);
  }
  pending_.reset();
  view_.acting = false;
  if (error != nullptr && error->code == proto::ErrorCode::stale) {
    return refuse(Refusal::stale);
  }
  if (error != nullptr) return refuse(error->message);
  // The rest of the room gets the same message as an event.
  on_event(reply);
}

void RemoteSession::fetch_record(RecordHandler handler) {
  if (!link_ || !view_.state || view_.reconnecting) {
    return handler(std::unexpected("There is no connection just now."));
  }
  record_handler_ = std::move(handler);
  link_->ask(proto::request::Record{view_.state->room, view_.state->game},
             [this](const proto::Message& reply) {
               if (!record_handler_) return;
               std::exchange(record_handler_, nullptr)(answer_in<proto::Record>(reply));
             });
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
  retry_ = services_.scheduler.after(leave_within, [this] { close(false, how_to_return(view_)); });
}

void RemoteSession::link_failed(const Failure& failure) {
  if (leaving_) return close(false, how_to_return(view_));
  const std::string why = describe(failure, seat_keeper_.server());
  const bool was_reached = seat_keeper_.has_entered() || view_.reconnecting || link_->welcomed();
  if (was_reached && seat_keeper_.can_ask_again() && failure.cause != Failure::Cause::garbled) {
    return reconnect_later(why);
  }
  if (!was_reached && !may_have_delivered(failure)) seat_keeper_.never_arrived();
  close(true, why + seat_keeper_.other_ways_back());
}

void RemoteSession::drop_link() {
  link_.reset();
  retry_.reset();
  if (std::exchange(unanswered_chats_, 0) > 0) tell("Your last message may not have arrived.");
  if (record_handler_) {
    std::exchange(record_handler_, nullptr)(std::unexpected("The connection was lost."));
  }
}

void RemoteSession::reconnect_later(const std::string& why) {
  if (!std::exchange(view_.reconnecting, true)) {
    tell("Connection lost. " + why + " Reconnecting...");
  } else if (why != last_failure_) {
    tell(why + " Still trying...");
  }
  last_failure_ = why;
  drop_link();
  // Spread out, so that a restarted server does not meet all its players in the same instant.
  const auto most = static_cast<int>(backoff_.count());
  retry_ = services_.scheduler.after(Millis(random_between(most / 2, most)), [this] { connect(); });
  backoff_ = std::min(backoff_ * 2, slowest_retry);
}

void RemoteSession::close(bool failed, std::string text) {
  leaving_ = true;
  drop_link();
  pass_on_remarks();
  events_.emplace_back(SessionClosed{failed, std::move(text)});
}

void RemoteSession::pass_on_remarks() {
  for (std::string& remark : seat_keeper_.take_remarks()) tell(std::move(remark));
}

}  // namespace connectn::client
