#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "server/core/model/token_bucket.hpp"
#include "server/notify/post_result.hpp"
#include "server/notify/receiver_url.hpp"
#include "server/service/delivery_counts.hpp"

namespace connectn::server::notify {

/// Tells the host when a receiver fails, what may help, and when it works again. Of the URL it
/// names only the host and port, and it quotes no message or answer, as those can hold secrets.
/// Any thread may call it.
class DeliveryLog {
 public:
  DeliveryLog(Receiver receiver, const ReceiverUrl& url);

  void delivered();
  void failed(const PostResult& result, bool will_try_again);
  /// `why` follows "as", such as "its queue is full".
  void dropped(std::string_view why);
  void abandoned(std::size_t messages);

 private:
  Receiver receiver_;
  std::string name_;
  std::mutex mutex_;
  /// Each kind of line has its own allowance, so that the drops cannot hide what causes them.
  TokenBucket failure_lines_;
  TokenBucket drop_lines_;
  bool has_warned_ = false;
};

}  // namespace connectn::server::notify
