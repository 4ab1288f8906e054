#include "client/room/closed_room.hpp"

#include <fmt/format.h>

#include "proto/text/wording.hpp"

namespace connectn::client {

std::string closed_room_text(const proto::Invite& room, const proto::Message& reply) {
  const auto* record = std::get_if<proto::Record>(&reply);
  const auto is_there = [](const auto& player) {
    return player && player->connected && !player->bot;
  };
  if (record != nullptr && (is_there(record->players.x) || is_there(record->players.o))) {
    // The room is open after all: a `join` was stopped between saving its token and sending it.
    return fmt::format("You have no seat in room {}. Ask for one with `connectn join {}`.",
                       room.room, room.text());
  }
  if (record == nullptr) {
    return fmt::format("Room {} has closed, or the server's present database never had it.",
                       room.room);
  }
  if (record->moves.empty() && !record->result) {
    return fmt::format("Room {} has closed.", room.room);
  }
  const std::string ending =
      record->result ? proto::reason_text(*record->result, record->players) + ' ' +
                           proto::headline(*record->result, record->players)
                     : "It was left unfinished after " +
                           proto::counted(static_cast<int>(record->moves.size()), "move") + '.';
  return fmt::format(
      "Room {} has closed. Its last game was {}. {} See it with `connectn replay {}`.", room.room,
      proto::players_text(record->players), ending, room.text());
}

}  // namespace connectn::client
