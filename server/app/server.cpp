#include "server/app/server.hpp"

#include <unistd.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>

#include "server/admin/admin_listener.hpp"
#include "server/app/listeners.hpp"
#include "server/app/notification_setup.hpp"
#include "server/app/real_system.hpp"
#include "server/bots/bot_pool.hpp"
#include "server/http/web_assets.hpp"
#include "server/notify/http_notifier.hpp"
#include "server/service/background_writer.hpp"

namespace connectn::server {
namespace {

/// Joins the parts of a real server, and turns the loop. A turn is: wait for something, take in
/// all that is ready, then let the Service commit and answer.
class Server {
 public:
  explicit Server(const Options& options) : options_(options) {
    store_ = open_sqlite_store(options.database);
    service_.emplace(options.limits,
                     Service::Ports{*store_, system_, connections_, bots_, notifier_},
                     options.keep);
    connections_.serve(*service_);
    listeners_.use_identity(store_->identity().key);
    listeners_.open_web_ports();
    set_up_notifications();
    open_admin_socket();
    await_signal();
  }

  Endpoints endpoints() const { return listeners_.endpoints(); }

  void run() {
    log::write(log::Level::info, "Started, with {} open rooms and space for {} connections.",
               service_->world().room_count(), options_.limits.max_connections);
    while (!stop_requested_) {
      const bool games_are_on = service_->world().room_count(Status::playing) > 0;
      const TimePoint due =
          games_are_on ? last_turn_ + options_.limits.heartbeat : TimePoint::max();
      gather(due);
      const TimePoint now = system_.now();
      if (games_are_on && now - last_turn_ > options_.limits.stall) {
        log::rate_limited(log::Level::warning,
                          "The server was held up for {} ms. Clocks were paused.",
                          (now - last_turn_).count());
        service_->excuse_stall(last_turn_, now);
      }
      last_turn_ = now;
      connections_.end_turn();
      guarded([this] { listeners_.handshakes().run_for(options_.limits.handshakes_per_turn); });
    }

    log::write(log::Level::info, "Stopping.");
    listeners_.stop();
    connections_.shut_down();
    const TimePoint last_call = system_.now() + options_.limits.shutdown_grace;
    while (!connections_.empty() && system_.now() < last_call) {
      gather(last_call);
      connections_.end_turn();
    }
    notifier_.finish();
  }

 private:
  static void guarded(auto work) {
    try {
      work();
    } catch (const std::exception& error) {
      log::rate_limited(log::Level::error, "A connection failed: {}", error.what());
    }
  }

  void set_up_notifications() {
    std::optional<std::string> link;
    if (options_.ntfy && !web_assets().empty()) {
      link = link_for_phones(web_links(endpoints(), proto::own_addresses()),
                             options_.ntfy->server.host);
    }
    log_receivers(options_, link);
    notifier_.link_to(std::move(link));
  }

  /// Games do not depend on it, so they go on without.
  void open_admin_socket() {
    if (options_.database.path == ":memory:") return;
    try {
      admin_.emplace(io_, *service_, options_.database.path);
    } catch (const std::exception& error) {
      log::write(log::Level::warning,
                 "admin will not work, as its socket cannot be made beside the database: {}.",
                 error.what());
    }
  }

  /// Waits for something to happen, and takes in what is ready, as far as a turn has time for it.
  void gather(TimePoint wake_by) {
    guarded([&] {
      const TimePoint deadline = std::min(wake_by, connections_.next_deadline());
      if (deadline > system_.now() && listeners_.handshakes().empty()) {
        set_alarm(deadline);
        io_.run_one();
      }
      constexpr int events_between_looks_at_the_clock = 32;
      const TimePoint until = system_.now() + options_.limits.reading_per_turn;
      for (int events = 1; events < options_.limits.events_per_turn && io_.poll_one() > 0;
           ++events) {
        if (events % events_between_looks_at_the_clock == 0 && system_.now() >= until) break;
      }
    });
  }

  /// An alarm that is already set for earlier is left alone, which saves a system call a turn.
  void set_alarm(TimePoint deadline) {
    if (deadline >= alarm_at_) return;
    alarm_at_ = deadline;
    alarm_.expires_at(deadline);
    alarm_.async_wait([this](error_code cancelled) {
      if (!cancelled) alarm_at_ = TimePoint::max();
    });
  }

  void await_signal() {
    signals_.async_wait([this](error_code cancelled, int signal) {
      if (cancelled) return;
      await_signal();
      // With no certificate to reload, a SIGHUP in a terminal means that its window was closed.
      if (signal == SIGHUP && (listeners_.certificate() || !in_terminal_))
        return reload_certificate();
      stop_requested_ = true;
    });
  }

  void reload_certificate() {
    auto& certificate = listeners_.certificate();
    if (!certificate)
      return log::write(log::Level::info, "SIGHUP: there is no certificate to reload.");
    try {
      certificate->reload();
      log::write(log::Level::info, "Reloaded the TLS certificate.");
    } catch (const std::exception& error) {
      log::write(log::Level::error, "{} The old certificate stays in use.", error.what());
    }
  }

  const Options& options_;
  const bool in_terminal_ = belongs_to_a_terminal();
  RealSystem system_;
  /// Only this thread touches sockets; the computer's threads only post.
  asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals_{io_, SIGTERM, SIGINT, SIGHUP};
  asio::steady_timer alarm_{io_};
  TimePoint alarm_at_ = TimePoint::max();
  TimePoint last_turn_ = system_.now();
  bool stop_requested_ = false;

  CountsByReceiver deliveries_;
  ConnectionSet connections_{options_.limits, system_};
  BotPool bots_{options_.bot_threads, options_.limits.bot_memory_per_thread, [this](Input result) {
                  asio::post(
                      io_, [this, result = std::move(result)] { service_->search_ended(result); });
                }};
  /// Before the store: a second server started by mistake should hear about the port.
  Listeners listeners_{io_, options_, connections_, deliveries_};
  notify::HttpNotifier notifier_{options_.ntfy, options_.webhook, deliveries_};
  std::unique_ptr<Store> store_;
  std::optional<Service> service_;
  std::optional<AdminListener> admin_;
};

}  // namespace

void serve(const Options& options) {
  Server server(options);
  const std::string text = banner(server.endpoints(), proto::own_addresses());
  BackgroundWriter output(STDOUT_FILENO, text.size());
  output.write(text);
  server.run();
}

}  // namespace connectn::server
