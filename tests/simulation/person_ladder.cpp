// What a simulated member of a ladder asks, and checks in what they hear.

#include "tests/simulation/person.hpp"

namespace connectn::test {

proto::Request Person::request_about_ladder() {
  namespace request = proto::request;
  const std::string somebody = name_of(luck_.between(1, 4));
  if (!challenged_in_.empty() && !luck_.one_in(4)) {
    const std::string room = std::exchange(challenged_in_, "");
    if (luck_.one_in(seat_ ? 2 : 4)) return request::Reject{room, luck_.one_in(3)};
    return request::Join{room};
  }
  switch (luck_.between(0, 9)) {
    case 0: return request::Notify{!luck_.one_in(4)};
    case 1: return request::Unblock{somebody};
    case 2:
      return luck_.one_in(5) ? proto::Request(request::Unregister{})
                             : request::Ping{.away = luck_.one_in(2)};
    case 3: return request::Leaderboard{"Season 1"};
    case 4:
    case 5: return some_alerts();
    case 6: return request::Create{.settings = some_settings(), .opponent = somebody};
    default:
      return request::Create{.settings = {.rules = {.rated = true, .days = 1}},
                             .opponent = somebody};
  }
}

proto::request::Alerts Person::some_alerts() {
  proto::request::Alerts alerts{.with_list = !luck_.one_in(6)};
  if (saved_seat_ && (!key_ || luck_.one_in(4))) alerts.tokens = {*saved_seat_->token};
  return alerts;
}

void Person::hear_alert(const proto::Alert& alert) {
  if (oracle_.checks_announcements) oracle_.announcements.check(alert);
  ++coverage_["alert: " + std::string(proto::enum_name(alert.what))];
  if (alert.what == proto::AlertKind::challenge) challenged_in_ = alert.room;
}

void Person::hear_room_update(const proto::RoomUpdate& update) {
  if (!own_list_) return;
  own_list_->rows.erase({update.room, update.seat});
  if (update.listed) own_list_->add(*update.listed);
}

void Person::OwnList::add(const proto::ListedRoom& room) {
  rows[{room.room, *room.seat}] = {room.status, room.turn, room.opponent, room.players.x->name};
}

void Person::hear_list(const proto::request::Alerts& asked, const proto::Alerts& reply,
                       std::string_view line) {
  OwnList fresh{asked};
  for (const proto::ListedRoom& room : reply.rooms) {
    fresh.add(room);
    if (room.challenge) challenged_in_ = room.room;
  }
  // A quarantined room vanishes unannounced, and so does a seat whose token the host has replaced.
  if (own_list_ && own_list_->asked == asked && !oracle_.fault_was_planted &&
      !oracle_.key_was_reset) {
    OwnList expected = fresh;
    if (seat_ && state_) {
      for (OwnList* list : {&expected, &*own_list_}) list->rows.erase({state_->room, *seat_});
    }
    require(own_list_->rows == expected.rows, "a list that is kept by events stays true", line);
    ++coverage_["list kept by events"];
  }
  own_list_ = asked.with_list ? std::optional(std::move(fresh)) : std::nullopt;
}

}  // namespace connectn::test
