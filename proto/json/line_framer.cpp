#include "proto/json/line_framer.hpp"

#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

// RFC 854. No byte of UTF-8 is 0xFF, so text is never mistaken for a command.
constexpr char telnet_iac = '\xFF';
constexpr unsigned char telnet_se = 240;
constexpr unsigned char telnet_sb = 250;
constexpr unsigned char telnet_will = 251;
constexpr unsigned char telnet_wont = 252;
constexpr unsigned char telnet_do = 253;
constexpr unsigned char telnet_dont = 254;

std::string_view without_cr(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::optional<std::string_view> content_of(std::string_view line) {
  line = without_byte_order_mark(line);
  if (trimmed(line).empty()) return std::nullopt;
  return without_cr(line);
}

}  // namespace

std::optional<std::string_view> LineFramer::next_line(std::string_view& input) {
  for (;;) {
    forget_returned_line();
    if (input.empty() || overflowed_) return std::nullopt;
    auto line = take_clean_line(input);
    if (!line) line = assemble_line(input);
    if (!line) return std::nullopt;
    if (const auto content = content_of(*line)) return content;
  }
}

std::optional<std::string_view> LineFramer::finish() {
  forget_returned_line();
  if (overflowed_) return std::nullopt;
  partial_returned_ = true;
  return content_of(partial_);
}

/// The usual case, without a copy: a whole line in one piece, with nothing of telnet's in it.
std::optional<std::string_view> LineFramer::take_clean_line(std::string_view& input) const {
  if (!partial_.empty() || telnet_ != Telnet::data || subnegotiation_bytes_ > 0) {
    return std::nullopt;
  }
  const auto end = input.find('\n');
  if (end > max_line_bytes_) return std::nullopt;
  const auto line = input.substr(0, end);
  if (line.contains(telnet_iac) || line.contains('\0')) return std::nullopt;
  input.remove_prefix(end + 1);
  return line;
}

std::optional<std::string_view> LineFramer::assemble_line(std::string_view& input) {
  while (!input.empty() && !overflowed_) {
    const char byte = input.front();
    input.remove_prefix(1);
    const bool ended = ends_line(byte);
    overflowed_ = without_cr(partial_).size() + subnegotiation_bytes_ > max_line_bytes_;
    if (ended && !overflowed_) {
      partial_returned_ = true;
      return partial_;
    }
  }
  return std::nullopt;
}

bool LineFramer::ends_line(char byte) {
  if (telnet_ == Telnet::command && static_cast<unsigned char>(byte) < telnet_se) {
    // No command after all. Keeping the stray byte gets the line refused rather than misread.
    partial_ += telnet_iac;
    telnet_ = Telnet::data;
  }
  if (telnet_ != Telnet::data) {
    follow_telnet_command(byte);
  } else if (byte == telnet_iac) {
    telnet_ = Telnet::command;
  } else if (byte == '\n' || (byte == '\0' && partial_.ends_with('\r'))) {
    return true;
  } else {
    partial_ += byte;
  }
  return false;
}

void LineFramer::follow_telnet_command(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  switch (telnet_) {
    case Telnet::command:
      telnet_ = Telnet::data;
      if (byte == telnet_iac) {
        partial_ += byte;
      } else if (code == telnet_sb) {
        telnet_ = Telnet::subnegotiation;
      } else if (code == telnet_will) {
        telnet_ = Telnet::offered_option;
      } else if (code == telnet_do) {
        telnet_ = Telnet::requested_option;
      } else if (code == telnet_wont || code == telnet_dont) {
        telnet_ = Telnet::refused_option;
      }
      break;
    case Telnet::offered_option:
    case Telnet::requested_option: {
      const auto refusal = telnet_ == Telnet::offered_option ? telnet_dont : telnet_wont;
      telnet_replies_ += {telnet_iac, static_cast<char>(refusal), byte};
      telnet_ = Telnet::data;
      break;
    }
    case Telnet::subnegotiation:
      ++subnegotiation_bytes_;
      if (byte == telnet_iac) telnet_ = Telnet::subnegotiation_end;
      break;
    case Telnet::subnegotiation_end:
      telnet_ = code == telnet_se ? Telnet::data : Telnet::subnegotiation;
      break;
    default: telnet_ = Telnet::data;
  }
}

void LineFramer::forget_returned_line() {
  if (!partial_returned_) return;
  partial_returned_ = false;
  subnegotiation_bytes_ = 0;
  // An idle connection should not keep the memory of its longest line.
  std::string().swap(partial_);
}

}  // namespace connectn::proto
