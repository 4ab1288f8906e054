#include "client/session/saved_seats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "client/platform/random.hpp"
#include "client/session/invitation.hpp"

namespace connectn::client {
namespace {

constexpr std::chrono::days keep_finished_for{7};

std::int64_t milliseconds_since_1970(std::chrono::system_clock::time_point time) {
  return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

}  // namespace

std::expected<void, std::string> HeldSeat::save() {
  seat_.saved_at = milliseconds_since_1970(std::chrono::system_clock::now());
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

HeldSeat SeatStore::add(SavedSeat seat) const {
  auto path = folder_ / fmt::format("{}-{:.12}.json", seat.invite.room, random_token());
  return {std::move(seat), std::move(path)};
}

SeatSearch SeatStore::take_in_room(const proto::Invite& invite, std::string_view name) const {
  // The server must match too, or a forged invite could fetch the token.
  return take(invite.room, name, [&](const SavedSeat& seat) {
    return seat.invite.room == invite.room && is_same_server(seat.invite.server, invite.server);
  });
}

SeatSearch SeatStore::take_latest_unfinished() const {
  return take("", "", [](const SavedSeat& seat) { return !seat.finished; });
}

void SeatStore::forget_old_games() const {
  const auto cutoff = milliseconds_since_1970(std::chrono::system_clock::now() - keep_finished_for);
  for (const auto& path : files("")) {
    const auto seat = read_seat(path);
    if (seat && seat->finished && seat->saved_at < cutoff) {
      HeldSeat(*seat, path, FileLock::try_take(path)).forget();
    }
  }
}

std::vector<std::filesystem::path> SeatStore::files(std::string_view room) const {
  std::vector<std::filesystem::path> paths;
  std::error_code no_folder_yet;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder_yet)) {
    const auto& path = entry.path();
    if (path.extension() == ".json" && path.filename().string().starts_with(room)) {
      paths.push_back(path);
    }
  }
  return paths;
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
