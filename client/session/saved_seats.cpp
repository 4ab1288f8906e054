#include "client/session/saved_seats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "client/platform/process.hpp"
#include "client/platform/random.hpp"
#include "client/session/invitation.hpp"

namespace connectn::client {
namespace {

constexpr std::chrono::days keep_finished_for{7};

}  // namespace

std::expected<void, std::string> HeldSeat::save() {
  seat_.saved_at = milliseconds_since_1970();
  auto lock = FileLock::write(path_, file_text(seat_));
  if (!lock) return std::unexpected(lock.error());
  lock_ = *std::move(lock);
  return {};
}

void HeldSeat::forget() {
  std::error_code ignored;
  if (lock_) std::filesystem::remove(path_, ignored);
  lock_ = {};
}

std::optional<proto::Server> route_to(const SavedSeat& seat, const proto::Server& asked) {
  const proto::Server& saved = seat.invite.server;
  if (is_same_server(saved, asked)) return saved;
  if (seat.link && is_same_server(*seat.link, asked)) {
    return seat.link->tls || !saved.tls ? *seat.link : saved;
  }
  // A link and a game port of one host cannot be told to be one server, so the old way is taken.
  const bool is_other_way_in = saved.web_path.has_value() != asked.web_path.has_value();
  if (is_other_way_in && is_same_host(saved.host, asked.host)) return saved;
  return std::nullopt;
}

proto::Server with_certificates(proto::Server route, const std::string& given_ca_file) {
  const bool is_general = given_ca_file == environment_variable("CONNECTN_CA").value_or("");
  if (route.ca_file.empty() || (!given_ca_file.empty() && !is_general))
    route.ca_file = given_ca_file;
  return route;
}

SeatStore SeatStore::beside(std::string_view folder_name) const {
  SeatStore store(folder_.parent_path() / folder_name);
  store.web_folder_ = store.pending_folder_ = store.past_folder_ = store.folder_;
  return store;
}

HeldSeat SeatStore::add(SavedSeat seat) const {
  const auto& folder = seat.invite.server.web_path ? web_folder_ : folder_;
  const auto stem = seat.request ? pending_folder_ / "request" : folder / seat.invite.room;
  std::filesystem::path path = fmt::format("{}-{:.12}.json", stem.string(), random_token());
  return {std::move(seat), std::move(path)};
}

SeatSearch SeatStore::take_in_room(const proto::Invite& invite, std::string_view name) const {
  // The server must match too, or a forged invite could fetch the token.
  return take(invite.room, name, [&](const SavedSeat& seat) {
    return seat.invite.room == invite.room && route_to(seat, invite.server);
  });
}

SeatSearch SeatStore::take_by_code(const std::string& room) const {
  return take(room, "", [&](const SavedSeat& seat) { return seat.invite.room == room; });
}

SeatSearch SeatStore::take_latest_unfinished() const {
  return take("", "", [](const SavedSeat& seat) { return !seat.finished; });
}

SeatSearch SeatStore::take_pending(const proto::Server& server,
                                   const proto::Request& request) const {
  return take("", "", [&](const SavedSeat& seat) {
    return seat.request == request && seat.invite.server == server;
  });
}

std::vector<SavedSeat> SeatStore::guest_seats() const {
  std::vector<SavedSeat> seats;
  for (auto& [seat, path] : read_all("")) {
    if (!seat.request && !seat.registered && !seat.unrecorded) seats.push_back(std::move(seat));
  }
  std::ranges::sort(seats, std::greater(), &SavedSeat::saved_at);
  return seats;
}

void SeatStore::note_unrecorded(const SavedSeat& seat) const {
  for (auto& [saved, path] : read_all(seat.invite.room)) {
    const FileLock lock = saved == seat ? FileLock::try_take(path) : FileLock();
    if (!lock) continue;
    saved.finished = saved.unrecorded = true;
    // If it cannot be written, the room is asked for again next time.
    std::ignore = FileLock::write(path, file_text(saved));
  }
}

void SeatStore::put_away_old_games() const {
  const auto cutoff = milliseconds_since_1970() - Millis(keep_finished_for).count();
  for (const auto& path : files("")) {
    const auto seat = read_seat(path);
    if (!seat || !(seat->finished || seat->request) || seat->saved_at >= cutoff) continue;
    FileLock lock = FileLock::try_take(path);
    const bool is_listed = !seat->request && !seat->registered && !seat->unrecorded;
    if (lock && (!is_listed || FileLock::write(past_folder_ / path.filename(), file_text(*seat)))) {
      HeldSeat(*seat, path, std::move(lock)).forget();
    }
  }
}

void SeatStore::forget_registered(const SavedKey& player) const {
  for (const auto& [seat, path] : read_all("")) {
    if (seat.registered && seat.name == player.name && route_to(seat, player.server)) {
      HeldSeat(seat, path, FileLock::try_take(path)).forget();
    }
  }
}

std::vector<std::filesystem::path> SeatStore::files(std::string_view room) const {
  std::vector<std::filesystem::path> paths;
  for (const auto& folder : std::set{folder_, web_folder_, pending_folder_}) {
    for (const auto& path : saved_files_in(folder)) {
      if (path.filename().string().starts_with(room)) paths.push_back(path);
    }
  }
  return paths;
}

std::vector<std::pair<SavedSeat, std::filesystem::path>> SeatStore::read_all(
    std::string_view room) const {
  std::vector<std::filesystem::path> paths = files(room);
  std::ranges::copy(saved_files_in(past_folder_), std::back_inserter(paths));
  std::vector<std::pair<SavedSeat, std::filesystem::path>> seats;
  for (const auto& path : paths) {
    if (auto seat = read_seat(path)) seats.emplace_back(*std::move(seat), path);
  }
  return seats;
}

SeatSearch SeatStore::take(std::string_view room, std::string_view name,
                           const Wanted& wanted) const {
  SeatSearch search;
  std::vector<std::pair<SavedSeat, std::filesystem::path>> candidates;
  for (const auto& path : files(room)) {
    const auto seat = read_seat(path);
    if (seat && wanted(*seat)) candidates.emplace_back(*seat, path);
    if (!seat && seat.error().cause != FileFault::Cause::missing) {
      search.faults.push_back(seat.error());
    }
  }
  std::ranges::sort(candidates, std::greater(), [&](const auto& candidate) {
    return std::pair(candidate.first.name == name, candidate.first.saved_at);
  });
  for (const auto& [seat, path] : candidates) {
    if (auto lock = FileLock::try_take(path)) {
      search.seat.emplace(seat, path, std::move(lock));
      break;
    }
    search.in_use = true;
  }
  return search;
}

}  // namespace connectn::client
