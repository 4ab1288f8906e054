#pragma once

#include "server/core/handling/context.hpp"
#include "server/core/model/input.hpp"

/// One function for each type of request. A new type does not compile until it has one.
namespace connectn::server {

namespace request = proto::request;

/// What this server offers beyond the first release, as `welcome` names it.
inline const std::vector<std::string> features{
    "abort", "own-token", "analysis", "text", "swap", "opening", "days", "players", "tournaments"};

// seating.cpp
Outcome handle(Context& context, Caller caller, const request::Create& create);
Outcome handle(Context& context, Caller caller, const request::Join& join);
Outcome handle(Context& context, Caller caller, const request::Match& match);
Outcome handle(Context& context, Caller caller, const request::Watch& watch);
Outcome handle(Context& context, Caller caller, const request::Resume& resume);
Outcome handle(Context& context, Caller caller, const request::Leave& leave);

// playing.cpp
Outcome handle(Context& context, Caller caller, const request::Move& move);
Outcome handle(Context& context, Caller caller, const request::Swap& swap);
Outcome handle(Context& context, Caller caller, const request::Resign& resign);
Outcome handle(Context& context, Caller caller, const request::Abort& abort);
Outcome handle(Context& context, Caller caller, const request::Offer& offer);
Outcome handle(Context& context, Caller caller, const request::Accept& accept);
Outcome handle(Context& context, Caller caller, const request::Decline& decline);
Outcome handle(Context& context, Caller caller, const request::Claim& claim);
Outcome handle(Context& context, Caller caller, const request::Chat& chat);
void play_bot_move(Context& context, const input::BotMove& move);

// analyzing.cpp
Outcome handle(Context& context, Caller caller, const request::Analyze& analyze);
void deliver_analysis(Context& context, const input::AnalysisDone& done);

// queries.cpp
Outcome handle(Context& context, Caller caller, const request::State& state);
Outcome handle(Context& context, Caller caller, const request::List& list);
Outcome handle(Context& context, Caller caller, const request::Ping& ping);
Outcome handle(Context& context, Caller caller, const request::Help& help);

// players.cpp
Outcome handle(Context& context, Caller caller, const request::Register& registration);
Outcome handle(Context& context, Caller caller, const request::Login& login);
Outcome handle(Context& context, Caller caller, const request::Profile& profile);
Outcome handle(Context& context, Caller caller, const request::Mine& mine);

// organizing.cpp
Outcome handle(Context& context, Caller caller, const request::Organize& organize);
Outcome handle(Context& context, Caller caller, const request::Start& start);
Outcome handle(Context& context, Caller caller, const request::Stop& stop);

// entering.cpp
Outcome handle(Context& context, Caller caller, const request::Enter& enter);
Outcome handle(Context& context, Caller caller, const request::Withdraw& withdraw);
Outcome handle(Context& context, Caller caller, const request::Follow& follow);

// records.cpp
Outcome handle(Context& context, Caller caller, const request::Record& record);
Outcome handle(Context& context, Caller caller, const request::Games& games);
Outcome handle(Context& context, Caller caller, const request::Leaderboard& leaderboard);
Outcome may_read_archive(Context& context, const ArchiveRead& read);
proto::Message answer_from_archive(Context& context, const ArchiveRead& read, ArchiveAnswer found);
/// `room` is the game's, if that is still open.
proto::Record record_of(StoredGame game, const Room* room);

}  // namespace connectn::server
