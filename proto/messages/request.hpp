#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/game_types.hpp"
#include "proto/words.hpp"

/// What a client can ask. docs/protocol.md says what each request does.
/// Room codes are in upper case and tokens in lower case, but need not be well formed.
namespace connectn::proto::request {

/// The revision that the sender had seen, if it says.
using Revision = std::optional<std::int64_t>;

struct Create {
  static constexpr std::string_view type = "create";
  Settings settings;
  std::optional<std::string> name;
  bool is_public = false;
  FirstMover first = FirstMover::x;
  std::optional<int> bot;
  bool operator==(const Create&) const = default;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string room;
  std::optional<std::string> name;
  std::optional<std::string> token;
  bool operator==(const Join&) const = default;
};

struct Match {
  static constexpr std::string_view type = "match";
  Settings settings;
  std::optional<std::string> name;
  bool operator==(const Match&) const = default;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string room;
  bool operator==(const Watch&) const = default;
};

struct Resume {
  static constexpr std::string_view type = "resume";
  std::string room;
  std::string token;
  bool operator==(const Resume&) const = default;
};

struct Leave {
  static constexpr std::string_view type = "leave";
  bool operator==(const Leave&) const = default;
};

struct Move {
  static constexpr std::string_view type = "move";
  int column = 0;
  Revision revision;
  bool operator==(const Move&) const = default;
};

struct Resign {
  static constexpr std::string_view type = "resign";
  Revision revision;
  bool operator==(const Resign&) const = default;
};

struct Offer {
  static constexpr std::string_view type = "offer";
  OfferKind what = OfferKind::draw;
  Revision revision;
  bool operator==(const Offer&) const = default;
};

struct Accept {
  static constexpr std::string_view type = "accept";
  OfferKind what = OfferKind::draw;
  Revision revision;
  bool operator==(const Accept&) const = default;
};

struct Decline {
  static constexpr std::string_view type = "decline";
  OfferKind what = OfferKind::draw;
  Revision revision;
  bool operator==(const Decline&) const = default;
};

struct Claim {
  static constexpr std::string_view type = "claim";
  Revision revision;
  bool operator==(const Claim&) const = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string text;
  bool operator==(const Chat&) const = default;
};

struct State {
  static constexpr std::string_view type = "state";
  bool operator==(const State&) const = default;
};

struct Record {
  static constexpr std::string_view type = "record";
  std::string room;
  std::optional<int> game;
  bool operator==(const Record&) const = default;
};

struct List {
  static constexpr std::string_view type = "list";
  bool operator==(const List&) const = default;
};

struct Ping {
  static constexpr std::string_view type = "ping";
  bool operator==(const Ping&) const = default;
};

struct Help {
  static constexpr std::string_view type = "help";
  bool operator==(const Help&) const = default;
};

using Any = std::variant<Create, Join, Match, Watch, Resume, Leave, Move, Resign, Offer, Accept,
                         Decline, Claim, Chat, State, Record, List, Ping, Help>;

}  // namespace connectn::proto::request

namespace connectn::proto {

using Request = request::Any;

}  // namespace connectn::proto
