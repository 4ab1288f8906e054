#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/messages/enum_names.hpp"

/// What the server tells people who are not connected to it. The core says what is to be told, and
/// server/notify/ knows the form that each outside service takes.
namespace connectn::server {

/// A message for one player's phone, which goes through the host's ntfy server.
struct Push {
  std::string topic;
  /// A test message has no kind.
  std::optional<proto::AlertKind> kind;
  /// These two are plain text, and hold players' names.
  std::string title;
  std::string text;
  /// The room that a tap opens. Without one, a tap opens the first page.
  std::optional<std::string> room;

  bool operator==(const Push&) const = default;
};

/// A message for the club's channel, which goes to the host's webhook.
struct ChannelPost {
  /// A name or a title that a user chose. The channel must show it as text, whatever it holds.
  struct UsersText {
    std::string text;

    bool operator==(const UsersText&) const = default;
  };

  /// The message is these pieces, one after another. A plain string is the server's own wording.
  std::vector<std::variant<std::string, UsersText>> pieces;

  bool operator==(const ChannelPost&) const = default;
};

using Notification = std::variant<Push, ChannelPost>;

}  // namespace connectn::server
