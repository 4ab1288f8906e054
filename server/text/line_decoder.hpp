#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/messages/message.hpp"

namespace connectn::server {

/// One of the Service's lines, as text mode needs it.
struct DecodedLine {
  /// There is no message if the line cannot be read.
  std::optional<proto::Message> message;
  /// If the message is a `state`, this is its board, drawn as text.
  std::string board;
};

/// Decodes the Service's lines for all connections in text mode. A room's recipients get the same
/// line one after another, so remembering the latest line means that a board is drawn only once.
class LineDecoder {
 public:
  /// The result lasts until the next call.
  const DecodedLine& decode(std::string_view json_line);

 private:
  std::string line_;
  DecodedLine decoded_;
};

}  // namespace connectn::server
