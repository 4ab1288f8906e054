#include "client/analysis/watch.hpp"

#include <gtest/gtest.h>

#include "tests/client/analysis/captured_console.hpp"

namespace connectn::client::analysis {
namespace {

TEST(Watch, TurnsCtrlCIntoAStopAndThenLetsGoOfIt) {
  CapturedConsole captured;
  const auto status = [] { return "working"; };
  const auto original = std::signal(SIGINT, SIG_IGN);
  {
    Watch watch(captured.console);
    EXPECT_FALSE(watch.should_stop(std::nullopt, status));
    ASSERT_EQ(std::raise(SIGINT), 0);
    EXPECT_TRUE(watch.should_stop(std::nullopt, status));
  }
  EXPECT_FALSE(Watch(captured.console).should_stop(std::nullopt, status));
  EXPECT_EQ(std::signal(SIGINT, original), SIG_IGN);
}

}  // namespace
}  // namespace connectn::client::analysis
