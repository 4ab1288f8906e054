#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "proto/messages/bounds.hpp"
#include "proto/messages/message.hpp"
#include "proto/messages/request.hpp"

namespace connectn::proto {

/// A line from a client: the request or why it is refused, and its id wherever that was legible.
struct RequestLine {
  MaybeId id;
  std::expected<Request, Error> request;
};

/// Reads a request as forgivingly as docs/protocol.md promises, and no more so.
RequestLine decode_request(std::string_view line, int max_side = Bounds::side);

/// One line, with its LF.
std::string encode_request(const Request& request, const MaybeId& id = {});

/// A line from a server. Only replies have an id.
struct MessageLine {
  MaybeId id;
  Message message;
};

/// Reads a server's line, or says what is wrong with it. What it returns is safe to use: all
/// text is cleaned, a board has the size of its shape, cells lie on it, and moves are legal.
std::expected<MessageLine, std::string> decode_message(std::string_view line);

/// One line, with its LF.
std::string encode_message(const Message& message, const MaybeId& id = {});

/// The same, added to the end of `out`.
void append_message(std::string& out, const Message& message);

/// Turns the encoded line at the end of `line` into the reply to a request, so that a message
/// for a whole room is encoded once.
void add_id(std::string& line, const RequestId& id);
/// The same for `you`, so that many entrants share the writing of one `standings`.
void add_you(std::string& standings_line, const Standing& you);

/// Any bytes as a JSON string, with its quotes. What is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

}  // namespace connectn::proto
