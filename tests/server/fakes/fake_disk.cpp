#include "tests/server/fakes/fake_disk.hpp"

#include <algorithm>
#include <tuple>

namespace connectn::test {

server::StartupState FakeDisk::load() {
  server::StartupState open{.last_id = last_id_, .seasons = seasons_};
  for (const auto& [id, room] : rooms_) open.rooms.push_back(room);
  std::set<std::optional<server::PlayerId>> entered;
  for (const auto& [id, tournament] : tournaments_) {
    if (tournament.head.status != proto::TournamentStatus::running) continue;
    open.tournaments.push_back(tournament);
    for (const auto& entrant : tournament.entrants) entered.insert(entrant.player);
  }
  open.last_tournament_id = last_tournament_id_;
  for (const auto& [id, player] : players_) {
    open.last_player_id = id;
    const auto is_theirs = [&](const auto& owner) {
      return owner && owner->player == open.last_player_id;
    };
    const auto has_them = [&](const auto& room) {
      return is_theirs(room.owners.x) || is_theirs(room.owners.o) ||
             (room.challenge && room.challenge->opponent == open.last_player_id);
    };
    if (entered.contains(id) || std::ranges::any_of(open.rooms, has_them))
      open.players.push_back(player);
  }
  for (const auto& [target, ban] : bans_) open.bans.push_back(ban);
  return open;
}

void FakeDisk::commit(const server::Changes& changes) {
  probe();
  for (const auto& room : changes.rooms) {
    if (room.code == corrupt_room) throw server::Corruption("a fake bad page");
  }
  if (before_commit) before_commit();
  for (const auto& room : changes.rooms) {
    rooms_[room.id] = room;
    last_id_ = std::max(last_id_, room.id);
  }
  for (const auto& move : changes.moves) rooms_.at(move.room).replay(move);
  for (const auto& game : changes.games)
    games_.emplace(order_of_games_.emplace_back(game.room, game.number), game);
  for (const auto& room : changes.closed) {
    rooms_.erase(room.id);
    closed_.insert(room.code);
    std::erase_if(games_, [&](const auto& entry) {
      return entry.second.room == room.code && entry.second.moves.empty() &&
             !entry.second.end.ratings && !entry.second.tournament;
    });
  }
  for (const auto& player : changes.players) {
    players_[player.id] = player;
    if (!player.removed) continue;
    for (auto& [key, game] : games_) {
      for (const Seat seat : both_seats) {
        auto& sitter = game.players[seat];
        if (sitter.id == player.id) sitter = {std::string(server::removed_name), sitter.wins};
      }
    }
  }
  for (const auto& [ban, lifted] : changes.bans) {
    bans_[ban.target] = ban;
    if (lifted) bans_.erase(ban.target);
  }
  apply_to_tournaments(changes);
  apply_repairs(changes);
  ++commits_;
  if (after_commit) after_commit(changes);
}

void FakeDisk::apply_to_tournaments(const server::Changes& changes) {
  for (const auto& head : changes.tournaments) {
    tournaments_[head.id].head = head;
    last_tournament_id_ = std::max(last_tournament_id_, head.id);
  }
  for (const auto& entrant : changes.entrants) {
    auto& entrants = tournaments_.at(entrant.tournament).entrants;
    if (entrant.number == std::ssize(entrants)) entrants.emplace_back();
    entrants.at(entrant.number) = entrant;
  }
  for (const auto& stored : changes.results)
    tournaments_.at(stored.tournament).results.push_back(stored.result);
  for (const auto& [tournament, name, replacement] : changes.hidden_names) {
    for (auto& [key, game] : games_) {
      for (const Seat seat : both_seats) {
        auto& sitter = game.players[seat];
        if (game.tournament == tournament && sitter.name == name) sitter.name = replacement;
      }
    }
  }
  for (const auto id : changes.deleted_tournaments) tournaments_.erase(id);
}

void FakeDisk::apply_repairs(const server::Changes& changes) {
  for (const auto& [id, old_name] : changes.renamed) {
    for (auto& [key, game] : games_) {
      for (const Seat seat : both_seats) {
        if (game.players[seat].id == id && game.players[seat].name == old_name)
          game.players[seat].name = players_.at(id).name.text;
      }
    }
  }
  for (const auto& [room, number, season, refunds] : changes.voided) {
    games_.at({room, number}).end.is_void = true;
    for (const server::Refund& refund : refunds) {
      auto& filed = filed_.at(static_cast<std::size_t>(season)).first;
      if (!filed.contains(refund.player)) continue;
      server::StoredPlayer& player = filed.at(refund.player);
      player.rating.value =
          std::max(player.rating.value - refund.rating, competition::Rating::least_value);
      player.wins -= refund.wins;
      player.draws -= refund.draws;
      player.losses -= refund.losses;
    }
  }
  if (!changes.filed_season) return;
  seasons_.push_back(changes.filed_season->name);
  filed_.emplace_back(players_, changes.filed_season->ended_at);
  for (auto& [id, player] : players_) player.start_afresh();
}

void FakeDisk::probe() {
  if (writes_fail) throw server::StoreError("the fake disk is full");
}

std::optional<server::StoredGame> FakeDisk::find_game(const std::string& room,
                                                      std::optional<int> number) {
  before_read();
  std::optional<server::StoredGame> found;
  for (const auto& [key, game] : games_) {
    if (key.first == room && number.value_or(key.second) == key.second) found = game;
  }
  return found;
}

server::GamePage FakeDisk::find_games(const server::GamesQuery& query) {
  before_read();
  server::GamePage page;
  std::int64_t last_id = 0;
  for (std::int64_t id = std::ssize(order_of_games_); id > 0 && !page.next; --id) {
    const auto found = games_.find(order_of_games_[static_cast<std::size_t>(id - 1)]);
    if (found == games_.end() || id >= query.before.value_or(id + 1)) continue;
    const server::StoredGame& game = found->second;
    const bool is_theirs = game.players.x.id == query.player || game.players.o.id == query.player;
    if (query.tournament ? game.tournament != query.tournament : !is_theirs) continue;
    if (query.for_stranger && !game.settings.rules.rated && !game.tournament) continue;
    if (std::ssize(page.games) == query.limit) {
      page.next = last_id;
    } else {
      page.games.push_back(game);
      if (!query.with_moves) page.games.back().moves.clear();
      page.moves += std::ssize(game.moves);
      last_id = id;
    }
  }
  return page;
}

std::optional<server::StoredPlayer> FakeDisk::find_player(const server::TokenHash& key) {
  before_read();
  for (const auto& [id, player] : players_) {
    if (!player.removed && player.key == key) return player;
  }
  return std::nullopt;
}

std::vector<server::StoredPlayer> FakeDisk::find_namesakes(const server::PlayerName& name) {
  before_read();
  std::vector<server::StoredPlayer> found;
  for (const auto& [id, player] : players_) {
    if (!player.removed && player.name.resembles(name)) found.push_back(player);
  }
  return found;
}

server::FoundTournaments FakeDisk::find_tournaments(const server::TournamentKey& key) {
  before_read();
  server::FoundTournaments found;
  for (const auto& [id, tournament] : tournaments_) {
    std::vector<server::TournamentKey> keys{tournament.head.code, tournament.head.organizer};
    std::set<server::PlayerId> entered;
    for (const auto& entrant : tournament.entrants) {
      if (entrant.player) entered.insert(*entrant.player);
    }
    keys.insert(keys.end(), entered.begin(), entered.end());
    if (std::ranges::count(keys, key) == 0) continue;
    found.tournaments.push_back(tournament);
    for (const auto player : entered) found.players.push_back(players_.at(player));
  }
  return found;
}

std::vector<proto::RatedPlayer> FakeDisk::best_players(const server::LeaderboardQuery& query) {
  before_read();
  const auto* filed = query.season ? &filed_.at(static_cast<std::size_t>(*query.season)) : nullptr;
  const WallTime now = filed != nullptr ? filed->second : query.now;
  std::vector<server::StoredPlayer> best;
  for (const auto& [id, player] : filed != nullptr ? filed->first : players_) {
    const server::StoredPlayer& today = players_.at(id);
    const auto ban = bans_.find("@" + today.name.text);
    const bool is_banned = ban != bans_.end() && !ban->second.has_ended(query.now);
    if (!today.removed && !is_banned && player.rated_games() > 0)
      best.emplace_back(player).name = today.name;
  }
  std::ranges::sort(best, {}, [&](const server::StoredPlayer& player) {
    return std::tuple(player.is_provisional(now), -player.rating.value, player.id);
  });
  best.resize(std::min(best.size(), query.limit));
  std::vector<proto::RatedPlayer> shown;
  shown.reserve(best.size());
  for (const server::StoredPlayer& player : best) shown.push_back(player.shown_at(now));
  return shown;
}

void FakeDisk::before_read() const {
  if (reads_fail) throw server::StoreError("the fake disk is unreadable");
}

const server::StoredRoom* FakeDisk::room(const std::string& code) const {
  for (const auto& [id, room] : rooms_) {
    if (room.code == code) return &room;
  }
  return nullptr;
}

}  // namespace connectn::test
