#include "server/service/metrics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "server/service/log.hpp"

namespace connectn::server {
namespace {

/// One metric: its heading, then its samples.
class Family {
 public:
  Family(std::string& page, std::string_view name, std::string_view type, std::string_view help)
      : page_(page), name_(name) {
    page_ += fmt::format("# HELP connectn_{0} {1}\n# TYPE connectn_{0} {2}\n", name, help, type);
  }

  template <typename Value>
  void sample(Value value, std::string_view suffix = "") {
    page_ += fmt::format("connectn_{}{} {}\n", name_, suffix, value);
  }

  template <typename Values>
  void by(std::string_view label, std::span<const std::string_view> names, const Values& values) {
    for (std::size_t k = 0; k < values.size(); ++k) {
      sample(values[k], fmt::format(R"({{{}="{}"}})", label, names[k]));
    }
  }

 private:
  std::string& page_;
  std::string_view name_;
};

void render_deliveries(std::string& page, const CountsByReceiver& deliveries) {
  const auto add = [&](std::string_view name, std::string_view type, std::string_view help,
                       std::atomic<std::uint64_t> DeliveryCounts::* count) {
    std::array<std::uint64_t, receiver_names.size()> values{};
    std::ranges::transform(deliveries, values.begin(), count);
    Family(page, name, type, help).by("receiver", receiver_names, values);
  };
  add("notifications_sent_total", "counter", "Messages that the receiver took.",
      &DeliveryCounts::sent);
  add("notifications_failed_total", "counter", "Messages that were refused or ran out of tries.",
      &DeliveryCounts::failed);
  add("notifications_dropped_total", "counter", "Messages lost to a full queue or a long wait.",
      &DeliveryCounts::dropped);
  add("notifications_retried_total", "counter", "Failed tries that were not a message's last.",
      &DeliveryCounts::retried);
  add("notifications_waiting", "gauge", "Messages in the queue.", &DeliveryCounts::waiting);
}

}  // namespace

void Metrics::add(const TurnStats& stats) {
  moves_ += stats.moves;
  for (const proto::ErrorCode code : stats.errors) count_error(code);
  for (const EndReason reason : stats.endings) ++games_[std::to_underlying(reason)];
}

void Metrics::count_commit(std::chrono::duration<double> took, bool worked) {
  ++commits_;
  if (!worked) ++failed_commits_;
  commit_seconds_ += took.count();
  for (std::size_t k = 0; k < commit_bounds.size(); ++k) {
    if (took.count() <= commit_bounds[k]) ++commits_within_[k];
  }
}

std::string Metrics::render(const World& world, bool storage_works,
                            const CountsByReceiver& deliveries) const {
  std::string page;
  Family(page, "moves_total", "counter", "Moves played and stored.").sample(moves_);
  Family(page, "connections", "gauge", "Open connections.").sample(world.sessions().count());
  Family(page, "rooms", "gauge", "Open rooms, by status.")
      .by("status", proto::enum_names<Status>,
          std::array{world.room_count(Status::waiting), world.room_count(Status::playing),
                     world.room_count(Status::over)});
  Family(page, "tournaments", "gauge", "Tournaments in memory.").sample(world.tournaments().size());
  Family(page, "games_total", "counter", "Finished games, by result.")
      .by("result", proto::enum_names<EndReason>, games_);
  Family(page, "errors_total", "counter", "Errors sent to clients, by code.")
      .by("code", proto::enum_names<proto::ErrorCode>, errors_);
  Family(page, "disconnects_total", "counter", "Ended connections, by reason.")
      .by("reason", close_reason_names, disconnects_);
  Family(page, "storage_up", "gauge", "1 while writes work, else 0.").sample(storage_works ? 1 : 0);
  Family(page, "commit_failures_total", "counter", "Commits that failed.").sample(failed_commits_);
  Family(page, "log_lines_dropped_total", "counter", "Lines that the log was too slow to take.")
      .sample(log::dropped_lines());
  render_deliveries(page, deliveries);

  Family commits(page, "commit_duration_seconds", "histogram", "Time taken by each commit.");
  for (std::size_t k = 0; k < commit_bounds.size(); ++k) {
    commits.sample(commits_within_[k], fmt::format(R"(_bucket{{le="{}"}})", commit_bounds[k]));
  }
  commits.sample(commits_, R"(_bucket{le="+Inf"})");
  commits.sample(commit_seconds_, "_sum");
  commits.sample(commits_, "_count");
  return page;
}

}  // namespace connectn::server
