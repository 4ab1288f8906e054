#include "client/ladder/alert_watch.hpp"

#include <algorithm>
#include <chrono>
#include <memory>

namespace connectn::client {
namespace {

constexpr std::size_t most_kept_alerts = 20;

/// A seat is followed for this long after its game, as a slow game's rematch may begin while the
/// player is away.
constexpr Millis time_for_rematch = std::chrono::days(7);

bool is_worth_following(const SavedSeat& seat) {
  if (seat.unknown_to_server) return false;
  return !seat.finished || milliseconds_since_1970() - seat.saved_at < time_for_rematch.count();
}

}  // namespace

bool may_have_other_games(const Services& services, const std::string& room) {
  const auto is_other_game = [&](const SavedSeat& seat) {
    return seat.invite.room != room && is_worth_following(seat);
  };
  return !services.credentials.keys().all().empty() ||
         std::ranges::any_of(services.seats.guest_seats(), is_other_game);
}

AlertWatch::AlertWatch(const Services& services, std::string ca_file,
                       std::optional<proto::Server> only)
    : services_(services), ca_file_(std::move(ca_file)), only_(std::move(only)) {
  read_saved_files();
}

std::vector<SavedAtServer> AlertWatch::saved_at_servers() const {
  std::vector<SavedAtServer> servers;
  const auto at = [&](const proto::Server& server) -> SavedAtServer& {
    const auto known = std::ranges::find_if(
        servers, [&](const SavedAtServer& it) { return is_same_way(it.server, server); });
    if (known != servers.end()) return *known;
    return servers.emplace_back(with_certificates(server, ca_file_));
  };
  for (const SavedKey& key : services_.credentials.keys().all()) {
    if (!only_ || is_key_for(key, *only_)) at(key.server).keys.push_back(key.key);
  }
  std::vector<SavedSeat> seats = services_.seats.guest_seats();
  // If there are more seats than a request takes, the finished ones are left out.
  std::ranges::stable_partition(seats, [](const SavedSeat& seat) { return !seat.finished; });
  for (const SavedSeat& seat : seats) {
    if (!is_worth_following(seat) || (only_ && !route_to(seat, *only_))) continue;
    at(seat.invite.server).seats.push_back(seat);
  }
  return servers;
}

void AlertWatch::read_saved_files() {
  std::vector<SavedAtServer> servers = saved_at_servers();
  sources_.remove_if([&](const AlertSource& source) {
    const auto is_followed = [&](const SavedAtServer& it) { return it.is_same_as(source.saved()); };
    return std::erase_if(servers, is_followed) == 0;
  });
  for (SavedAtServer& saved : servers) {
    sources_.emplace_back(services_, std::move(saved),
                          AlertSource::Handlers{[this](const proto::Alert& it) { note(it); },
                                                [this] { ++endings_; }});
    patience_ = services_.scheduler.after(patience, [this] { patience_.reset(); });
  }
}

Subscription AlertWatch::keep_reading_saved_files() {
  const auto timer = std::make_shared<Subscription>();
  read_files_later(timer);
  return timer;
}

void AlertWatch::read_files_later(const std::weak_ptr<Subscription>& timer) {
  *timer.lock() = services_.scheduler.after(read_files_every, [this, timer] {
    read_saved_files();
    read_files_later(timer);
  });
}

void AlertWatch::note(const proto::Alert& alert) {
  // A server that is saved under two addresses sends each alert twice.
  if (std::ranges::count(alerts_, alert) > 0) return;
  if (alerts_.size() == most_kept_alerts) alerts_.erase(alerts_.begin());
  alerts_.push_back(alert);
}

bool AlertWatch::has_settled() const {
  return !patience_ ||
         std::ranges::count(sources_, AlertSource::Stage::connecting, &AlertSource::stage) == 0;
}

std::vector<GameSummary> AlertWatch::open_games() const {
  std::vector<GameSummary> games;
  for (const AlertSource& source : sources_) {
    for (GameSummary& game : source.open_games()) {
      const auto is_this_game = [&](const GameSummary& other) { return other.is_same_as(game); };
      if (std::ranges::none_of(games, is_this_game)) games.push_back(std::move(game));
    }
  }
  return in_list_order(std::move(games));
}

std::vector<GameSummary> AlertWatch::waiting_games() const {
  std::vector<GameSummary> games = open_games();
  std::erase_if(games, [](const GameSummary& game) { return !game.waits_for_me(); });
  return games;
}

std::vector<GameSummary> AlertWatch::waiting_games_after(const std::string& room) const {
  const auto is_here = [&](const GameSummary& game) { return game.invite.room == room; };
  std::vector<GameSummary> games = waiting_games();
  std::ranges::rotate(games, std::ranges::find_if(games, is_here));
  std::erase_if(games, is_here);
  return games;
}

std::vector<GameSummary> AlertWatch::brought_up_to_date(std::vector<GameSummary> games) const {
  std::vector<GameSummary> current = open_games();
  std::erase_if(games, [&](const GameSummary& game) {
    const auto follows_its_server = [&](const AlertSource& source) {
      return source.stage() == AlertSource::Stage::following &&
             is_same_way(source.link().address(), game.invite.server);
    };
    const auto is_this_game = [&](const GameSummary& other) { return other.is_same_as(game); };
    return game.status != Status::over && (std::ranges::any_of(sources_, follows_its_server) ||
                                           std::ranges::any_of(current, is_this_game));
  });
  current.insert(current.end(), games.begin(), games.end());
  return in_list_order(std::move(current));
}

}  // namespace connectn::client
