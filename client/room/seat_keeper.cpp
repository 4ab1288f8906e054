#include "client/room/seat_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/platform/system/random.hpp"
#include "client/room/closed_room.hpp"
#include "client/room/guest_name.hpp"
#include "client/room/unanswered_challenge.hpp"
#include "proto/text/state_facts.hpp"

namespace connectn::client {
namespace {

proto::Request with_token(proto::Request request, const std::string& token) {
  if (auto* create = std::get_if<proto::request::Create>(&request)) create->token = token;
  if (auto* match = std::get_if<proto::request::Match>(&request)) match->token = token;
  if (auto* join = std::get_if<proto::request::Join>(&request)) join->token = token;
  return request;
}

proto::Request as_automatic(proto::Request request) {
  if (auto* resume = std::get_if<proto::request::Resume>(&request)) resume->automatic = true;
  if (auto* match = std::get_if<proto::request::Match>(&request)) match->automatic = true;
  return request;
}

std::string room_full_text(const proto::Invite& invite) {
  return fmt::format("Room {} has two players. To watch them: connectn watch {}", invite.room,
                     invite.text());
}

}  // namespace

SeatKeeper::SeatKeeper(const Services& services, const ServerLink& link, SeatFile& file,
                       Entry entry, const Notify& notify)
    : link_(link),
      file_(file),
      entry_(std::move(entry)),
      notify_(notify),
      finder_(services.seats, services.credentials.keys(), notify) {}

SeatKeeper::NextTry SeatKeeper::choose() {
  file_.hold(std::nullopt);
  auto choice = finder_.choose(entry_);
  if (!choice) return std::unexpected(choice.error());
  state_ = choice->state;
  file_.hold(std::move(choice->seat));
  return choice->server;
}

std::optional<SeatKeeper::NextTry> SeatKeeper::check_server() {
  if (!file_ || link_.contact().may_get(file_.seat())) return std::nullopt;
  finder_.hide_other_servers(link_.contact());
  return choose();
}

std::expected<void, std::string> SeatKeeper::check_login() const {
  // An older server would pass over the opponent, and make a room that anybody can join.
  if (std::string why = link_.objection_to_ladder(); makes_challenge() && !why.empty()) {
    return std::unexpected(std::move(why));
  }
  if (link_.login().player) return {};
  if (makes_challenge() && !is<way_in::Entered>()) {
    return std::unexpected(
        fmt::format("Only a registered player can challenge. First: connectn register NAME {}",
                    link_.address().text()));
  }
  if (is<way_in::FindOwnRoom>()) return std::unexpected(std::string(nothing_to_resume_text));
  const auto needs_key = [this](const std::string& room) {
    return std::unexpected(
        fmt::format("To return to room {}, first log in with `connectn login {}`.", room,
                    link_.address().text()));
  };
  if (const auto* by_key = std::get_if<way_in::ResumeByKey>(&state_))
    return needs_key(by_key->room);
  const auto* entered = std::get_if<way_in::Entered>(&state_);
  if (entered != nullptr &&
      entered->way_back == proto::Request(proto::request::Resume{entered->room})) {
    return needs_key(entered->room);
  }
  return {};
}

std::expected<void, std::string> SeatKeeper::choose_own_room(const proto::Rooms& mine) {
  bool is_any_in_use = false;
  for (const proto::ListedRoom& room : mine.rooms) {
    if (room.status == Status::over || !room.seat || !room.players[*room.seat]) continue;
    if (!room.players[*room.seat]->connected) {
      state_ = way_in::ResumeByKey{room.room};
      return {};
    }
    is_any_in_use = true;
  }
  const auto challenge = std::ranges::find(mine.rooms, true, &proto::ListedRoom::challenge);
  if (challenge != mine.rooms.end()) {
    return std::unexpected(how_to_answer(link_.address(), *challenge));
  }
  if (!is_any_in_use) return std::unexpected(std::string(nothing_to_resume_text));
  return std::unexpected(
      fmt::format("{} To take one over: connectn resume CODE", all_games_in_use_text));
}

void SeatKeeper::withhold_name() { std::get<proto::request::Join>(entry_.request).name.reset(); }

bool SeatKeeper::makes_challenge() const {
  const auto* create = std::get_if<proto::request::Create>(&entry_.request);
  return create != nullptr && create->opponent;
}

std::optional<std::string> SeatKeeper::room_resumed_by_key() const {
  const auto* by_key = std::get_if<way_in::ResumeByKey>(&state_);
  return by_key != nullptr ? std::optional(by_key->room) : std::nullopt;
}

bool SeatKeeper::waits_for_match() const {
  const auto* entered = std::get_if<way_in::Entered>(&state_);
  return entered != nullptr && entered->waiting_match;
}

proto::Request SeatKeeper::request_for_seat(bool automatic) {
  return automatic ? as_automatic(request_for_state()) : request_for_state();
}

proto::Request SeatKeeper::request_for_state() {
  using namespace way_in;
  if (const auto* entered = std::get_if<Entered>(&state_)) {
    if (!entered->waiting_match) return entered->way_back;
    return with_token(*entered->waiting_match, file_.seat().token);
  }
  if (const auto* by_key = std::get_if<ResumeByKey>(&state_)) {
    return proto::request::Resume{by_key->room};
  }
  if (is<Watch>()) return entry_.request;
  if (!file_) save_new_token();
  const SavedSeat& seat = file_.seat();
  if (is<ResumeByToken, ResumeBeforeJoin>()) {
    return proto::request::Resume{seat.invite.room, seat.token};
  }
  return with_token(seat.request.value_or(entry_.request), seat.token);
}

void SeatKeeper::save_new_token() {
  SavedSeat seat{
      .invite = {link_.address()}, .token = random_token(), .name = requested_name(entry_.request)};
  link_.note_sent(seat);
  if (const auto* join = std::get_if<proto::request::Join>(&entry_.request)) {
    seat.invite.room = join->room;
  } else {
    seat.request = entry_.request;
  }
  const auto& player = link_.login().player;
  if (player && entry_.name_is_chosen && seat.name != player->name) {
    notify_(fmt::format("You are logged in as {}, and play under that name.", player->name));
  }
  file_.save(std::move(seat));
}

void SeatKeeper::admitted(const proto::Joined& joined) {
  const auto* entered = std::get_if<way_in::Entered>(&state_);
  // A `match` that is sent again may lead into another room.
  if (entered != nullptr && entered->room == joined.room) return;
  if (!joined.seat) {
    state_ = way_in::Entered{joined.room, proto::request::Watch{joined.room}};
    return;
  }
  auto match = entered != nullptr ? entered->waiting_match : std::nullopt;
  if (file_ && is<way_in::NewRoom, way_in::RepeatedRoomRequest>()) {
    const proto::Request asked = file_.seat().request.value_or(entry_.request);
    if (const auto* it = std::get_if<proto::request::Match>(&asked)) match = *it;
  }
  if (file_ || joined.token) {
    SavedSeat seat = file_ ? file_.seat() : SavedSeat{.name = requested_name(entry_.request)};
    if (seat.invite.room != joined.room) seat.invite = {link_.address(), joined.room};
    seat.request.reset();
    seat.token = joined.token.value_or(seat.token);
    seat.side = joined.seat;
    seat.unknown_to_server = false;
    link_.note_sent(seat);
    file_.save(std::move(seat));
  }
  proto::request::Resume way_back{joined.room};
  if (file_ && !is<way_in::ResumeByKey>()) way_back.token = file_.seat().token;
  state_ = way_in::Entered{joined.room, way_back, match};
}

void SeatKeeper::note_state(const proto::State& state) {
  file_.note_state(state);
  auto* entered = std::get_if<way_in::Entered>(&state_);
  if (entered != nullptr && state.status != Status::waiting) entered->waiting_match.reset();
}

void SeatKeeper::reply_lost() {
  using namespace way_in;
  if (is<NewRoom>()) state_ = RepeatedRoomRequest{};
  if (is<FirstJoin, RepeatedJoin>()) state_ = ResumeBeforeJoin{};
}

std::optional<proto::Invite> SeatKeeper::room_that_has_closed(const proto::Error& error) const {
  using namespace way_in;
  using enum proto::ErrorCode;
  if (seat_needs_key()) return std::nullopt;
  if (const auto* entered = std::get_if<Entered>(&state_)) {
    const bool is_watching = std::holds_alternative<proto::request::Watch>(entered->way_back);
    if (error.code != (is_watching ? no_such_room : bad_token)) return std::nullopt;
    return proto::Invite{link_.address(), entered->room};
  }
  const bool has_closed = (is<ResumeByToken>() && error.code == bad_token) ||
                          (is<ResumeBeforeJoin, RepeatedJoin>() && error.code == no_such_room);
  if (!has_closed) return std::nullopt;
  return proto::Invite{link_.address(), file_.seat().invite.room};
}

SeatKeeper::NextTry SeatKeeper::handle_closed_room(const proto::Invite& room,
                                                   const proto::Message& record) {
  const auto* game = std::get_if<proto::Record>(&record);
  // The user has heard before that this seat's room is gone.
  const bool is_old_news = file_ && file_.seat().unknown_to_server && game == nullptr;
  // Only a game that has ended proves the seat to be finished. Any other answer may come from a
  // server that was started on an old backup.
  if (game != nullptr && proto::has_ended(*game)) {
    file_.note_finished();
  } else {
    file_.note_unknown_to_server();
  }
  const std::string news = closed_room_text(room, record);
  if (!resumes_latest_game()) return std::unexpected(news);
  return try_next_seat(is_old_news ? "" : news);
}

SeatKeeper::NextTry SeatKeeper::refused(const proto::Error& error) {
  using namespace way_in;
  if (error.code == proto::ErrorCode::bad_token) {
    if (seat_needs_key()) {
      return std::unexpected(fmt::format(
          "Your seat in room {0} belongs to the registered player {1}. If the room is still open, "
          "`connectn login {2}` gets the seat back; `connectn logout {2}` forgets it.",
          file_.seat().invite.room, file_.seat().name, link_.address().text()));
    }
    if (is<ResumeBeforeJoin>()) {
      state_ = RepeatedJoin{};
      return link_.address();
    }
    const auto* join = std::get_if<proto::request::Join>(&entry_.request);
    if (is<ResumeByKey>() && join != nullptr) {
      return std::unexpected(room_full_text({link_.address(), join->room}));
    }
  }
  if (is<FirstJoin, ResumeBeforeJoin, RepeatedJoin>()) return join_refused(error);
  if (is<RepeatedRoomRequest>()) return repeated_request_refused(error);
  if (is<NewRoom>()) file_.forget();
  return std::unexpected(error.message);
}

SeatKeeper::NextTry SeatKeeper::join_refused(const proto::Error& error) {
  const SavedSeat seat = file_.seat();
  if (is<way_in::FirstJoin>()) file_.forget();
  if (error.code != proto::ErrorCode::room_full) return std::unexpected(error.message);
  file_.note_unknown_to_server();
  file_.hold(std::nullopt);
  if (!link_.login().player || finder_.is_other_seat_in_use(seat)) {
    return std::unexpected(room_full_text({link_.address(), seat.invite.room}));
  }
  // One of the room's two players may be this player, from another device.
  state_ = way_in::ResumeByKey{seat.invite.room};
  return link_.address();
}

SeatKeeper::NextTry SeatKeeper::repeated_request_refused(const proto::Error& error) {
  if (is_temporary(error) || error.code == proto::ErrorCode::password_needed) {
    return std::unexpected(error.message);
  }
  // An earlier try may have made the room, so the request's file is kept.
  const bool is_old_news = file_.seat().unknown_to_server;
  file_.note_unknown_to_server();
  if (!resumes_latest_game()) return std::unexpected(error.message);
  return try_next_seat(is_old_news ? "" : error.message);
}

SeatKeeper::NextTry SeatKeeper::unreachable(const std::string& why) {
  if (!file_ || !std::holds_alternative<proto::request::Resume>(entry_.request)) {
    return std::unexpected(why);
  }
  const SavedSeat& seat = file_.seat();
  if (resumes_latest_game() && seat.unknown_to_server) return try_next_seat("");
  return std::unexpected(
      fmt::format("{} You were returning to {}. For another game, use connectn join; to forget "
                  "this one, delete {}",
                  why, seat.request ? "a room that you asked for" : "room " + seat.invite.room,
                  file_.path().string()));
}

/// `news` says what became of the seat in hand, and may be empty.
SeatKeeper::NextTry SeatKeeper::try_next_seat(const std::string& news) {
  finder_.pass_over(file_.seat());
  const NextTry next = choose();
  if (news.empty()) return next;
  if (!next) return std::unexpected(news + ' ' + next.error());
  notify_(news);
  return next;
}

bool SeatKeeper::resumes_latest_game() const {
  const auto* resume = std::get_if<proto::request::Resume>(&entry_.request);
  return resume != nullptr && resume->room.empty() &&
         is<way_in::ResumeByToken, way_in::RepeatedRoomRequest>();
}

bool SeatKeeper::seat_needs_key() const {
  return file_ && file_.seat().registered && !link_.login().player;
}

}  // namespace connectn::client
