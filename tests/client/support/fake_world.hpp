#pragma once

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "client/platform/console/console.hpp"
#include "client/platform/network/network.hpp"
#include "client/platform/system/scheduler.hpp"
#include "proto/json/codec.hpp"

/// Stand-ins for the clock, the network and the console. They need no test framework, so the
/// fuzzer uses them too.
namespace connectn::client::test {

/// Time stands still until it is told to pass.
class FakeScheduler final : public Scheduler {
 public:
  TimePoint now() const override { return now_; }

  Subscription after(Millis delay, std::function<void()> work) override {
    auto held = std::make_shared<std::function<void()>>(std::move(work));
    timers_.emplace(now_ + delay, held);
    return held;
  }

  void post(std::function<void()> work) override {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(work));
    arrived_.notify_one();
  }

  void pass(Millis time) {
    const TimePoint until = now_ + time;
    while (!timers_.empty() && timers_.begin()->first <= until) {
      const auto due = timers_.extract(timers_.begin());
      now_ = std::max(now_, due.key());
      if (const auto work = due.mapped().lock()) (*work)();
    }
    now_ = until;
  }

  /// Waits, in real time, for a background search to hand in its result.
  void run_next_posted() {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait_for(lock, std::chrono::seconds(90), [&] { return !posted_.empty(); })) {
      throw std::runtime_error("Nothing was posted.");
    }
    const auto work = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    work();
  }

 private:
  TimePoint now_{std::chrono::hours(1)};
  std::multimap<TimePoint, std::weak_ptr<std::function<void()>>> timers_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::function<void()>> posted_;
};

inline const std::string example_id = "5e1f0a7c3b9d48e2a6c4d8b07f192e35";

/// The greeting of today's server, with `example_id`. `setting` is a feature that depends on the
/// host's flags, such as "password".
inline proto::Welcome welcome(std::optional<proto::WebAddress> web = {},
                              const std::string& setting = "") {
  proto::Welcome greeting{
      .features = {"abort", "own-token", "analysis", "text", "swap", "opening", "days", "players",
                   "tournaments", "starttls", "handover", "ladder"},
      .web = std::move(web),
      .server_id = example_id};
  if (!setting.empty()) greeting.features.push_back(setting);
  if (greeting.web) greeting.features.emplace_back("web");
  return greeting;
}

/// The server's end of one connection. It says nothing unless the test tells it to.
struct FakePeer {
  proto::Server server;
  Connection::Listener listener;
  /// Every request but the pings and `starttls`.
  std::vector<proto::RequestLine> heard;
  std::vector<proto::RequestLine> pings;
  bool open = true;
  /// The client has sent `starttls`, and has yet to begin its handshake.
  bool awaits_tls = false;
  bool has_begun_tls = false;

  /// A client that has said nothing yet is waiting for the welcome, and gets it.
  const proto::Request& last_request() const {
    if (heard.empty()) send(welcome());
    return heard.back().request.value();
  }
  /// The token that the latest request carried, if any.
  std::optional<std::string> last_token() const {
    return std::visit(
        [](const auto& request) -> std::optional<std::string> {
          if constexpr (requires { request.token; }) return request.token;
          return std::nullopt;
        },
        last_request());
  }
  void send_bytes(std::string_view bytes) const {
    if (open) listener.received(bytes);
  }
  /// A welcome does all of `starttls`, if the client has asked for that, with the right key.
  void send(const proto::Message& event) const {
    const auto* greeting = std::get_if<proto::Welcome>(&event);
    if (greeting != nullptr && awaits_tls) shake_hands(*greeting, greeting->server_id.value_or(""));
    send_bytes(proto::encode_message(event));
  }

  /// The part of `starttls` before the second welcome, with the key that `key_id` names.
  void shake_hands(const proto::Welcome& greeting, const std::string& key_id) const {
    send_bytes(proto::encode_message(greeting));
    send_bytes(proto::encode_message(proto::TlsReady{}));
    if (open && has_begun_tls) listener.secured(key_id);
  }
  /// Answers the latest request.
  void reply(const proto::Message& message) const {
    send_bytes(proto::encode_message(message, heard.back().id));
  }
  void answer_ping() const { send_bytes(proto::encode_message(proto::Pong{}, pings.back().id)); }
  void fail(ConnectionFailure::Cause cause) const {
    if (open) listener.failed({cause});
  }
};

class FakeNetwork final : public Network {
 public:
  std::unique_ptr<Connection> connect(const proto::Server& server,
                                      Connection::Listener listener) override {
    return std::make_unique<End>(peers.emplace_back(server, std::move(listener)));
  }

  /// One for each connection that was ever asked for.
  std::deque<FakePeer> peers;

 private:
  struct End final : Connection {
    explicit End(FakePeer& other_end) : peer(other_end) {}
    ~End() override { peer.open = false; }
    void send(std::string_view bytes) override {
      proto::RequestLine line = proto::decode_request(bytes);
      if (line.request == proto::Request(proto::request::StartTls{})) {
        peer.awaits_tls = true;
        return;
      }
      const bool is_ping =
          line.request && std::holds_alternative<proto::request::Ping>(*line.request);
      (is_ping ? peer.pings : peer.heard).push_back(std::move(line));
    }

    void start_tls() override {
      peer.awaits_tls = false;
      peer.has_begun_tls = true;
    }

    FakePeer& peer;
  };
};

/// Its waits end at once, as if the program had been interrupted.
struct FakeConsole final : Console {
  void say(std::string_view text) override { (output += text) += '\n'; }
  void complain(std::string_view text) override { (errors += text) += '\n'; }
  void ring() override { ++rings; }
  bool interactive() const override { return is_terminal; }
  std::optional<std::string> peek_line() const override {
    return lines.empty() ? std::nullopt : std::optional(lines.front());
  }
  void drop_line() override { lines.pop_front(); }
  bool input_ended() const override { return ended && lines.empty(); }
  bool wait() override { return false; }
  bool wait_without_reading() override { return false; }
  bool interrupted() const override { return false; }
  std::optional<std::string> read_secret(std::string_view /*prompt*/) override {
    return read_line();
  }

  std::deque<std::string> lines;
  bool ended = false;
  bool is_terminal = false;
  std::string output;
  std::string errors;
  int rings = 0;
};

}  // namespace connectn::client::test
