#include "tests/simulation/simulation.hpp"

#include "proto/messages/unicode.hpp"
#include "server/store/sqlite_store.hpp"
#include "tests/server/fakes/fake_system.hpp"
#include "tests/simulation/rating_ledger.hpp"
#include "tests/simulation/tournament_ledger.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {
namespace {

using namespace std::chrono_literals;

constexpr int steps_per_seed = 200;
/// One seed in this many also writes to real SQLite, which must end up as the fake disk does.
constexpr int sqlite_odds = 25;

/// A Crash is not a std::exception, so nothing in the server catches it.
struct Crash {};

server::Limits limits_from(Luck& luck) {
  server::Limits limits;
  limits.claim_after = 2s;
  limits.backlog_bytes = 2000;
  limits.backlog_lines = 2;
  limits.ntfy_url = "http://ntfy.example";
  limits.has_channel = true;
  if (luck.one_in(4)) limits.password = Person::password;
  if (luck.one_in(3)) {
    limits.max_requests_per_second = luck.between(0, 4);
    limits.max_connections_per_address = luck.between(2, 4);
    limits.max_games_per_minute = luck.between(2, 6);
    limits.max_rooms = luck.between(2, 6);
    limits.max_rooms_per_address = luck.between(1, 3);
    limits.output_bytes_per_commit = luck.between(1, 2000);
    limits.rooms_due_per_turn = 1;
  }
  return limits;
}

class Simulation {
 public:
  Simulation(std::uint64_t seed, Coverage& coverage, Plant plant)
      : luck_(seed),
        coverage_(coverage),
        limits_(limits_from(luck_)),
        system_(seed),
        store_(disk_, plant),
        tournament_ledger_(coverage) {
    const Person::Likes likes{.ratings = luck_.one_in(3), .tournaments = luck_.one_in(4)};
    for (int k = luck_.between(2, 7); k > 0; --k)
      people_.emplace_back(k, luck_, oracle_, coverage, likes);
    oracle_.checks_announcements =
        plant == Plant::nothing || plant == Plant::challenge_before_commit;
    likes_ratings_ = likes.ratings;
    if (seed % sqlite_odds == 0) folder_.emplace();
    disk_.before_commit = [this] {
      if (may_crash_ && luck_.one_in(150)) throw Crash{};
      if (luck_.one_in(100)) system_.advance(2s);
    };
    disk_.after_commit = [this](const server::Changes& changes) {
      if (sqlite_) sqlite_->commit(changes);
      unchecked_commits_.push_back(changes);
      tournament_ledger_.note(changes, disk_);
      oracle_.announcements.note(changes);
      note_coverage(changes);
      if (may_crash_ && luck_.one_in(150)) throw Crash{};
    };
    restart();
  }

  void run() {
    for (int step = 0; step < steps_per_seed; ++step) {
      try {
        take_step();
        store_.write_late();
      } catch (const Crash&) {
        ++coverage_["crash"];
        restart();
      }
      check_results();
      oracle_.check_against(disk_);
      check_memory_matches_disk();
    }
    if (ledger_.rated_games() > 0)
      coverage_["rated result"] += static_cast<long>(ledger_.rated_games());
    if (store_.is_planted()) return;
    may_crash_ = false;
    disk_.writes_fail = disk_.reads_fail = system_.throw_once = false;
    drain();
    check_all_is_freed();
  }

 private:
  void take_step() {
    for (int k = luck_.between(1, 3); k > 0; --k) luck_.among(people_).act(*server_);
    misfortune();
    let_the_computer_move();
    finish_an_analysis();
    if (luck_.one_in(80)) act_as_the_host();
    if (likes_ratings_ && luck_.one_in(20)) repair_the_ladder();
    // Slow games need a long quiet spell to come to their reminders.
    if (likes_ratings_ && luck_.one_in(100)) system_.advance(19h);
    if (luck_.one_in(10)) return drain();
    if (!luck_.one_in(8)) server_->turn();
    for (Person& person : people_) person.listen(false);
  }

  void misfortune() {
    static constexpr auto waits = std::to_array<Millis>({3s, 3s, 3s, 11min, 2h, 19h, 8 * 24h});
    system_.advance(luck_.one_in(40) ? luck_.among(waits) : Millis(luck_.between(0, 200)));
    disk_.writes_fail = disk_.writes_fail ? !luck_.one_in(3) : luck_.one_in(30);
    disk_.reads_fail = luck_.one_in(50);
    // A fault excuses some checks, and so could hide a planted bug from the one that is to find it.
    if (luck_.one_in(400) && !store_.is_planted()) {
      system_.throw_once = true;
      oracle_.fault_was_planted = true;
    }
    if (luck_.one_in(150)) throw Crash{};
  }

  /// Moves come late, and sometimes for a task that has since been cancelled.
  void let_the_computer_move() {
    if (late_move_) server_->service().search_ended(*std::exchange(late_move_, {}));
    auto& tasks = server_->bot_tasks();
    if (tasks.empty() || luck_.one_in(2)) return;
    const auto [room, task] = luck_.among(tasks);
    int column = luck_.between(0, task.board.shape().cols - 1);
    while (!task.board.is_open(column)) column = (column + 1) % task.board.shape().cols;
    late_move_ = {task.room, task.revision, column};
    if (task.swap == SwapState::open && luck_.one_in(2)) late_move_->column.reset();
    tasks.erase(room);
  }

  void finish_an_analysis() {
    auto& tasks = server_->analyses();
    if (tasks.empty() || !luck_.one_in(10)) return;
    const auto [connection, task] = luck_.among(tasks);
    server_->service().search_ended(server::input::AnalysisDone{
        connection, task.serial, proto::Analysis{task.board.shape(), task.board.moves()}});
    tasks.erase(connection);
  }

  void act_as_the_host() {
    using enum server::AdminCommand::Kind;
    const std::string player = "@" + Person::name_of(luck_.between(1, 7));
    const std::string room = oracle_.rooms().empty() ? "" : oracle_.rooms().back();
    const std::array<server::AdminCommand, 9> commands{{{close, room},
                                                        {kick, std::to_string(luck_.between(1, 9))},
                                                        {ban, player, "Rude.", 2s},
                                                        {ban, "192.0.2.1", "", 1s},
                                                        {unban, player},
                                                        {say, "", "Hello."},
                                                        {reset_key, player},
                                                        {remove_player, player},
                                                        {connections}}};
    server_->service().administer(luck_.among(commands), [this](const server::AdminReply& reply) {
      if (reply.key.empty()) return;
      oracle_.grant_token(reply.key, 0);
      oracle_.key_was_reset = true;
    });
  }

  void repair_the_ladder() {
    using Kind = server::AdminCommand::Kind;
    const std::string name = Person::name_of(luck_.between(1, 4));
    const std::string shouted = proto::ascii_upper(name);
    std::vector<server::AdminCommand> commands{
        {Kind::rename, "@" + name, shouted},
        {Kind::rename, "@" + shouted, name},
        {Kind::new_season, "", "Season " + std::to_string(luck_.between(1, 2))}};
    if (luck_.one_in(3))
      commands.push_back({.kind = Kind::remove_player, .subject = "@" + name, .voids_games = true});
    for (const auto& [key, game] : disk_.games()) {
      if (game.end.ratings)
        commands.push_back({.kind = Kind::void_game, .subject = key.first, .game = key.second});
    }
    server_->service().administer(luck_.among(commands),
                                  [](const server::AdminReply& /*reply*/) {});
  }

  void note_coverage(const server::Changes& committed) {
    if (committed.filed_season) ++coverage_["new season"];
    if (!committed.renamed.empty()) ++coverage_["rename"];
    if (!committed.voided.empty()) ++coverage_["void"];
  }

  void check_results() {
    for (const server::Changes& changes : std::exchange(unchecked_commits_, {}))
      ledger_.count(changes);
    ledger_.check_against(disk_);
    tournament_ledger_.check(oracle_);
  }

  /// Runs until nothing is under way, at which point nobody may be waiting for a reply.
  void drain() {
    for (bool busy = true; busy;) {
      server_->settle();
      busy = false;
      for (Person& person : people_) busy = person.listen(true) || busy;
    }
    for (const Person& person : people_) person.check_all_answered();
  }

  void restart() {
    // What had left the server before it died still arrives.
    for (Person& person : people_) {
      person.listen(true);
      person.lose_link();
    }
    late_move_.reset();
    server_.emplace(limits_, system_, store_);
    server_->on_notification = [this](const server::Notification& notification) {
      if (oracle_.checks_announcements) oracle_.announcements.check(notification);
      const auto* push = std::get_if<server::Push>(&notification);
      ++coverage_[push != nullptr && push->kind
                      ? "push: " + std::string(proto::enum_name(*push->kind))
                      : "other notification"];
    };
    if (!folder_) return;
    sqlite_.reset();
    sqlite_ = server::open_sqlite_store({folder_->file("db"), server::Sync::normal, 5});
    check_sqlite_matches_disk();
  }

  void check_sqlite_matches_disk() {
    const server::StartupState real = sqlite_->load();
    const server::StartupState fake = disk_.load();
    require(real.rooms == fake.rooms, "SQLite holds the rooms it was given");
    require(real.bans == fake.bans && real.last_player_id == fake.last_player_id,
            "SQLite holds the bans and ids it was given");
    require(real.tournaments == fake.tournaments, "SQLite holds the tournaments it was given");
    disk_.reads_fail = false;
    const server::LeaderboardQuery everybody{system_.wall_time(), 100};
    require(sqlite_->best_players(everybody) == disk_.best_players(everybody),
            "SQLite holds the players it was given");
    require(real.seasons == fake.seasons, "SQLite holds the seasons it was given");
    for (int season = 0; season < std::ssize(fake.seasons); ++season) {
      require(sqlite_->best_players({everybody.now, 100, season}) ==
                  disk_.best_players({everybody.now, 100, season}),
              "SQLite holds the filed leaderboards");
    }
    for (const auto& [id, player] : disk_.players()) {
      const server::GamesQuery query{.player = id, .for_stranger = id % 2 == 0, .limit = 2};
      require(sqlite_->find_games(query).games == disk_.find_games(query).games,
              "SQLite lists a player's games", player.name.text);
      require(sqlite_->find_namesakes(player.name) == disk_.find_namesakes(player.name),
              "SQLite finds a player by name", player.name.text);
      require(sqlite_->find_tournaments(id).tournaments == disk_.find_tournaments(id).tournaments,
              "SQLite finds a player's tournaments", player.name.text);
    }
    for (const auto& [id, tournament] : disk_.tournaments()) {
      const server::GamesQuery query{.limit = 3, .tournament = id, .with_moves = id % 2 == 0};
      require(sqlite_->find_games(query).games == disk_.find_games(query).games,
              "SQLite lists a tournament's games");
      const server::FoundTournaments found = sqlite_->find_tournaments(tournament.head.code);
      require(found.tournaments == std::vector{tournament} &&
                  found.players == disk_.find_tournaments(tournament.head.code).players,
              "SQLite finds a tournament by its code");
    }
    for (const auto& [key, game] : disk_.games()) {
      require(sqlite_->find_game(key.first, key.second) == game,
              "SQLite holds the games it was given");
    }
  }

  bool is_as_stored(const server::Room& room, const server::StoredRoom& stored) const {
    server::StoredRoom held = room.stored({}, {});
    if (room.is_slow()) {
      // A restart charges the time since then, and stores that only later.
      held.time_left_at = stored.time_left_at;
      held.game.time_left = stored.game.time_left;
    }
    if (held.challenge && stored.challenge)
      held.challenge->expires_at = stored.challenge->expires_at;
    return held == stored && std::ranges::all_of(both_seats, [&](Seat seat) {
             const auto& taken = room.seat_state(seat);
             return !taken || !taken->player ||
                    *taken->player == disk_.players().at(taken->player->id);
           });
  }

  void check_memory_matches_disk() {
    const server::World& world = server_->service().world();
    int found = 0;
    for (const auto& [id, stored] : disk_.rooms()) {
      const server::Room* room = world.find(stored.code);
      found += room != nullptr ? 1 : 0;
      require(room != nullptr ? is_as_stored(*room, stored) : oracle_.fault_was_planted,
              "between turns, a room is as it is stored", stored.code);
    }
    require(found == world.room_count(), "no room exists that is not stored");
    require(world.seasons() == disk_.seasons(),
            "between turns, the seasons are as they are stored");
    TournamentLedger::check_memory_matches(world, disk_);
  }

  /// This checks once without a restart, which would hide a leak, and once after one, which brings
  /// back the rooms that were quarantined.
  void check_all_is_freed() {
    for (Person& person : people_) person.lose_link();
    server_->break_every_wire();
    expire();
    restart();
    expire();
    require(disk_.rooms().empty(), "expired rooms leave the store");
    for (const auto& [id, tournament] : disk_.tournaments()) {
      require(tournament.head.status != proto::TournamentStatus::running, "every tournament ends");
    }
    for (const std::string& code : oracle_.tournaments()) {
      require(disk_.has_tournament(code), "no tournament is lost", code);
    }
    check_results();
    oracle_.check_against(disk_);
  }

  void expire() {
    // A game with a day for each move reaches its reminder before its flag falls.
    server_->settle();
    system_.advance(19h);
    // Each round ends one game of every entrant.
    const int rounds = disk_.tournaments().empty() ? 4 : 30;
    for (int round = 0; round < rounds; ++round) {
      server_->settle();
      system_.advance(8 * 24h);
    }
    server_->settle();
    const server::World& world = server_->service().world();
    require(world.room_count() == 0 && world.lobby().size() == 0 && !world.room_deadlines().next(),
            "rooms are freed after expiry");
    require(world.tournaments().size() == 0 || oracle_.fault_was_planted,
            "tournaments leave memory");
    require(world.sessions().count() == 0 && world.sessions().quota_count() == 0,
            "sessions and addresses are freed");
    require(server_->connections().empty() && server_->bot_tasks().empty() &&
                server_->analyses().empty(),
            "connections and searches are freed");
  }

  Luck luck_;
  Coverage& coverage_;
  server::Limits limits_;
  FakeSystem system_;
  FakeDisk disk_;
  PlantedStore store_;
  std::optional<TempFolder> folder_;
  std::unique_ptr<server::Store> sqlite_;
  std::optional<FakeServer> server_;
  Oracle oracle_;
  RatingLedger ledger_;
  TournamentLedger tournament_ledger_;
  std::vector<server::Changes> unchecked_commits_;
  std::vector<Person> people_;
  std::optional<server::input::BotMove> late_move_;
  bool likes_ratings_ = false;
  bool may_crash_ = true;
};

}  // namespace

void simulate(std::uint64_t seed, Coverage& coverage, Plant plant) {
  Simulation(seed, coverage, plant).run();
}

}  // namespace connectn::test
