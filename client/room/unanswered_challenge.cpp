#include "client/room/unanswered_challenge.hpp"

#include <fmt/format.h>

#include "proto/text/wording.hpp"

namespace connectn::client {

std::optional<proto::ListedRoom> challenge_in(const proto::Message& mine, const std::string& room) {
  const auto* list = std::get_if<proto::Rooms>(&mine);
  if (list == nullptr) return std::nullopt;
  for (const proto::ListedRoom& listed : list->rooms) {
    if (listed.room == room && listed.opponent) return listed;
  }
  return std::nullopt;
}

std::string crossed_challenge_text(const proto::Message& mine, const proto::Server& server,
                                   const std::string& opponent) {
  const auto* list = std::get_if<proto::Rooms>(&mine);
  if (list == nullptr) return "";
  for (const proto::ListedRoom& listed : list->rooms) {
    const bool is_challenge_to_me = listed.opponent && listed.seat == Seat::o;
    if (!is_challenge_to_me || proto::name_of(listed.players, Seat::x) != opponent) continue;
    return fmt::format(
        "{} has already challenged you. To play that game in place of a second one, withdraw this "
        "challenge, and accept theirs in My games or with: connectn join {}",
        opponent, proto::Invite{server, listed.room}.text());
  }
  return "";
}

std::string how_to_answer(const proto::Server& server, const proto::ListedRoom& challenge) {
  return fmt::format(
      "{0} has challenged you. Accept with `connectn join {1}`, or turn it down with `connectn "
      "reject {1}`.",
      proto::name_of(challenge.players, Seat::x), proto::Invite{server, challenge.room}.text());
}

}  // namespace connectn::client
