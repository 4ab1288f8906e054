#include "server/app/server.hpp"

#include <fmt/format.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdio>

#include "server/app/banner.hpp"
#include "server/app/real_system.hpp"
#include "server/bots/bot_pool.hpp"
#include "server/http/metrics_endpoint.hpp"
#include "server/net/connection_set.hpp"
#include "server/net/line_framing.hpp"
#include "server/net/listener.hpp"
#include "server/net/tls.hpp"

namespace connectn::server {
namespace {

/// Joins the parts of a real server, and turns the loop. A turn is: wait for something, take in
/// all that is ready, then let the Service commit and answer.
class Server {
 public:
  explicit Server(const Options& options) : options_(options) {
    // Ports first: a second server started by mistake should hear about the port.
    listen();
    store_ = open_sqlite_store(options.database);
    service_.emplace(options.limits, Service::Ports{*store_, system_, connections_, bots_},
                     options.keep);
    connections_.serve(*service_);
    await_signal();
  }

  Endpoints endpoints() const {
    Endpoints where{.hosts = (plain_ ? plain_ : secure_)->hosts(),
                    .database = options_.database.path};
    if (plain_) where.port = plain_->port();
    if (secure_) {
      where.tls_port = secure_->port();
      where.tls_name = tls_->host_name();
    }
    if (metrics_) {
      const std::string host = metrics_->hosts().front();
      where.metrics =
          fmt::format("{}:{}", host.contains(':') ? '[' + host + ']' : host, metrics_->port());
    }
    return where;
  }

  void run() {
    log::write(log::Level::info, "Started, with {} open rooms and space for {} connections.",
               service_->world().room_count(), options_.limits.max_connections);
    while (!stop_requested_) {
      const bool games_are_on = service_->world().room_count(Status::playing) > 0;
      const TimePoint due =
          games_are_on ? last_turn_ + options_.limits.heartbeat : TimePoint::max();
      gather(due);
      const TimePoint now = system_.now();
      if (now - options_.limits.stall > due) {
        log::rate_limited(log::Level::warning,
                          "The server was held up for {} ms. Clocks were paused.",
                          (now - last_turn_).count());
        service_->excuse_stall(last_turn_, now);
      }
      last_turn_ = now;
      connections_.end_turn();
    }

    log::write(log::Level::info, "Stopping.");
    for (auto* listener : {&plain_, &secure_, &metrics_}) {
      if (*listener) (*listener)->stop();
    }
    connections_.shut_down();
    const TimePoint last_call = system_.now() + options_.limits.shutdown_grace;
    while (!connections_.empty() && system_.now() < last_call) {
      gather(last_call);
      connections_.end_turn();
    }
  }

 private:
  void listen() {
    if (!options_.no_plain) {
      plain_.emplace(io_, Listener::Where{options_.host, options_.port, "--port"},
                     [this](Socket socket, const Address& from) {
                       connections_.accept(from, make_tcp_stream(std::move(socket)),
                                           std::make_unique<LineFraming>(from));
                     });
    }
    if (options_.tls_port) {
      tls_.emplace(options_.tls_cert, options_.tls_key);
      secure_.emplace(io_, Listener::Where{options_.host, *options_.tls_port, "--tls-port"},
                      [this](Socket socket, const Address& from) {
                        connections_.accept(from, tls_->make_stream(std::move(socket), from),
                                            std::make_unique<LineFraming>(from));
                      });
    }
    if (options_.metrics_port) {
      metrics_.emplace(
          io_, Listener::Where{options_.metrics_host, *options_.metrics_port, "--metrics-port"},
          [this](Socket socket, const Address& /*from*/) {
            serve_metrics_request(*service_, std::move(socket));
          });
    }
  }

  /// Waits for something to happen, and takes in all that is ready.
  void gather(TimePoint wake_by) {
    try {
      const TimePoint deadline = std::min(wake_by, connections_.next_deadline());
      if (deadline > system_.now()) {
        set_alarm(deadline);
        io_.run_one();
      }
      for (int events = 1; events < options_.limits.events_per_turn; ++events) {
        if (io_.poll_one() == 0) break;
      }
    } catch (const std::exception& error) {
      log::rate_limited(log::Level::error, "A connection failed: {}", error.what());
    }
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
      if (signal == SIGHUP && (tls_ || !in_terminal_)) return reload_certificate();
      stop_requested_ = true;
    });
  }

  void reload_certificate() {
    if (!tls_) return log::write(log::Level::info, "SIGHUP: there is no certificate to reload.");
    try {
      tls_->reload();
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

  ConnectionSet connections_{options_.limits, system_};
  BotPool bots_{options_.bot_threads, options_.limits.bot_memory_per_thread,
                [this](input::BotMove move) {
                  asio::post(io_, [this, move = std::move(move)] { service_->bot_moved(move); });
                }};
  std::unique_ptr<Store> store_;
  std::optional<Service> service_;

  std::optional<Tls> tls_;
  std::optional<Listener> plain_;
  std::optional<Listener> secure_;
  std::optional<Listener> metrics_;
};

}  // namespace

void serve(const Options& options) {
  Server loop(options);
  std::fputs(banner(loop.endpoints(), proto::own_addresses()).c_str(), stdout);
  std::fflush(stdout);
  loop.run();
}

}  // namespace connectn::server
