#pragma once

#include <string_view>

#include "server/core/model/effects.hpp"
#include "server/core/model/random.hpp"

/// The interfaces, beside the Store, through which the Service does its I/O. Tests fake them all.
namespace connectn::server {

class Transport {
 public:
  virtual ~Transport() = default;

  /// The line stays valid until `flush`.
  virtual void send(ConnectionId to, std::string_view line, LineKind kind) = 0;
  /// Ends a connection once all its waiting output has been sent.
  virtual void close(ConnectionId connection, CloseReason reason) = 0;
  virtual void flush() = 0;
};

/// Runs the searches for the computer's moves and for analyses. The results come back through
/// `Service::search_ended`.
class BotRunner {
 public:
  virtual ~BotRunner() = default;

  virtual void take(BotOrder order) = 0;
  virtual void take(AnalysisOrder order) = 0;
};

/// Carries notifications to the host's ntfy server and webhook. It must never make the loop wait.
class Notifier {
 public:
  virtual ~Notifier() = default;

  virtual void send(Notification notification) = 0;
};

/// The clocks and the secure random generator.
class System : public Random {
 public:
  virtual TimePoint now() = 0;
  virtual WallTime wall_time() = 0;
};

}  // namespace connectn::server
