#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <unordered_map>
#include <utility>

namespace connectn::server {

/// Jobs in order of when each should start, at most one for each key.
template <typename Key, typename Job>
class JobQueue {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  void put(Key key, Job job, Moment start_by) {
    remove(key);
    by_key_[key] = jobs_.emplace(start_by, std::pair(key, std::move(job)));
  }

  void remove(Key key) {
    if (const auto found = by_key_.extract(key)) jobs_.erase(found.mapped());
  }

  /// The queue must not be empty.
  std::pair<Key, Job> take_first() {
    auto first = std::move(jobs_.extract(jobs_.begin()).mapped());
    by_key_.erase(first.first);
    return first;
  }

  Moment first_start() const { return jobs_.empty() ? Moment::max() : jobs_.begin()->first; }
  bool empty() const { return jobs_.empty(); }
  std::size_t size() const { return jobs_.size(); }

 private:
  using Jobs = std::multimap<Moment, std::pair<Key, Job>>;

  Jobs jobs_;
  std::unordered_map<Key, typename Jobs::iterator> by_key_;
};

}  // namespace connectn::server
