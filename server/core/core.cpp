#include "server/core/core.hpp"

#include <fmt/format.h>

#include "proto/messages/overloaded.hpp"
#include "server/core/guards.hpp"
#include "server/core/presence.hpp"

namespace connectn::server {
namespace {

/// Whether the connection is still there. Its room is brought up to date first, so that nobody acts
/// on a game whose flag has fallen.
bool catch_up_with(Context& context, ConnectionId connection) {
  const Location location = context.world.sessions()[connection].location;
  if (location.room != nullptr) apply_due(context, *location.room);
  return !location.gone;
}

void apply(Context& context, const input::Request& request) {
  if (!catch_up_with(context, request.from)) return;
  const Caller caller{request.from, request.line.id};
  const auto& decoded = request.line.request;
  const Outcome outcome =
      decoded
          ? std::visit([&](const auto& body) { return handle(context, caller, body); }, *decoded)
          : std::unexpected(decoded.error());
  if (!outcome) context.reply(caller, outcome.error());
}

void apply(Context& context, const input::Disconnect& disconnect) {
  if (!catch_up_with(context, disconnect.connection)) return;
  end_connection(context, disconnect.connection, disconnect.reason);
}

void apply(Context& context, const input::RoomDue& due) { find_up_to_date(context, due.room); }

void apply(Context& context, const input::ClockUpdate& news) {
  if (const Room* room = context.world.find(news.room)) {
    context.tell_room(*room, context.state_line(*room));
  }
}

void apply(Context& context, const input::BotMove& move) { play_bot_move(context, move); }

void apply(Context& context, const input::AnalysisDone& done) { deliver_analysis(context, done); }

void apply(Context& context, const input::RoomFault& fault) {
  if (Room* room = context.world.find(fault.room)) quarantine_room(context, *room);
}

}  // namespace

Core::Core(const Limits& limits, Random& random, const OpenRooms& stored, TimePoint now)
    : limits_(limits),
      random_(random),
      world_(limits),
      input_time_(now),
      last_room_id_(stored.last_id),
      next_housekeeping_(now + limits.housekeeping) {
  for (const StoredRoom& room : stored.rooms) {
    Room& restored = world_.add(room, Game::restore(room.game).value(), now);
    RoomState& state = world_.edit(restored);
    state.dormant = restored.is_between_people();
    for (const Seat seat : both_seats) {
      auto& seat_state = state.seats[seat];
      if (seat_state && !seat_state->present())
        seat_state->awaited_until = now + limits.claim_after;
    }
    world_.reindex_edited(now);
    world_.keep();
  }
}

std::expected<ConnectionId, proto::Error> Core::connect(const Address& address, TimePoint now) {
  return world_.sessions().open(address, limits_, now);
}

void Core::meter(input::Request& request, TimePoint now) {
  Session& session = world_.sessions()[request.from];
  session.last_heard = now;
  if (session.requests.take(limits_.request_rate(), now)) return;
  request.line.request =
      refuse(proto::ErrorCode::rate_limited,
             fmt::format("A connection may send {} requests a second. Slow down.",
                         limits_.max_requests_per_second));
}

void Core::begin_turn(TimePoint first_read, TimePoint now) {
  input_time_ = std::max(input_time_, time_.at(first_read) - last_turn_took_);
  turn_began_ = time_.at(now);
}

void Core::keep(TimePoint now) {
  world_.delay_new_clocks(input_time_, time_.at(now));
  world_.keep();
}

void Core::handle(const Input& input, TimePoint now, Access access, Effects& effects) {
  Context current = context(now, access, effects);
  std::visit([&](const auto& event) { apply(current, event); }, input);
  world_.reindex_edited(current.game_time);
}

Outcome Core::admit(const ArchiveRead& read, TimePoint now, Effects& effects) {
  Context current = context(now, Access::read_only, effects);
  return may_ask_for_record(current, {read.from, read.id});
}

proto::Message Core::answer(const ArchiveRead& read, Archived archived, TimePoint now,
                            Effects& effects) {
  Context current = context(now, Access::read_only, effects);
  proto::Message message = answer_from_archive(current, read, std::move(archived));
  world_.keep();
  return message;
}

std::optional<Input> Core::substitute_for(const Input& faulty) const {
  using Substitute = std::optional<Input>;
  return std::visit(
      Overloaded{[](const input::Request& request) -> Substitute {
                   return input::Disconnect{request.from, CloseReason::fault};
                 },
                 [this](const input::Disconnect& disconnect) -> Substitute {
                   const Room* room = world_.sessions()[disconnect.connection].location.room;
                   if (room != nullptr) return input::RoomFault{room->code()};
                   if (disconnect.reason == CloseReason::fault) return std::nullopt;
                   return input::Disconnect{disconnect.connection, CloseReason::fault};
                 },
                 [](const input::AnalysisDone& done) -> Substitute {
                   return input::Disconnect{done.connection, CloseReason::fault};
                 },
                 [](const input::RoomFault&) -> Substitute { return std::nullopt; },
                 [](const auto& about_a_room) -> Substitute {
                   return input::RoomFault{about_a_room.room};
                 }},
      faulty);
}

void Core::collect_due(TimePoint now, std::vector<Input>& inputs) {
  if (!time_.is_paused()) {
    for (const Room* room : world_.room_deadlines().due(input_time_, limits_.rooms_due_per_turn)) {
      inputs.emplace_back(input::RoomDue{room->code()});
    }
  }
  if (clock_update_at_ && *clock_update_at_ <= now) {
    clock_update_at_.reset();
    for (const Room* room : world_.room_deadlines().all()) {
      if (room->game().clock().running()) inputs.emplace_back(input::ClockUpdate{room->code()});
    }
  }
  for (const ConnectionId id : world_.sessions().take_timed_out(now)) {
    inputs.emplace_back(input::Disconnect{id, CloseReason::silent});
  }
  if (next_housekeeping_ <= now) {
    next_housekeeping_ = now + limits_.housekeeping;
    for (const ConnectionId id : world_.sessions().silent(now - limits_.silence_outside_rooms)) {
      inputs.emplace_back(input::Disconnect{id, CloseReason::idle});
    }
    world_.sessions().forget_unused_quotas(now);
  }
}

TimePoint Core::next_deadline() const {
  TimePoint next = std::min({next_housekeeping_, clock_update_at_.value_or(TimePoint::max()),
                             world_.sessions().next_silence_check()});
  if (const auto room = world_.room_deadlines().next(); room && !time_.is_paused()) {
    next = std::min(next, time_.real(*room));
  }
  return next;
}

// The update waits a moment, so that storage which keeps failing and recovering floods nobody.
void Core::pause_clocks(TimePoint now) {
  if (!time_.is_paused() && !clock_update_at_) clock_update_at_ = now + limits_.storage_retry;
  time_.pause(now);
}

void Core::resume_clocks(TimePoint now) {
  if (time_.is_paused() && !clock_update_at_) clock_update_at_ = now + limits_.storage_retry;
  time_.resume(now);
}

Context Core::context(TimePoint now, Access access, Effects& effects) {
  return {.world = world_,
          .limits = limits_,
          .random = random_,
          .effects = effects,
          .last_room_id = last_room_id_,
          .last_analysis = last_analysis_,
          .now = now,
          .game_time = input_time_,
          .clocks_paused = time_.is_paused(),
          .read_only = access == Access::read_only};
}

}  // namespace connectn::server
