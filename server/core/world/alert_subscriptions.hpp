#pragma once

#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "server/core/model/ids.hpp"
#include "server/core/model/token_hash.hpp"
#include "server/core/world/undo_log.hpp"

namespace connectn::server {

/// What one connection has asked for with `alerts`.
struct AlertSubscription {
  std::optional<PlayerId> player;
  /// No token is here twice.
  std::vector<TokenHash> tokens;
  bool wants_list = false;
};

/// Which connections follow which seats. Every move asks this, so both indexes are hash tables.
class AlertSubscriptions {
 public:
  explicit AlertSubscriptions(UndoLog& undo) : undo_(undo) {}

  /// Null if the connection has not asked for alerts.
  const AlertSubscription* of(ConnectionId connection) const;
  /// Replaces the connection's subscription, or with nothing ends it.
  void set(ConnectionId connection, std::optional<AlertSubscription> subscription);

  /// The connections that follow a seat by its player or by its token, without `except`.
  std::vector<ConnectionId> following(std::optional<PlayerId> player,
                                      const std::optional<TokenHash>& token,
                                      std::optional<ConnectionId> except) const;

 private:
  struct HashOfToken {
    std::size_t operator()(const TokenHash& token) const { return token.prefix(); }
  };

  void replace(ConnectionId connection, std::optional<AlertSubscription> subscription);

  UndoLog& undo_;
  std::unordered_map<ConnectionId, AlertSubscription> subscriptions_;
  std::unordered_map<PlayerId, std::set<ConnectionId>> by_player_;
  std::unordered_map<TokenHash, std::set<ConnectionId>, HashOfToken> by_token_;
};

}  // namespace connectn::server
