#pragma once

#include <span>
#include <string>

#include "proto/room_view.hpp"

/// The two lines that a server writes most, appended to `out` without going through a JSON tree,
/// which would cost more than all the rest of their requests. A property test holds each equal to
/// what the codec writes.
namespace connectn::proto {

void append_state_line(std::string& out, const Game& game, const RoomView& view, TimePoint now);

struct Listing {
  const Game* game = nullptr;
  RoomView view;
};

void append_rooms_line(std::string& out, std::span<const Listing> rooms, bool more, TimePoint now);

}  // namespace connectn::proto
