#pragma once

#include <expected>
#include <string>
#include <utility>

#include "proto/messages/message.hpp"

namespace connectn::server {

/// A value, or the error to reply with. A handler returns `ErrorOr<void>`: it either sends its own
/// reply, or changes nothing and returns the error.
template <typename Value>
using ErrorOr = std::expected<Value, proto::Error>;

inline std::unexpected<proto::Error> refuse(proto::ErrorCode code, std::string message) {
  return std::unexpected(proto::Error{code, std::move(message)});
}

}  // namespace connectn::server
