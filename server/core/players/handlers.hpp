#pragma once

#include "server/core/handling/context.hpp"

/// A handler for each request about registered players, their devices and the archive.
namespace connectn::server {

// players.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Register& registration);
ErrorOr<void> handle(Context& context, Caller caller, const request::Login& login);
ErrorOr<void> handle(Context& context, Caller caller, const request::Profile& profile);
/// `owner` is the player who is to be renamed, or null for a new one.
ErrorOr<void> check_player_name(Context& context, const PlayerName& name, const PlayerRef& owner);

// own_rooms.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Mine& mine);
ErrorOr<void> handle(Context& context, Caller caller, const request::Alerts& alerts);
ErrorOr<void> handle(Context& context, Caller caller, const request::Notify& notify);

// removal.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Unregister& unregister);

// handing_over.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Handover& handover);
ErrorOr<void> handle(Context& context, Caller caller, const request::Takeover& takeover);

// records.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Record& record);
ErrorOr<void> handle(Context& context, Caller caller, const request::Games& games);
ErrorOr<void> handle(Context& context, Caller caller, const request::Leaderboard& leaderboard);
ErrorOr<void> may_read_archive(Context& context, const ArchiveRead& read);
proto::Message answer_from_archive(Context& context, const ArchiveRead& read, ArchiveAnswer found);
/// The number of the past season with this name, in any letter case.
std::optional<int> season_called(const World& world, const std::string& name);
/// `room` is the room in which the game was played, or null if that room has closed.
proto::Record record_of(StoredGame game, const Room* room);

}  // namespace connectn::server
