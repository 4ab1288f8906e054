#include "server/text/line_decoder.hpp"

#include <utility>

#include "proto/json/codec.hpp"
#include "proto/text/board_text.hpp"

namespace connectn::server {

const DecodedLine& LineDecoder::decode(std::string_view json_line) {
  if (json_line == line_) return decoded_;
  DecodedLine decoded;
  if (auto read = proto::decode_message(json_line)) {
    if (const auto* state = std::get_if<proto::State>(&read->message)) {
      decoded.board = proto::board_text(*state);
    }
    decoded.message = std::move(read->message);
  }
  line_ = json_line;
  decoded_ = std::move(decoded);
  return decoded_;
}

}  // namespace connectn::server
