#pragma once

#include "server/core/handling/context.hpp"
#include "server/core/model/input.hpp"

/// A handler for each request about rooms and games, and for those that need no room at all.
namespace connectn::server {

// seating.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Create& create);
ErrorOr<void> handle(Context& context, Caller caller, const request::Join& join);
ErrorOr<void> handle(Context& context, Caller caller, const request::Match& match);
ErrorOr<void> handle(Context& context, Caller caller, const request::Watch& watch);
ErrorOr<void> handle(Context& context, Caller caller, const request::Resume& resume);
ErrorOr<void> handle(Context& context, Caller caller, const request::Leave& leave);

// challenges.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Reject& reject);
ErrorOr<void> handle(Context& context, Caller caller, const request::Unblock& unblock);

// playing.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Move& move);
ErrorOr<void> handle(Context& context, Caller caller, const request::Swap& swap);
ErrorOr<void> handle(Context& context, Caller caller, const request::Resign& resign);
ErrorOr<void> handle(Context& context, Caller caller, const request::Abort& abort);
ErrorOr<void> handle(Context& context, Caller caller, const request::Offer& offer);
ErrorOr<void> handle(Context& context, Caller caller, const request::Accept& accept);
ErrorOr<void> handle(Context& context, Caller caller, const request::Decline& decline);
ErrorOr<void> handle(Context& context, Caller caller, const request::Claim& claim);
ErrorOr<void> handle(Context& context, Caller caller, const request::Chat& chat);
void play_bot_move(Context& context, const input::BotMove& move);

// queries.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::State& state);
ErrorOr<void> handle(Context& context, Caller caller, const request::List& list);
ErrorOr<void> handle(Context& context, Caller caller, const request::Ping& ping);
ErrorOr<void> handle(Context& context, Caller caller, const request::Help& help);
ErrorOr<void> handle(Context& context, Caller caller, const request::StartTls& start_tls);

}  // namespace connectn::server
