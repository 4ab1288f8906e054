#include "server/core/world/alert_subscriptions.hpp"

#include <algorithm>

namespace connectn::server {

const AlertSubscription* AlertSubscriptions::of(ConnectionId connection) const {
  const auto found = subscriptions_.find(connection);
  return found != subscriptions_.end() ? &found->second : nullptr;
}

void AlertSubscriptions::set(ConnectionId connection,
                             std::optional<AlertSubscription> subscription) {
  const AlertSubscription* former = of(connection);
  if (former == nullptr && !subscription) return;
  undo_.save(former != nullptr ? std::optional(*former) : std::nullopt,
             [this, connection](std::optional<AlertSubscription>& saved) {
               replace(connection, std::move(saved));
             });
  replace(connection, std::move(subscription));
}

std::vector<ConnectionId> AlertSubscriptions::following(std::optional<PlayerId> player,
                                                        const std::optional<TokenHash>& token,
                                                        std::optional<ConnectionId> except) const {
  std::vector<ConnectionId> connections;
  const auto add_all = [&](const auto& index, const auto& key) {
    if (!key || index.empty()) return;
    const auto found = index.find(*key);
    if (found == index.end()) return;
    for (const ConnectionId connection : found->second) {
      if (connection != except) connections.push_back(connection);
    }
  };
  add_all(by_player_, player);
  add_all(by_token_, token);
  std::ranges::sort(connections);
  connections.erase(std::ranges::unique(connections).begin(), connections.end());
  return connections;
}

void AlertSubscriptions::replace(ConnectionId connection,
                                 std::optional<AlertSubscription> subscription) {
  const auto unlist = [connection](auto& index, const auto& key) {
    const auto found = index.find(key);
    found->second.erase(connection);
    if (found->second.empty()) index.erase(found);
  };
  if (const auto former = subscriptions_.extract(connection)) {
    if (former.mapped().player) unlist(by_player_, *former.mapped().player);
    for (const TokenHash& token : former.mapped().tokens) unlist(by_token_, token);
  }
  if (!subscription) return;
  if (subscription->player) by_player_[*subscription->player].insert(connection);
  for (const TokenHash& token : subscription->tokens) by_token_[token].insert(connection);
  subscriptions_.emplace(connection, *std::move(subscription));
}

}  // namespace connectn::server
