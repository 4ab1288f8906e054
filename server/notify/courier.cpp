#include "server/notify/courier.hpp"

#include "server/notify/http_client.hpp"

namespace connectn::server::notify {
namespace {

/// One connection carries a whole burst. It is not kept idle for longer than this, because a
/// request on a connection that the receiver has just closed looks like one that went unanswered.
constexpr Millis longest_idle_connection = std::chrono::seconds(1);

/// A lack of threads or descriptors is thrown, and passes as a failed connection does.
PostResult try_to_post(HttpClient& client, const std::string& json) {
  try {
    return client.post(json);
  } catch (const std::exception& error) {
    client.hang_up();
    return std::unexpected(NoAnswer{NoAnswer::Step::connection, error.what()});
  }
}

}  // namespace

Courier::Courier(Receiver receiver, const ReceiverUrl& url, const DeliveryPolicy& policy,
                 DeliveryCounts& counts)
    : policy_(policy),
      counts_(counts),
      log_(receiver, url),
      client_(std::make_unique<HttpClient>(url, policy.timeout, stop_.get_token())),
      thread_([this] {
        while (const auto parcel = take_next()) deliver(*parcel);
      }) {}

Courier::~Courier() {
  stop_.request_stop();
  thread_.join();
  if (counts_.waiting > 0) log_.abandoned(counts_.waiting);
}

void Courier::send(std::string json) {
  std::unique_lock lock(mutex_);
  queue_.push_back({std::move(json), Clock::now() + policy_.lifetime});
  ++counts_.waiting;
  changed_.notify_all();
  if (queue_.size() <= policy_.queue_length) return;
  queue_.pop_front();
  lock.unlock();
  log_.dropped("its queue is full");
  settle(counts_.dropped);
}

void Courier::wait_until_idle(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, deadline, [this] { return counts_.waiting == 0; });
}

std::optional<Courier::Parcel> Courier::take_next() {
  const auto has_work = [this] { return !queue_.empty(); };
  std::unique_lock lock(mutex_);
  if (!changed_.wait_for(lock, stop_.get_token(), longest_idle_connection, has_work)) {
    client_->hang_up();
    changed_.wait(lock, stop_.get_token(), has_work);
  }
  if (stop_.stop_requested()) return std::nullopt;
  Parcel parcel = std::move(queue_.front());
  queue_.pop_front();
  return parcel;
}

void Courier::deliver(const Parcel& parcel) {
  Tries tries(policy_);
  while (Clock::now() < parcel.stale_at) {
    const PostResult result = try_to_post(*client_, parcel.json);
    const Tries::Next next = tries.after(result);
    if (is_delivered(result)) {
      log_.delivered();
      settle(counts_.sent);
    } else if (!stop_.stop_requested()) {
      client_->hang_up();
      log_.failed(result, next.try_again);
      if (next.try_again) {
        ++counts_.retried;
      } else {
        settle(counts_.failed);
      }
    }
    pause_for(next.pause);
    if (!next.try_again || stop_.stop_requested()) return;
  }
  log_.dropped("they have waited for too long");
  settle(counts_.dropped);
}

void Courier::pause_for(Millis pause) {
  if (pause == Millis::zero()) return;
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop_.get_token(), pause, [] { return false; });
}

void Courier::settle(std::atomic<std::uint64_t>& outcome) {
  const std::lock_guard lock(mutex_);
  ++outcome;
  --counts_.waiting;
  changed_.notify_all();
}

}  // namespace connectn::server::notify
