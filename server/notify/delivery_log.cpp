#include "server/notify/delivery_log.hpp"

#include <utility>

#include "server/service/log.hpp"

namespace connectn::server::notify {
namespace {

constexpr Rate warning_rate = Rate::per(std::chrono::minutes(5), 1, 3);

/// Writes a warning if the allowance has room for one, and says whether it did.
bool warn(TokenBucket& allowance, std::string_view line) {
  const auto now = std::chrono::floor<Millis>(std::chrono::steady_clock::now());
  if (!allowance.take(warning_rate, now)) return false;
  log::write(log::Level::warning, "{}", line);
  return true;
}

std::string explained(const NoAnswer& failure) {
  switch (failure.step) {
    case NoAnswer::Step::lookup:
      return fmt::format("its name was not found ({}). Check the spelling, and this machine's DNS.",
                         failure.cause);
    case NoAnswer::Step::connection:
      return fmt::format("no connection was made ({}). Check that it runs, and on that port.",
                         failure.cause);
    case NoAnswer::Step::handshake:
      return fmt::format(
          "TLS failed ({}). It needs a certificate for that name from an authority that this "
          "machine trusts, or else an http:// URL.",
          failure.cause);
    case NoAnswer::Step::exchange: break;
  }
  return fmt::format("it did not answer ({}).", failure.cause);
}

std::string_view advice_on(unsigned status, Receiver receiver) {
  const bool is_ntfy = receiver == Receiver::ntfy;
  if (status / 100 == 3) return "Redirects are not followed, so give the URL that it leads to.";
  if (status / 100 == 5) return "The fault is on the receiver's side.";
  if (status == 429) {
    return is_ntfy ? "Add this server's address to ntfy's visitor-request-limit-exempt-hosts."
                   : "The webhook's rate limit was reached.";
  }
  if (!is_ntfy) return "Check that --webhook is the whole URL, and that the webhook still exists.";
  if (status == 401 || status == 403) {
    return "--ntfy needs the user:password@ or :token@ of a user who may write to the topics.";
  }
  return "Check that --ntfy is the address of an ntfy server, without a topic.";
}

}  // namespace

DeliveryLog::DeliveryLog(Receiver receiver, const ReceiverUrl& url)
    : receiver_(receiver),
      name_(fmt::format("{} at {}", receiver == Receiver::ntfy ? "ntfy" : "the webhook",
                        url.server.host_and_port())) {}

void DeliveryLog::delivered() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(has_warned_, false)) {
    log::write(log::Level::info, "Messages reach {} again.", name_);
  }
}

void DeliveryLog::failed(const PostResult& result, bool will_try_again) {
  const std::string why = result ? fmt::format("it answered {}. {}", result->status,
                                               advice_on(result->status, receiver_))
                                 : explained(result.error());
  const std::string line = fmt::format("Cannot post to {}: {} The message {}.", name_, why,
                                       will_try_again ? "will be tried again" : "is given up");
  const std::lock_guard lock(mutex_);
  if (warn(failure_lines_, line)) has_warned_ = true;
}

void DeliveryLog::dropped(std::string_view why) {
  const std::lock_guard lock(mutex_);
  warn(drop_lines_, fmt::format("Messages for {} are being dropped, as {}.", name_, why));
}

void DeliveryLog::abandoned(std::size_t messages) {
  log::write(log::Level::warning, "Stopping before {} has taken {} waiting {}.", name_, messages,
             messages == 1 ? "message" : "messages");
}

}  // namespace connectn::server::notify
