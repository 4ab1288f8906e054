#include "server/core/core.hpp"

#include <fmt/core.h>

#include "common/overloaded.hpp"
#include "server/core/guards.hpp"
#include "server/core/presence.hpp"

namespace connectn::server {
namespace {

/// Whether the connection is still there. Its room is settled first, so that nobody acts on a
/// game whose flag has fallen.
bool attend_to(Context& context, ConnectionId connection) {
  const Place place = context.world.sessions()[connection].place;
  if (place.room != nullptr) settle(context, *place.room);
  return !place.gone;
}

void apply(Context& context, const input::Request& request) {
  if (!attend_to(context, request.from)) return;
  const Caller caller{request.from, request.line.id};
  const auto& decoded = request.line.request;
  const Outcome outcome =
      decoded
          ? std::visit([&](const auto& body) { return handle(context, caller, body); }, *decoded)
          : std::unexpected(decoded.error());
  if (!outcome) context.reply(caller, outcome.error());
}

void apply(Context& context, const input::Departure& departure) {
  if (!attend_to(context, departure.connection)) return;
  dismiss(context, departure.connection, departure.reason);
}

void apply(Context& context, const input::RoomDue& due) { find_settled(context, due.room); }

void apply(Context& context, const input::ClockNews& news) {
  if (const Room* room = context.world.find(news.room)) {
    context.tell_room(*room, context.state_line(*room));
  }
}

void apply(Context& context, const input::BotMove& move) { play_bot_move(context, move); }

void apply(Context& context, const input::RoomFault& fault) {
  if (Room* room = context.world.find(fault.room)) set_room_aside(context, *room);
}

}  // namespace

Core::Core(const Limits& limits, Chance& chance, const OpenRooms& stored, TimePoint now)
    : limits_(limits),
      chance_(chance),
      world_(limits),
      last_room_id_(stored.last_id),
      next_housekeeping_(now + limits.housekeeping) {
  for (const StoredRoom& room : stored.rooms) {
    RoomState& state = world_.edit(world_.add(room, Game::restore(room.game).value(), now));
    for (const Seat seat : both_seats) {
      auto& chair = state.chairs[seat];
      if (chair && !chair->present()) chair->awaited_until = now + limits.claim_after;
    }
    world_.refile_edited(now);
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

void Core::handle(const Input& input, TimePoint now, Access access, Effects& effects) {
  Context current = context(now, access, effects);
  std::visit([&](const auto& event) { apply(current, event); }, input);
  world_.refile_edited(current.game_time);
}

Outcome Core::admit(const Lookup& lookup, TimePoint now, Effects& effects) {
  Context current = context(now, Access::read_only, effects);
  return may_ask_for_record(current, {lookup.from, lookup.id});
}

proto::Message Core::answer(const Lookup& lookup, Archived archived, TimePoint now,
                            Effects& effects) {
  Context current = context(now, Access::read_only, effects);
  proto::Message message = answer_from_archive(current, lookup, std::move(archived));
  world_.keep();
  return message;
}

std::optional<Input> Core::substitute_for(const Input& faulty) const {
  using Substitute = std::optional<Input>;
  return std::visit(Overloaded{[](const input::Request& request) -> Substitute {
                                 return input::Departure{request.from, CloseReason::fault};
                               },
                               [this](const input::Departure& departure) -> Substitute {
                                 const Room* room =
                                     world_.sessions()[departure.connection].place.room;
                                 if (room != nullptr) return input::RoomFault{room->code()};
                                 if (departure.reason == CloseReason::fault) return std::nullopt;
                                 return input::Departure{departure.connection, CloseReason::fault};
                               },
                               [](const input::RoomFault&) -> Substitute { return std::nullopt; },
                               [](const auto& about_a_room) -> Substitute {
                                 return input::RoomFault{about_a_room.room};
                               }},
                    faulty);
}

void Core::collect_due(TimePoint now, std::vector<Input>& inputs) {
  if (!time_.stands()) {
    for (auto& code : world_.due(time_.at(now), limits_.rooms_due_per_turn)) {
      inputs.emplace_back(input::RoomDue{std::move(code)});
    }
  }
  if (clock_news_at_ && *clock_news_at_ <= now) {
    clock_news_at_.reset();
    for (auto& code : world_.rooms_with_running_clocks()) {
      inputs.emplace_back(input::ClockNews{std::move(code)});
    }
  }
  if (next_housekeeping_ <= now) {
    next_housekeeping_ = now + limits_.housekeeping;
    for (const ConnectionId id : world_.sessions().silent(now - limits_.silence_outside_rooms)) {
      inputs.emplace_back(input::Departure{id, CloseReason::idle});
    }
    world_.sessions().forget_unused_accounts(now);
  }
}

TimePoint Core::next_deadline() const {
  TimePoint next = std::min(next_housekeeping_, clock_news_at_.value_or(TimePoint::max()));
  if (const auto room = world_.next_deadline(); room && !time_.stands()) {
    next = std::min(next, time_.real(*room));
  }
  return next;
}

// The news waits a moment, so that storage which keeps failing and recovering floods nobody.
void Core::stop_clocks(TimePoint now) {
  if (!time_.stands() && !clock_news_at_) clock_news_at_ = now + limits_.storage_retry;
  time_.stop(now);
}

void Core::restart_clocks(TimePoint now) {
  if (time_.stands() && !clock_news_at_) clock_news_at_ = now + limits_.storage_retry;
  time_.go_on(now);
}

Context Core::context(TimePoint now, Access access, Effects& effects) {
  return {.world = world_,
          .limits = limits_,
          .chance = chance_,
          .effects = effects,
          .last_room_id = last_room_id_,
          .now = now,
          .game_time = time_.at(now),
          .clocks_stand = time_.stands(),
          .read_only = access == Access::read_only};
}

}  // namespace connectn::server
