#include "tests/support/websocket_frames.hpp"

#include <fmt/format.h>

#include <utility>

namespace connectn::test {

std::string upgrade_request(std::string_view path, std::string_view headers) {
  return fmt::format(
      "GET {} HTTP/1.1\r\nHost: games.example:6780\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n{}\r\n",
      path, headers);
}

std::string encode_frame(const Frame& frame) {
  constexpr std::string_view mask = "\x12\x34\x56\x78";
  const std::size_t size = frame.payload.size();
  std::string bytes{
      static_cast<char>((frame.is_last ? 0x80 : 0) | std::to_underlying(frame.opcode))};
  const int length_bytes = size < 126 ? 0 : (size < 65536 ? 2 : 8);
  bytes += static_cast<char>(0x80 | (length_bytes == 0 ? size : (length_bytes == 2 ? 126 : 127)));
  for (int k = length_bytes - 1; k >= 0; --k) bytes += static_cast<char>(size >> (8 * k));
  bytes += mask;
  for (std::size_t k = 0; k < size; ++k) bytes += static_cast<char>(frame.payload[k] ^ mask[k % 4]);
  return bytes;
}

std::optional<Frame> take_frame(std::string& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const auto byte_at = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  std::size_t size = byte_at(1);
  const std::size_t header = size < 126 ? 2 : (size == 126 ? 4 : 10);
  if (bytes.size() < header) return std::nullopt;
  if (header > 2) size = 0;
  for (std::size_t k = 2; k < header; ++k) size = size * 256 + byte_at(k);
  if (bytes.size() < header + size) return std::nullopt;
  Frame frame{static_cast<Opcode>(byte_at(0) & 0x0F), bytes.substr(header, size),
              byte_at(0) >= 0x80};
  bytes.erase(0, header + size);
  return frame;
}

}  // namespace connectn::test
