#include "server/notify/http_notifier.hpp"

#include "server/notify/ntfy_body.hpp"
#include "server/notify/webhook_body.hpp"

namespace connectn::server::notify {
namespace {

constexpr DeliveryPolicy ntfy_policy;
/// Slack takes one message a second, and does not promise to show those that come faster.
constexpr DeliveryPolicy webhook_policy{.queue_length = 1'000, .spacing = std::chrono::seconds(1)};

constexpr std::chrono::seconds last_chance{2};

}  // namespace

HttpNotifier::HttpNotifier(const std::optional<ReceiverUrl>& ntfy,
                           const std::optional<ReceiverUrl>& webhook, CountsByReceiver& counts) {
  if (ntfy) {
    ntfy_.emplace(Receiver::ntfy, *ntfy, ntfy_policy, counts[std::to_underlying(Receiver::ntfy)]);
  }
  if (webhook) {
    webhook_.emplace(Receiver::webhook, *webhook, webhook_policy,
                     counts[std::to_underlying(Receiver::webhook)]);
  }
}

void HttpNotifier::send(Notification notification) {
  if (const auto* push = std::get_if<Push>(&notification)) {
    if (ntfy_) ntfy_->send(ntfy_body(*push, page_));
  } else if (webhook_) {
    webhook_->send(webhook_body(std::get<ChannelPost>(notification)));
  }
}

void HttpNotifier::finish() {
  const auto deadline = Courier::Clock::now() + last_chance;
  if (ntfy_) ntfy_->wait_until_idle(deadline);
  if (webhook_) webhook_->wait_until_idle(deadline);
}

}  // namespace connectn::server::notify
