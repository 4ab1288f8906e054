#include "client/analysis/progress.hpp"

#include <gtest/gtest.h>

#include "tests/client/analysis/captured_console.hpp"

namespace connectn::client::analysis {
namespace {

TEST(Progress, TurnsCtrlCIntoAStopAndThenLetsGoOfIt) {
  CapturedConsole captured;
  const auto status = [] { return "working"; };
  const auto original = std::signal(SIGINT, SIG_IGN);
  {
    Progress progress(captured.console);
    EXPECT_FALSE(progress.should_stop(std::nullopt, status));
    ASSERT_EQ(std::raise(SIGINT), 0);
    EXPECT_TRUE(progress.should_stop(std::nullopt, status));
  }
  EXPECT_FALSE(Progress(captured.console).should_stop(std::nullopt, status));
  EXPECT_EQ(std::signal(SIGINT, original), SIG_IGN);
}

}  // namespace
}  // namespace connectn::client::analysis
