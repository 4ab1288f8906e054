#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace connectn::proto {

/// Cuts a byte stream into lines, however it was split into packets. It drops what terminals and
/// editors add: CR before LF, blank lines, byte-order marks, and telnet's option bytes.
class LineFramer {
 public:
  explicit LineFramer(std::size_t max_line_bytes) : max_line_bytes_(max_line_bytes) {}

  /// Consumes `input` up to the end of the next line, and returns that line. Returns nothing once
  /// the input is used up or a line is too long. The view lasts until the next call, and as long
  /// as the input does.
  std::optional<std::string_view> next_line(std::string_view& input);

  /// At the end of the stream: the last line, if it had no LF.
  std::optional<std::string_view> finish();

  /// Refusals of the options that a telnet client has asked for since the last call. It waits for
  /// them: after Ctrl-C it shows nothing until it has one.
  std::string take_telnet_replies() { return std::exchange(telnet_replies_, {}); }

  /// Whether a line passed the limit. Nothing is read after that.
  bool overflowed() const { return overflowed_; }

 private:
  enum class Telnet : std::uint8_t {
    data,
    command,
    offered_option,
    requested_option,
    refused_option,
    subnegotiation,
    subnegotiation_end
  };

  std::optional<std::string_view> take_clean_line(std::string_view& input) const;
  std::optional<std::string_view> assemble_line(std::string_view& input);
  bool ends_line(char byte);
  void follow_telnet_command(char byte);
  void forget_returned_line();

  std::size_t max_line_bytes_;
  std::string partial_;
  std::string telnet_replies_;
  std::size_t subnegotiation_bytes_ = 0;
  Telnet telnet_ = Telnet::data;
  bool partial_returned_ = false;
  bool overflowed_ = false;
};

}  // namespace connectn::proto
