#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// A client's side of RFC 6455, written apart from the library that the server uses.
namespace connectn::test {

enum class Opcode : std::uint8_t {
  continuation = 0,
  text = 1,
  binary = 2,
  close = 8,
  ping = 9,
  pong = 10
};

struct Frame {
  Opcode opcode = Opcode::text;
  std::string payload;
  bool is_last = true;
};

/// `headers` are whole lines, to add to the usual ones.
std::string upgrade_request(std::string_view path, std::string_view headers);
std::string encode_frame(const Frame& frame);
/// Takes a server's frame off the front of `bytes`, if all of it is there.
std::optional<Frame> take_frame(std::string& bytes);

}  // namespace connectn::test
