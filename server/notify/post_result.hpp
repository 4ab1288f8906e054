#pragma once

#include <cstdint>
#include <expected>
#include <string>

namespace connectn::server::notify {

/// What a receiver answered to a POST.
struct HttpAnswer {
  unsigned status = 0;
  /// The value of the `Retry-After` header, if there was one.
  std::string retry_after;
  /// Only the beginning of a long body is read.
  std::string body;
};

/// Why a POST got no answer.
struct NoAnswer {
  /// After a failure in `exchange`, and in no earlier step, the receiver may have the message.
  enum class Step : std::uint8_t { lookup, connection, handshake, exchange };

  Step step = Step::lookup;
  /// The system's words for it, such as "Connection refused".
  std::string cause;
};

using PostResult = std::expected<HttpAnswer, NoAnswer>;

inline bool is_delivered(const PostResult& result) { return result && result->status / 100 == 2; }

}  // namespace connectn::server::notify
