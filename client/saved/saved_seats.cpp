#include "client/saved/saved_seats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "client/platform/system/process.hpp"
#include "client/platform/system/random.hpp"
#include "client/saved/old_seat_folders.hpp"

namespace connectn::client {
namespace {

/// A seat's file name begins with its room's code. An unanswered request has no room, so its file
/// name begins with this.
constexpr std::string_view request_stem = "request";

bool is_seat_of(const SavedSeat& seat, const SavedKey& player) {
  const bool is_there =
      route_to(seat, player.server) && (!seat.server_id || seat.server_id == player.server_id);
  return seat.registered && seat.name == player.name && is_there;
}

}  // namespace

std::vector<SavedSeat> unknown_seats_to_ask_about(std::vector<SavedSeat> seats, std::int64_t now) {
  constexpr int most_in_turn = 3;
  constexpr std::int64_t pause = Millis(std::chrono::minutes(10)).count();
  const auto server_of = [](const SavedSeat& seat) {
    return seat.invite.server.text() + ' ' + seat.server_id.value_or("");
  };
  std::erase_if(seats, [](const SavedSeat& seat) { return !seat.unknown_to_server; });
  std::ranges::sort(seats, std::greater(), &SavedSeat::saved_at);

  std::vector<SavedSeat> chosen;
  std::vector<SavedSeat> others;
  std::map<std::string, int> asked_in_turn;
  for (SavedSeat& seat : seats) {
    const bool is_latest = asked_in_turn.emplace(server_of(seat), 0).second;
    (is_latest ? chosen : others).push_back(std::move(seat));
  }
  std::ranges::stable_sort(others, {}, &SavedSeat::asked_at);
  for (SavedSeat& seat : others) {
    // The wall clock may have been set back since.
    const bool has_rested = std::abs(now - seat.asked_at) >= pause;
    if (has_rested && ++asked_in_turn[server_of(seat)] <= most_in_turn) {
      chosen.push_back(std::move(seat));
    }
  }
  return chosen;
}

std::expected<void, std::string> HeldSeat::save() {
  seat_.saved_at = milliseconds_since_1970();
  return rewrite();
}

std::expected<void, std::string> HeldSeat::rewrite() {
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

bool is_saved_for(const SavedSeat& seat, const proto::Server& address) {
  return is_same_server(seat.invite.server, address) ||
         (seat.link && is_same_server(*seat.link, address));
}

std::optional<proto::Server> route_to(const SavedSeat& seat, const proto::Server& asked) {
  proto::Server saved = seat.invite.server;
  if (asked.is_encrypted() || seat.encrypted) {
    saved.plain_tcp = false;
  } else if (asked.plain_tcp && saved.uses_starttls()) {
    saved.plain_tcp = true;
  }
  if (is_same_server(saved, asked)) return saved;
  if (seat.link && is_same_server(*seat.link, asked)) {
    return seat.link->tls || !saved.is_encrypted() ? *seat.link : saved;
  }
  // Nothing proves that a link and a game port of one host are the same server, so the token goes
  // to the saved address.
  const bool is_other_kind_of_address = saved.web_path.has_value() != asked.web_path.has_value();
  if (is_other_kind_of_address && is_same_host(saved.host, asked.host)) return saved;
  return std::nullopt;
}

proto::Server with_certificates(proto::Server route, const std::string& given_ca_file) {
  const bool is_general = given_ca_file == environment_variable("CONNECTN_CA").value_or("");
  if (route.ca_file.empty() || (!given_ca_file.empty() && !is_general))
    route.ca_file = given_ca_file;
  return route;
}

SeatStore::SeatStore(const std::filesystem::path& folder)
    : folder_(folder), unmoved_files_(move_in_old_seat_folders(folder)) {}

SeatStore SeatStore::beside(std::string_view folder_name) const {
  SeatStore store;
  store.folder_ = folder_.parent_path() / folder_name;
  return store;
}

bool SeatStore::is_hidden(const SavedSeat& seat) const {
  return std::ranges::any_of(contacts_, [&](const Contact& contact) {
    return is_saved_for(seat, contact) && !contact.may_get(seat);
  });
}

HeldSeat SeatStore::add(SavedSeat seat) const {
  const std::string_view stem = seat.request ? request_stem : seat.invite.room;
  std::filesystem::path path = folder_ / fmt::format("{}-{:.12}.json", stem, random_token());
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

SeatSearch SeatStore::take_pending(const proto::Server& server,
                                   const proto::Request& request) const {
  return take(request_stem, "", [&](const SavedSeat& seat) {
    return seat.request == request && is_saved_for(seat, server);
  });
}

std::vector<SavedSeat> SeatStore::unfinished_seats() const {
  std::vector<SavedSeat> seats;
  for (auto& [seat, path] : read_all("").seats) {
    if (!seat.finished) seats.push_back(std::move(seat));
  }
  return seats;
}

std::vector<SavedSeat> SeatStore::guest_seats() const {
  std::vector<SavedSeat> seats;
  for (auto& [seat, path] : read_all("").seats) {
    if (!seat.request && !seat.registered) seats.push_back(std::move(seat));
  }
  std::ranges::sort(seats, std::greater(), &SavedSeat::saved_at);
  return seats;
}

void SeatStore::update(const SavedSeat& seat, const SavedSeat& changed) const {
  if (changed == seat) return;
  for (const auto& [saved, path] : read_all(seat.invite.room).seats) {
    const FileLock lock = saved == seat ? FileLock::try_take(path) : FileLock();
    // If the file cannot be written, the server gives the same answer next time.
    if (lock) std::ignore = FileLock::write(path, file_text(changed));
  }
}

void SeatStore::forget_registered(const SavedKey& player) const {
  for (const auto& [seat, path] : read_all("").seats) {
    if (is_seat_of(seat, player)) HeldSeat(seat, path, FileLock::try_take(path)).forget();
  }
}

void SeatStore::rename_registered(const SavedKey& player, const std::string& new_name) const {
  for (const auto& [seat, path] : read_all("").seats) {
    if (!is_seat_of(seat, player)) continue;
    SavedSeat renamed = seat;
    renamed.name = new_name;
    update(seat, renamed);
  }
}

SeatStore::Listing SeatStore::read_all(std::string_view room) const {
  Listing listing{.faults = unmoved_files_};
  for (const auto& path : saved_files_in(folder_)) {
    if (!path.filename().string().starts_with(room)) continue;
    if (auto seat = read_seat(path)) {
      listing.seats.emplace_back(*std::move(seat), path);
    } else if (seat.error().cause != FileFault::Cause::missing) {
      listing.faults.push_back(seat.error());
    }
  }
  return listing;
}

SeatSearch SeatStore::take(std::string_view room, std::string_view name,
                           const Wanted& wanted) const {
  auto [candidates, faults] = read_all(room);
  SeatSearch search{.faults = std::move(faults)};
  std::erase_if(candidates, [&](const auto& candidate) { return !wanted(candidate.first); });
  std::ranges::sort(candidates, std::greater(), [&](const auto& candidate) {
    const SavedSeat& seat = candidate.first;
    return std::tuple(!seat.unknown_to_server, !name.empty() && seat.name == name, seat.saved_at);
  });
  for (const auto& [seat, path] : candidates) {
    if (is_hidden(seat)) {
      if (!search.hidden) search.hidden = seat;
      continue;
    }
    if (auto lock = FileLock::try_take(path)) {
      search.seat.emplace(seat, path, std::move(lock));
      break;
    }
    search.in_use = true;
  }
  return search;
}

}  // namespace connectn::client
