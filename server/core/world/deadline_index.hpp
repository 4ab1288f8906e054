#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "common/game/time.hpp"

namespace connectn::server {

/// The earlier of two deadlines, either of which may be none.
inline std::optional<TimePoint> earlier(std::optional<TimePoint> a, std::optional<TimePoint> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

/// Rooms or tournaments, or anything else with an `id()`, in the order of their deadlines.
template <typename Entity>
class DeadlineIndex {
 public:
  /// Lists an entity under `deadline`. `listed` is a member of the entity, and says under which
  /// moment the entity is listed now. If a deadline only moves later, the entry stays where it was
  /// and is looked at again when that moment comes. Most moves therefore leave the index alone.
  void update(Entity& entity, std::optional<TimePoint>& listed, std::optional<TimePoint> deadline,
              TimePoint now) {
    if (listed && deadline && *listed > now && *listed <= *deadline) return;
    if (listed) entities_.erase({*listed, entity.id()});
    listed.reset();
    if (deadline) entities_.emplace(std::pair(*deadline, entity.id()), &entity);
    listed = deadline;
  }

  /// Up to `most` of the entities that are listed at or before `now`, earliest first.
  std::vector<const Entity*> due(TimePoint now, std::size_t most) const {
    std::vector<const Entity*> found;
    for (const auto& [key, entity] : entities_) {
      if (key.first > now || found.size() == most) break;
      found.push_back(entity);
    }
    return found;
  }

  std::vector<const Entity*> all() const { return due(TimePoint::max(), entities_.size()); }

  std::optional<TimePoint> next() const {
    if (entities_.empty()) return std::nullopt;
    return entities_.begin()->first.first;
  }

 private:
  std::map<std::pair<TimePoint, std::int64_t>, Entity*> entities_;
};

}  // namespace connectn::server
