#include "server/core/world/sessions.hpp"

#include <fmt/format.h>

#include <cassert>

namespace connectn::server {

ErrorOr<ConnectionId> Sessions::open(const Address& address, const Limits& limits, TimePoint now) {
  if (at_limit(count(), limits.max_connections)) {
    return refuse(
        proto::ErrorCode::server_full,
        fmt::format("The server has its limit of {} connections. Try again later.", count()));
  }
  const auto quota = quotas_.try_emplace(address).first;
  if (at_limit(quota->second.connections, limits.max_connections_per_address)) {
    return refuse(
        proto::ErrorCode::server_full,
        fmt::format("Your address has its limit of {} connections. Close one and try again.",
                    quota->second.connections));
  }
  if (free_ids_.empty()) {
    sessions_.emplace_back();
    free_ids_.push_back(static_cast<ConnectionId>(sessions_.size() - 1));
  }
  const ConnectionId id = free_ids_.back();
  free_ids_.pop_back();
  sessions_[id] =
      Session{.location = {}, .serial = ++last_serial_, .last_heard = now, .quota = quota};
  ++quota->second.connections;
  return id;
}

void Sessions::release(ConnectionId id) {
  assert(sessions_[id].location.gone);
  sessions_[id].identity = {};
  --sessions_[id].quota->second.connections;
  silence_checks_.erase({sessions_[id].silence_check, id});
  free_ids_.push_back(id);
}

std::vector<ConnectionId> Sessions::all() const {
  std::vector<ConnectionId> ids;
  for (ConnectionId id = 0; id < sessions_.size(); ++id) {
    if (!sessions_[id].location.gone) ids.push_back(id);
  }
  return ids;
}

std::vector<ConnectionId> Sessions::silent(TimePoint since) const {
  std::vector<ConnectionId> ids = all();
  std::erase_if(ids, [&](ConnectionId id) {
    return sessions_[id].location.room != nullptr || sessions_[id].last_heard > since;
  });
  return ids;
}

void Sessions::limit_silence(ConnectionId id, Millis longest) {
  Session& session = sessions_[id];
  silence_checks_.erase({session.silence_check, id});
  session.longest_silence = longest;
  session.silence_check = session.last_heard + longest;
  silence_checks_.emplace(session.silence_check, id);
}

std::vector<ConnectionId> Sessions::take_timed_out(TimePoint now) {
  std::vector<ConnectionId> ids;
  while (next_silence_check() <= now) {
    const ConnectionId id = silence_checks_.extract(silence_checks_.begin()).value().second;
    const Session& session = sessions_[id];
    if (session.last_heard + *session.longest_silence <= now) {
      ids.push_back(id);
    } else {
      limit_silence(id, *session.longest_silence);
    }
  }
  return ids;
}

TimePoint Sessions::next_silence_check() const {
  return silence_checks_.empty() ? TimePoint::max() : silence_checks_.begin()->first;
}

void Sessions::forget_unused_quotas(TimePoint now) {
  std::erase_if(quotas_, [now](const auto& entry) {
    const AddressQuota& quota = entry.second;
    return quota.connections == 0 && quota.rooms == 0 && quota.allowance.is_untouched(now);
  });
}

}  // namespace connectn::server
