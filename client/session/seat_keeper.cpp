#include "client/session/seat_keeper.hpp"

#include <fmt/format.h>

#include "client/platform/random.hpp"

namespace connectn::client {

namespace request = proto::request;

std::expected<void, std::string> SeatKeeper::prepare() {
  seats_.forget_old_games();
  if (const auto* join = std::get_if<request::Join>(&entry_.request)) return prepare_join(*join);
  if (std::holds_alternative<request::Resume>(entry_.request)) return prepare_resume();
  return {};
}

std::expected<void, std::string> SeatKeeper::prepare_join(const request::Join& join) {
  const proto::Invite invite{entry_.server, join.room};
  SeatSearch search = seats_.take_in_room(invite, name());
  for (const FileFault& fault : search.faults) {
    // Taking the free seat could put the player opposite themselves.
    if (fault.cause == FileFault::Cause::newer && !search.seat) {
      return std::unexpected(fault.message);
    }
    remarks_.push_back(fault.message);
  }
  if (search.seat) {
    held_ = std::move(search.seat);
    token_sent_ = true;
    // Another of this machine's addresses may be somebody else's server.
    entry_.server.host = held_->seat().invite.server.host;
    if (entry_.server.ca_file.empty()) entry_.server.ca_file = held_->seat().invite.server.ca_file;
    return {};
  }
  // Saved before it is sent, so that the seat is ours even if the reply never comes.
  held_ = seats_.add({.invite = invite, .token = random_token(), .name = name()});
  token_is_new_ = true;
  save_seat();
  return {};
}

std::expected<void, std::string> SeatKeeper::prepare_resume() {
  SeatSearch search = seats_.take_latest_unfinished();
  if (!search.seat && !search.faults.empty()) return std::unexpected(search.faults[0].message);
  if (!search.seat) {
    return std::unexpected(search.in_use ? "Every unfinished game is open in another connectn."
                                         : "There is no unfinished game to return to.");
  }
  for (const FileFault& fault : search.faults) remarks_.push_back(fault.message);
  held_ = std::move(search.seat);
  token_sent_ = true;
  const std::string ca_file = entry_.server.ca_file;
  entry_.server = held_->seat().invite.server;
  if (entry_.server.ca_file.empty()) entry_.server.ca_file = ca_file;
  return {};
}

proto::Request SeatKeeper::entry_request() {
  if (!held_) return entry_.request;
  const SavedSeat& seat = held_->seat();
  resuming_ = std::exchange(token_sent_, true);
  if (resuming_) return request::Resume{seat.invite.room, seat.token};
  return request::Join{seat.invite.room, name(), seat.token};
}

void SeatKeeper::admitted(const proto::Joined& joined) {
  const bool first_time = !std::exchange(entered_, true);
  if (!joined.seat || !first_time) return;
  if (!held_ && !joined.token) return;
  if (!held_) held_ = seats_.add({.invite = {entry_.server, joined.room}, .name = name()});
  if (joined.token) held_->seat().token = *joined.token;
  token_sent_ = true;
  save_seat();
}

std::expected<void, std::string> SeatKeeper::rejected(const proto::Error& error) {
  using enum proto::ErrorCode;
  const bool joining = std::holds_alternative<request::Join>(entry_.request) && !entered_;
  if (error.code == bad_token && resuming_ && joining) {
    token_sent_ = false;
    return {};
  }
  if (error.code == bad_token && held_) {
    const std::string gone = fmt::format("Room {} has closed.", held_->seat().invite.room);
    forget_seat();
    if (entered_ || !std::holds_alternative<request::Resume>(entry_.request)) {
      return std::unexpected(gone);
    }
    const auto next = prepare_resume();
    if (!next) return std::unexpected(gone + ' ' + next.error());
    remarks_.push_back(gone);
    return {};
  }
  if (!joining || !held_) return std::unexpected(error.message);
  const proto::Invite invite{entry_.server, held_->seat().invite.room};
  if (token_is_new_ || error.code == room_full || error.code == no_such_room) forget_seat();
  if (error.code != room_full) return std::unexpected(error.message);
  return std::unexpected(fmt::format("Room {} has two players. To watch them: connectn watch {}",
                                     invite.room, invite.text()));
}

void SeatKeeper::never_arrived() {
  if (token_is_new_) forget_seat();
}

std::string SeatKeeper::other_ways_back() const {
  if (!held_ || !std::holds_alternative<request::Resume>(entry_.request)) return "";
  return fmt::format(
      " That is room {}. For another game, use connectn join; to forget this one, delete {}",
      held_->seat().invite.room, held_->path().string());
}

void SeatKeeper::note_finished(bool finished) {
  if (!held_ || held_->seat().finished == finished) return;
  held_->seat().finished = finished;
  save_seat();
}

void SeatKeeper::forget_seat() {
  if (held_) held_->forget();
  held_.reset();
}

void SeatKeeper::save_seat() {
  const auto saved = held_->save();
  if (saved || std::exchange(save_failed_, true)) return;
  remarks_.push_back(saved.error() + " You can play, but not return to this game after quitting.");
}

std::string SeatKeeper::name() const {
  return std::visit(
      [](const auto& request) -> std::string {
        if constexpr (requires { request.name; }) return request.name.value_or("");
        return "";
      },
      entry_.request);
}

}  // namespace connectn::client
