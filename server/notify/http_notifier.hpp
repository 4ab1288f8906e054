#pragma once

#include <optional>
#include <string>

#include "server/notify/courier.hpp"
#include "server/service/ports.hpp"

namespace connectn::server::notify {

/// The real Notifier. Each receiver has a Courier of its own, so that one which is down does not
/// hold the other up. A receiver that the host has not named has none, and so no thread.
class HttpNotifier final : public Notifier {
 public:
  HttpNotifier(const std::optional<ReceiverUrl>& ntfy, const std::optional<ReceiverUrl>& webhook,
               CountsByReceiver& counts);

  /// Sets what the link in each push begins with.
  void link_to(std::optional<std::string> page) { page_ = std::move(page); }
  void send(Notification notification) override;
  /// Gives the messages that wait a last, brief chance before the server stops.
  void finish();

 private:
  std::optional<std::string> page_;
  std::optional<Courier> ntfy_;
  std::optional<Courier> webhook_;
};

}  // namespace connectn::server::notify
