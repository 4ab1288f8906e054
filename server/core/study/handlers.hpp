#pragma once

#include "server/core/handling/context.hpp"

/// The requests about positions, which belong to no room.
namespace connectn::server {

// analyzing.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Analyze& analyze);
ErrorOr<void> handle(Context& context, Caller caller, const request::Review& review);
ErrorOr<void> handle(Context& context, Caller caller, const request::Position& request);

// puzzles.cpp
ErrorOr<void> handle(Context& context, Caller caller, const request::Puzzle& request);
ErrorOr<void> handle(Context& context, Caller caller, const request::Attempt& attempt);
ErrorOr<void> handle(Context& context, Caller caller, const request::Lesson& request);

}  // namespace connectn::server
