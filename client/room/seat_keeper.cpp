#include "client/room/seat_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/link/query.hpp"
#include "client/platform/system/random.hpp"
#include "client/room/closed_room.hpp"

namespace connectn::client {

namespace request = proto::request;

namespace {

bool asks_for_room(const proto::Request& request) {
  return std::holds_alternative<request::Create>(request) ||
         std::holds_alternative<request::Match>(request);
}

proto::Request with_token(proto::Request request, const std::string& token) {
  if (auto* create = std::get_if<request::Create>(&request)) create->token = token;
  if (auto* match = std::get_if<request::Match>(&request)) match->token = token;
  return request;
}

constexpr std::string_view nothing_to_resume = "There is no unfinished game to return to.";
constexpr std::string_view all_in_use = "Every unfinished game is open in another connectn.";

std::string room_full_text(const proto::Invite& invite) {
  return fmt::format("Room {} has two players. To watch them: connectn watch {}", invite.room,
                     invite.text());
}

std::string hidden_seat_text(const SavedSeat& seat) {
  return other_server_text(
      seat.request ? "A room that you asked for" : "Your seat in room " + seat.invite.room,
      seat.invite.server);
}

}  // namespace

std::expected<void, std::string> SeatKeeper::prepare() {
  entry_ = given_;
  server_id_.reset();
  held_.reset();
  token_sent_ = false;
  // Whoever has logged in with a certificate need not name it again.
  const auto key = keys_.key_for(entry_.server);
  if (key && entry_.server.ca_file.empty()) entry_.server.ca_file = key->server.ca_file;
  if (const auto* join = std::get_if<request::Join>(&entry_.request)) return prepare_join(*join);
  if (std::holds_alternative<request::Resume>(entry_.request)) return prepare_resume();
  if (asks_for_room(entry_.request))
    held_ = seats_.take_pending(entry_.server, entry_.request).seat;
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
    const SavedSeat saved = search.seat->seat();
    if (entry_.name_is_chosen && saved.name != name()) {
      remarks_.push_back(
          fmt::format("You have a seat there as {}, and it keeps that name.", saved.name));
    }
    hold(*std::move(search.seat), *route_to(saved, entry_.server));
    return {};
  }
  room_is_in_use_ = search.in_use;
  note_hidden(search);
  held_ = seats_.add({.invite = invite, .token = random_token(), .name = name()});
  token_is_new_ = true;
  return {};
}

SeatSearch SeatKeeper::search_for_resume(const std::string& room) const {
  if (!room.empty()) {
    return entry_.server_is_chosen ? seats_.take_in_room({entry_.server, room}, "")
                                   : seats_.take_by_code(room);
  }
  return seats_.take("", "", [&](const SavedSeat& seat) {
    const auto is_it = [&](const SavedSeat& tried) {
      return tried.token == seat.token && tried.invite == seat.invite;
    };
    return !seat.finished && (!seat.unrecorded || std::ranges::any_of(unrecorded_to_try_, is_it)) &&
           std::ranges::none_of(passed_over_, is_it);
  });
}

std::expected<void, std::string> SeatKeeper::prepare_resume() {
  const std::string room = std::get<request::Resume>(entry_.request).room;
  if (room.empty() && passed_over_.empty()) {
    unrecorded_to_try_ =
        unrecorded_seats_to_ask_about(seats_.unfinished_seats(), milliseconds_since_1970());
  }
  SeatSearch search = search_for_resume(room);
  if (!search.seat && !search.faults.empty()) return std::unexpected(search.faults[0].message);
  if (!search.seat && search.hidden && !room.empty())
    return std::unexpected(hidden_seat_text(*search.hidden));
  note_hidden(search);
  if (!search.seat && !search.in_use) return resume_by_key(room);
  if (!search.seat) {
    return std::unexpected(room.empty()
                               ? std::string(all_in_use)
                               : fmt::format("Room {} is open in another connectn.", room));
  }
  for (const FileFault& fault : search.faults) remarks_.push_back(fault.message);
  const SavedSeat& seat = search.seat->seat();
  const proto::Server server =
      entry_.server_is_chosen ? *route_to(seat, entry_.server) : seat.invite.server;
  hold(*std::move(search.seat), server);
  return {};
}

std::expected<void, std::string> SeatKeeper::resume_by_key(const std::string& room) {
  const auto key = entry_.server_is_chosen ? keys_.key_for(entry_.server) : keys_.usual();
  if (!key && room.empty()) return std::unexpected(std::string(nothing_to_resume));
  if (!key) {
    return std::unexpected(fmt::format(
        "No seat in room {} is saved here. `connectn games` lists your games; if you are "
        "registered, `connectn login SERVER` brings them to this device.",
        room));
  }
  if (!entry_.server_is_chosen)
    entry_.server = with_certificates(key->server, given_.server.ca_file);
  room_by_key_ = room;
  return {};
}

void SeatKeeper::note_hidden(const SeatSearch& search) {
  if (search.hidden && !std::exchange(told_of_hidden_, true))
    remarks_.push_back(hidden_seat_text(*search.hidden));
}

bool SeatKeeper::greeted_by(const std::string& server_id) {
  if (held_ && !may_belong_to(held_->seat().server_id, server_id)) {
    seats_.hide_other_servers(entry_.server, server_id);
    return false;
  }
  server_id_ = server_id;
  return true;
}

void SeatKeeper::withhold_name() {
  std::get<request::Join>(entry_.request).name.reset();
  if (token_is_new_) held_->seat().name.clear();
}

void SeatKeeper::hold(HeldSeat seat, const proto::Server& route) {
  held_ = std::move(seat);
  token_sent_ = true;
  entry_.server = with_certificates(route, given_.server.ca_file);
}

std::expected<void, std::string> SeatKeeper::logged_in_as(
    const std::optional<proto::RatedPlayer>& player) {
  if (!player) {
    player_.reset();
    if (!room_by_key_) return {};
    return std::unexpected(
        seeks_own_room()
            ? std::string(nothing_to_resume)
            : fmt::format("Only your key gives you a seat in room {}.", *room_by_key_));
  }
  if (!player_ && !token_sent_ && entry_.name_is_chosen && name() != player->name) {
    remarks_.push_back(
        fmt::format("You are logged in as {}, and play under that name.", player->name));
  }
  player_ = player->name;
  return {};
}

std::expected<void, std::string> SeatKeeper::choose_own_room(const proto::Rooms& mine) {
  bool in_use = false;
  for (const proto::ListedRoom& room : mine.rooms) {
    if (room.status == Status::over || !room.seat || !room.players[*room.seat]) continue;
    if (!room.players[*room.seat]->connected) {
      room_by_key_ = room.room;
      return {};
    }
    in_use = true;
  }
  if (!in_use) return std::unexpected(std::string(nothing_to_resume));
  return std::unexpected(fmt::format("{} To take one over: connectn resume CODE", all_in_use));
}

proto::Request SeatKeeper::entry_request(bool takes_own_token) {
  if (room_by_key_) return request::Resume{*room_by_key_};
  if (lacks_room() || (!held_ && asks_for_room(entry_.request)))
    return request_for_room(takes_own_token);
  if (!held_) return entry_.request;
  const SavedSeat& seat = held_->seat();
  resuming_ = std::exchange(token_sent_, true);
  if (resuming_) return request::Resume{seat.invite.room, seat.token};
  if (token_is_new_) {
    // Saved before it is sent, so that the seat is ours even if the reply never comes.
    held_->seat().server_id = server_id_;
    save_seat();
  }
  return request::Join{seat.invite.room, std::get<request::Join>(entry_.request).name, seat.token};
}

proto::Request SeatKeeper::request_for_room(bool takes_own_token) {
  if (held_) entry_.request = *held_->seat().request;
  if (!takes_own_token) {
    forget_seat();
    return entry_.request;
  }
  if (!held_) {
    held_ = seats_.add({.invite = {entry_.server},
                        .token = random_token(),
                        .name = name(),
                        .request = entry_.request,
                        .server_id = server_id_});
    token_is_new_ = true;
    save_seat();
  }
  return with_token(entry_.request, held_->seat().token);
}

void SeatKeeper::admitted(const proto::Joined& joined,
                          const std::optional<proto::Server>& public_link) {
  const bool first_time = !std::exchange(entered_, true);
  if (!joined.seat || !first_time) return;
  if (!held_ && !joined.token) return;
  std::optional<HeldSeat> pending;
  if (lacks_room()) pending = std::exchange(held_, std::nullopt);
  if (!held_) {
    held_ = seats_.add({.invite = {entry_.server, joined.room},
                        .token = pending ? pending->seat().token : "",
                        .name = name()});
  }
  if (joined.token) held_->seat().token = *joined.token;
  held_->seat().link = public_link;
  held_->seat().side = joined.seat;
  held_->seat().unrecorded = false;
  held_->seat().server_id = server_id_;
  token_is_new_ = false;
  token_sent_ = true;
  if (save_seat() && pending) pending->forget();
}

bool SeatKeeper::is_joining() const {
  return std::holds_alternative<request::Join>(entry_.request) && !entered_;
}

std::optional<proto::Invite> SeatKeeper::closed_room(const proto::Error& error) const {
  using enum proto::ErrorCode;
  if (const auto* watch = std::get_if<request::Watch>(&entry_.request)) {
    if (entered_ && error.code == no_such_room) return proto::Invite{entry_.server, watch->room};
  }
  if (room_by_key_ && error.code == bad_token && entered_) {
    return proto::Invite{entry_.server, *room_by_key_};
  }
  if (!held_ || lacks_room() || needs_key()) return std::nullopt;
  const bool has_closed =
      is_joining() ? error.code == no_such_room && !token_is_new_ : error.code == bad_token;
  if (!has_closed) return std::nullopt;
  return proto::Invite{entry_.server, held_->seat().invite.room};
}

std::expected<void, std::string> SeatKeeper::room_closed(const proto::Invite& room,
                                                         const proto::Message& record) {
  const std::string news = closed_room_text(room, record);
  if (held_) passed_over_.push_back(held_->seat());
  // Only a game that has ended proves the seat to be finished. Any other answer may come from a
  // server that was started on an old backup.
  const auto* game = std::get_if<proto::Record>(&record);
  if (game != nullptr && has_ended(*game)) {
    note_finished(true);
  } else {
    note_unrecorded();
  }
  if (!resumes_latest()) return std::unexpected(news);
  // The user has heard before that an unrecorded seat's room is gone.
  return resume_next(passed_over_.back().unrecorded && game == nullptr ? "" : news);
}

std::expected<void, std::string> SeatKeeper::unreachable(const std::string& why) {
  if (!resumes_latest() || !held_->seat().unrecorded)
    return std::unexpected(why + other_ways_back());
  passed_over_.push_back(held_->seat());
  return resume_next("");
}

std::expected<void, std::string> SeatKeeper::saved_request_refused(const proto::Error& error) {
  if (is_temporary(error) || error.code == proto::ErrorCode::password_needed)
    return std::unexpected(error.message);
  // An earlier try may have made the room, so the request is kept.
  passed_over_.push_back(held_->seat());
  note_unrecorded();
  if (!resumes_latest()) return std::unexpected(error.message);
  return resume_next(passed_over_.back().unrecorded ? "" : error.message);
}

bool SeatKeeper::resumes_latest() const {
  const auto* resume = std::get_if<request::Resume>(&given_.request);
  return !entered_ && held_ && resume != nullptr && resume->room.empty();
}

std::expected<void, std::string> SeatKeeper::resume_next(const std::string& news) {
  const auto next = prepare();
  if (news.empty()) return next;
  if (!next) return std::unexpected(news + ' ' + next.error());
  remarks_.push_back(news);
  return {};
}

std::expected<void, std::string> SeatKeeper::rejected(const proto::Error& error) {
  using enum proto::ErrorCode;
  const bool joining = is_joining();
  if (error.code == bad_token && needs_key()) {
    return std::unexpected(fmt::format(
        "Your seat in room {0} is {1}'s. If the room is still open, `connectn login {2}` gets it "
        "back; `connectn logout {2}` forgets it.",
        held_->seat().invite.room, held_->seat().name, entry_.server.text()));
  }
  if (error.code == bad_token && room_by_key_ && joining) {
    return std::unexpected(room_full_text({entry_.server, *room_by_key_}));
  }
  if (error.code == bad_token && resuming_ && joining) {
    token_sent_ = false;
    return {};
  }
  if (lacks_room() && token_is_new_) forget_seat();
  if (lacks_room()) return saved_request_refused(error);
  if (!joining || !held_) return std::unexpected(error.message);
  const proto::Invite invite{entry_.server, held_->seat().invite.room};
  if (token_is_new_) forget_seat();
  if (error.code != room_full) return std::unexpected(error.message);
  note_unrecorded();
  held_.reset();
  if (!player_ || room_is_in_use_) return std::unexpected(room_full_text(invite));
  // One of the two may be this player, from another device.
  room_by_key_ = invite.room;
  return {};
}

std::string SeatKeeper::other_ways_back() const {
  if (!held_ || !std::holds_alternative<request::Resume>(entry_.request)) return "";
  return fmt::format(
      " That is {}. For another game, use connectn join; to forget this one, delete {}",
      lacks_room() ? "a room that you asked for" : "room " + held_->seat().invite.room,
      held_->path().string());
}

void SeatKeeper::note_state(const proto::State& state) {
  if (!held_) return;
  SavedSeat& seat = held_->seat();
  const SavedSeat before = seat;
  seat.finished = state.status == Status::over;
  if (const auto player = seat.side ? state.players[*seat.side] : std::nullopt) {
    seat.registered = player->registered;
    if (player->registered || seat.name.empty()) seat.name = player->name;
  }
  if (seat != before) save_seat();
}

void SeatKeeper::note_finished(bool finished) {
  if (!held_ || held_->seat().finished == finished) return;
  held_->seat().finished = finished;
  save_seat();
}

void SeatKeeper::note_unrecorded() {
  if (!held_) return;
  held_->seat().unrecorded = true;
  held_->seat().asked_at = milliseconds_since_1970();
  // If the file cannot be written, the server tells the same again next time.
  std::ignore = held_->rewrite();
}

void SeatKeeper::forget_seat() {
  if (held_) held_->forget();
  held_.reset();
}

bool SeatKeeper::save_seat() {
  const auto saved = held_->save();
  if (!saved && !std::exchange(save_failed_, true)) {
    remarks_.push_back(saved.error() +
                       " You can play, but not return to this game after quitting.");
  }
  return saved.has_value();
}

std::string SeatKeeper::name() const {
  return std::visit(
      [](const auto& request) -> std::string {
        if constexpr (requires { request.name.has_value(); }) return request.name.value_or("");
        return "";
      },
      entry_.request);
}

}  // namespace connectn::client
