#include "tests/simulation/announcement_ledger.hpp"

#include "tests/simulation/oracle.hpp"

namespace connectn::test {
namespace {

using proto::AlertKind;

constexpr std::string_view committed_first = "nothing is announced that was not committed";

}  // namespace

void AnnouncementLedger::note(const server::Changes& committed) {
  for (const server::StoredRoom& room : committed.rooms) note(room);
  for (const server::StoredMove& move : committed.moves) {
    std::int64_t& revision = rooms_[codes_.at(move.room)].revision;
    revision = std::max(revision, move.revision);
  }
  for (const server::StoredGame& game : committed.games) {
    rooms_[game.room].causes.insert(AlertKind::ended);
    if (game.end.ratings && !game.tournament) ++unposted_["Ratings: "];
  }
  for (const server::ClosedRoom& room : committed.closed)
    rooms_[room.code].causes.insert(AlertKind::ended);
  for (const server::StoredPlayer& player : committed.players) {
    if (player.topic) topics_.emplace(*player.topic, player.id);
  }
  for (const server::StoredTournament& tournament : committed.tournaments) {
    if (tournament.status == proto::TournamentStatus::over) ++unposted_["The tournament "];
  }
  if (!committed.voided.empty()) ++unposted_[" void, "];
  if (committed.filed_season) ++unposted_["The season "];
}

void AnnouncementLedger::note(const server::StoredRoom& room) {
  codes_[room.id] = room.code;
  RoomFacts& facts = rooms_[room.code];
  facts.revision = std::max(facts.revision, room.game.revision);
  for (const Seat seat : both_seats) {
    if (room.owners[seat] && room.owners[seat]->player)
      facts.players.insert(*room.owners[seat]->player);
  }
  if (room.challenge) {
    facts.players.insert(room.challenge->opponent);
    if (facts.causes.insert(AlertKind::challenge).second) ++unposted_[" challenges "];
  }
  if (room.game.status != Status::playing) return;
  facts.causes.insert(AlertKind::your_turn);
  const auto days = room.game.settings.rules.days;
  const Seat mover = mover_at(static_cast<int>(room.game.moves.size()), room.game.first);
  if (days && 4 * room.game.time_left[mover] <= std::chrono::days(*days))
    facts.causes.insert(AlertKind::due_soon);
}

void AnnouncementLedger::check(const server::Notification& notification) {
  if (const auto* push = std::get_if<server::Push>(&notification)) return check_push(*push);
  check_post(std::get<server::ChannelPost>(notification));
}

void AnnouncementLedger::check_cause(const std::string& room, AlertKind kind) const {
  require(rooms_.contains(room) && rooms_.at(room).causes.contains(kind), committed_first, room);
}

void AnnouncementLedger::check_push(const server::Push& push) {
  require(topics_.contains(push.topic), committed_first, push.topic);
  if (!push.room) return;
  check_cause(*push.room, *push.kind);
  const RoomFacts& facts = rooms_.at(*push.room);
  require(facts.players.contains(topics_.at(push.topic)),
          "a phone hears only of its player's games", push.text);
  require(++pushes_[{push.topic, *push.room, *push.kind}] <=
              (push.kind == AlertKind::challenge ? 1 : facts.revision),
          "no notification is repeated", push.text);
}

void AnnouncementLedger::check_post(const server::ChannelPost& post) {
  std::string wording;
  for (const auto& piece : post.pieces) {
    if (const auto* text = std::get_if<std::string>(&piece)) wording += *text;
  }
  for (const auto& [code, facts] : rooms_) {
    require(!wording.contains(code), "the channel gets no room's code", wording);
  }
  const auto kind = std::ranges::find_if(
      unposted_, [&](const auto& entry) { return wording.contains(entry.first); });
  require(kind != unposted_.end() && kind->second-- > 0, committed_first, wording);
}

}  // namespace connectn::test
