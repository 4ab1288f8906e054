#include "client/review/background.hpp"

#include <gtest/gtest.h>

#include "tests/client/support/fake_world.hpp"

namespace connectn::client::test {
namespace {

TEST(Background, WhatASearchThrowsReachesTheLoop) {
  FakeScheduler scheduler;
  Background background(scheduler);
  background.start(
      Millis(0), [](const engine::ShouldStop& /*stop*/) -> int { throw std::bad_alloc(); },
      [](int /*column*/) { ADD_FAILURE() << "There is no result."; });
  EXPECT_THROW(scheduler.run_next_posted(), std::bad_alloc);
  EXPECT_FALSE(background.busy());
}

}  // namespace
}  // namespace connectn::client::test
