// Takes its input as all that one client sends, and follows it through the framer and the codec.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include "proto/json/codec.hpp"
#include "proto/json/line_framer.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"
#include "tests/fuzz/require.hpp"

namespace connectn::proto {
namespace {

struct Framed {
  std::vector<std::string> lines;
  bool overflowed = false;
  bool operator==(const Framed&) const = default;
};

/// Frames a stream that arrives in packets of 1 to `longest_packet` bytes, or else all at once.
Framed frame(std::string_view stream, std::size_t limit, std::size_t longest_packet = 0) {
  std::minstd_rand random(stream.size() + 1);
  LineFramer framer(limit);
  Framed framed;
  while (!stream.empty()) {
    const auto size = longest_packet == 0 ? stream.size() : 1 + (random() % longest_packet);
    // A packet of its own, so that a view kept for too long is caught.
    const std::string_view part = stream.substr(0, size);
    const std::vector<char> packet(part.begin(), part.end());
    stream.remove_prefix(packet.size());
    std::string_view unread(packet.data(), packet.size());
    while (const auto line = framer.next_line(unread)) framed.lines.emplace_back(*line);
    require(unread.empty() || framer.overflowed(), "the framer takes all of a packet", unread);
  }
  if (const auto line = framer.finish()) framed.lines.emplace_back(*line);
  framed.overflowed = framer.overflowed();
  return framed;
}

Framed check_framing(std::string_view stream, std::size_t limit) {
  Framed whole = frame(stream, limit);
  require(whole == frame(stream, limit, 40), "splitting changes nothing", stream);
  for (const std::string& line : whole.lines) {
    require(line.size() <= limit, "no line passes the limit", line);
    require(!line.contains('\n') && !trimmed(line).empty(), "a line is one line, not blank", line);
  }
  return whole;
}

/// Checks a line that would go on the wire, and returns it without its LF.
std::string_view checked_output(std::string_view line) {
  require(line.find('\n') == line.size() - 1, "output is one line", line);
  require(line.starts_with(R"({"type":")"), "output starts with its type", line);
  require(nlohmann::json::accept(line), "output is valid JSON in UTF-8", line);
  return line.substr(0, line.size() - 1);
}

bool is_safe(const std::optional<std::string>& text, int max_code_points) {
  return !text || clean_text(*text, max_code_points) == *text;
}

bool is_within_bounds(const Settings& settings) {
  using std::chrono::seconds;
  const auto [rows, cols, n] = settings.shape;
  const TimeControl clock = settings.clock.value_or(TimeControl{seconds(1)});
  return std::min({rows, cols, n}) >= 1 && std::max(rows, cols) <= Bounds::side && n <= Bounds::n &&
         clock.initial >= seconds(1) && clock.initial <= seconds(Bounds::clock_seconds) &&
         clock.increment >= seconds(0) && clock.increment <= seconds(Bounds::clock_increment);
}

/// What the server's core relies on without looking again.
bool is_within_bounds(const Request& any) {
  return std::visit(
      Overloaded{[](const request::Create& create) {
                   const int level = create.bot.value_or(1);
                   return is_within_bounds(create.settings) &&
                          is_safe(create.name, Bounds::name_length) && level >= 1 &&
                          level <= Bounds::bot_level;
                 },
                 [](const request::Match& match) {
                   return is_within_bounds(match.settings) &&
                          is_safe(match.name, Bounds::name_length);
                 },
                 [](const request::Join& join) {
                   return is_safe(join.name, Bounds::name_length) &&
                          (!join.token || is_token(*join.token));
                 },
                 [](const request::Chat& chat) { return is_safe(chat.text, Bounds::chat_length); },
                 [](const auto& /*other*/) { return true; }},
      any);
}

void check_accepted(std::string_view line, const Request& request, const MaybeId& id) {
  require(nlohmann::json::accept(line) && !line.contains('\0'), "only JSON is accepted", line);
  require(is_within_bounds(request), "an accepted request is within bounds", line);
  const std::string encoded = encode_request(request, id);
  const RequestLine again = decode_request(checked_output(encoded));
  require(again.request == request && again.id == id, "a request survives a round trip", encoded);
}

void check_refused(std::string_view line, const Error& error, const MaybeId& id) {
  constexpr int longest_message = 500;
  require(!error.message.empty() && is_safe(error.message, longest_message),
          "an error is a short sentence that is safe to show", line);
  const std::string encoded = encode_message(error, id);
  const auto again = decode_message(checked_output(encoded));
  require(again && again->message == Message(error), "an error survives a round trip", encoded);
}

void check_echo(const RequestId& id) {
  std::string reply = encode_message(Pong{});
  add_id(reply, id);
  const auto echoed = nlohmann::json::parse(checked_output(reply)).at("id");
  require(std::visit([&](const auto& value) { return echoed == nlohmann::json(value); }, id),
          "a reply echoes the id", reply);
}

void check_stream(std::string_view stream) {
  // Short inputs reach the edges of a small limit.
  constexpr std::size_t small_limit = 24;
  require(check_framing(stream, small_limit) == frame(stream, small_limit, 1),
          "a byte at a time changes nothing", stream);
  for (const std::string& line : check_framing(stream, Bounds::request_bytes).lines) {
    const auto [id, request] = decode_request(line);
    if (request) {
      check_accepted(line, *request, id);
    } else {
      check_refused(line, request.error(), id);
    }
    if (id) check_echo(*id);
  }
}

}  // namespace
}  // namespace connectn::proto

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  connectn::proto::check_stream({reinterpret_cast<const char*>(data), size});
  return 0;
}
