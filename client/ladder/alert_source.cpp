#include "client/ladder/alert_source.hpp"

#include <algorithm>
#include <utility>

namespace connectn::client {
namespace {

/// Far more than a person plays at once. A faulty server must not fill the memory.
constexpr std::size_t most_rows = 1'000;

}  // namespace

bool SavedAtServer::is_same_as(const SavedAtServer& other) const {
  // A token is saved before its `join` is sent, and the side only once the server knows the token.
  const auto is_same_seat = [](const SavedSeat& one, const SavedSeat& another) {
    return one.token == another.token && one.side == another.side;
  };
  return is_same_way(server, other.server) && std::ranges::is_permutation(keys, other.keys) &&
         std::ranges::is_permutation(seats, other.seats, is_same_seat);
}

AlertSource::AlertSource(const Services& services, SavedAtServer saved, Handlers handlers)
    : scheduler_(services.scheduler),
      saved_(std::move(saved)),
      handlers_(std::move(handlers)),
      link_(services, *this) {
  link_.dial(saved_.server);
}

void AlertSource::link_ready() {
  if (std::string why = link_.objection_to_ladder(); !why.empty()) return end(std::move(why));
  problem_ = link_.login().warning;
  proto::request::Alerts request{.with_list = true};
  for (const SavedSeat& seat : saved_.seats) {
    if (link_.contact().may_get(seat)) {
      if (request.tokens.size() < proto::Bounds::alert_tokens) request.tokens.push_back(seat.token);
    } else if (problem_.empty() && !seat.finished) {
      problem_ = other_server_text("Your seat in room " + seat.invite.room, link_.address());
    }
  }
  if (!link_.login().player && request.tokens.empty()) return end(problem_);
  link_.ask(request, [this](const proto::Message& reply) { subscribed(reply); });
}

void AlertSource::subscribed(const proto::Message& reply) {
  const auto* alerts = std::get_if<proto::Alerts>(&reply);
  if (alerts == nullptr) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && is_temporary(*error)) return link_.reconnect_later(error->message);
    return end(link_.explain(reply).message);
  }
  link_.mark_recovered();
  if (std::exchange(stage_, Stage::following) == Stage::unreachable) handlers_.on_ending();
  rows_.clear();
  for (const proto::ListedRoom& room : alerts->rooms) add(room);
  if (!link_.login().player && alerts->rooms.empty()) end(problem_);
}

void AlertSource::link_received(const proto::Message& event) {
  if (const auto* alert = std::get_if<proto::Alert>(&event)) handlers_.on_alert(*alert);
  if (const auto* changed = std::get_if<proto::RoomUpdate>(&event)) update(*changed);
}

void AlertSource::update(const proto::RoomUpdate& update) {
  const bool was_open =
      std::erase_if(rows_, [&](const Row& row) {
        return row.game.invite.room == update.room && row.game.seat == update.seat;
      }) > 0;
  if (update.listed) add(*update.listed);
  if (was_open && (!update.listed || update.listed->status == Status::over)) handlers_.on_ending();
}

void AlertSource::add(const proto::ListedRoom& room) {
  if (room.status == Status::over || rows_.size() == most_rows) return;
  rows_.push_back({summary_of(link_.address(), room), scheduler_.now()});
}

void AlertSource::link_interrupted(const std::optional<std::string>& notice) {
  stage_ = Stage::unreachable;
  if (notice) problem_ = *notice;
}

void AlertSource::link_failed(const ServerError& error) {
  // The link reconnects by itself to a server that has answered, unless it was sent away.
  if (link_.server_id()) return end(error.message);
  stage_ = Stage::unreachable;
  problem_ = error.message;
  redial_ = scheduler_.after(redial_pause_, [this] { link_.dial(saved_.server); });
  redial_pause_ = std::min(redial_pause_ * 2, slowest_redial);
}

void AlertSource::end(std::string why) {
  link_.close();
  stage_ = Stage::ended;
  problem_ = std::move(why);
  rows_.clear();
}

std::vector<GameSummary> AlertSource::open_games() const {
  std::vector<GameSummary> games;
  for (const auto& [game, heard_at] : rows_) {
    auto& due_in = games.emplace_back(game).due_in;
    if (due_in) due_in = std::max(Millis::zero(), *due_in - (scheduler_.now() - heard_at));
  }
  return games;
}

bool AlertSource::may_alert() const {
  if (stage_ != Stage::following) return stage_ != Stage::ended;
  return link_.login().player || !rows_.empty();
}

}  // namespace connectn::client
