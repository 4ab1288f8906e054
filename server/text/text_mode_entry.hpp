#pragma once

#include <expected>
#include <optional>
#include <string>

#include "proto/messages/message.hpp"
#include "proto/text/commentary.hpp"
#include "proto/text/typed_words.hpp"

/// Getting into a room in text mode.
namespace connectn::server {

/// A request, or what is wrong with the words.
using TypedRequest = std::expected<proto::Request, std::string>;

/// The request for a line that begins with `create`, `computer`, `match`, `list`, `join`, `watch`,
/// `resume` or `login`. Any other line gives nothing.
std::optional<TypedRequest> entry_request(const proto::TypedWords& typed,
                                          const std::optional<std::string>& name);

inline constexpr std::string_view password_prompt =
    "This server has a password. Type password and then the password, such as: password open "
    "sesame";

/// The ways in which a friend can join the room.
proto::Lines ways_to_join(const std::string& room, const std::optional<proto::WebAddress>& web);

/// The link to a page, such as `http://HOST:6780/K7M2QX`. A server without a public URL cannot know
/// by which name it is reached, so the link then has the word HOST in place of that name.
std::optional<std::string> page_link(const std::optional<proto::WebAddress>& web,
                                     std::string_view path);

}  // namespace connectn::server
