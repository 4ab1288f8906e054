#include "tests/simulation/simulation.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace connectn::test {
namespace {

constexpr int shards = 10;

/// TEST_SEEDS=100000 makes it a long run.
std::uint64_t seed_count() {
  const char* wanted = std::getenv("TEST_SEEDS");
  return wanted != nullptr ? std::stoull(wanted) : 1000;
}

void expect_to_have_been_everywhere(const Coverage& coverage) {
  std::vector<std::string_view> wanted{"crash",
                                       "replaced",
                                       "idle",
                                       "kicked",
                                       "rated result",
                                       "tournament game",
                                       "forfeit",
                                       "paused",
                                       "nobody came",
                                       "not counted",
                                       "complete round robin",
                                       "tampered starttls",
                                       "alert: challenge",
                                       "alert: your_turn",
                                       "alert: ended",
                                       "push: challenge",
                                       "push: your_turn",
                                       "push: due_soon",
                                       "push: ended",
                                       "list kept by events",
                                       "void",
                                       "rename",
                                       "new season"};
  for (const auto& example : proto::example_requests()) {
    std::visit([&](const auto& body) { wanted.push_back(body.type); }, example);
  }
  std::ranges::copy(proto::enum_names<EndReason>, std::back_inserter(wanted));
  std::ranges::copy(proto::enum_names<proto::ErrorCode>, std::back_inserter(wanted));
  for (const std::string_view event : wanted) EXPECT_TRUE(coverage.contains(event)) << event;
}

class Simulated : public testing::TestWithParam<int> {};

TEST_P(Simulated, ServerKeepsEveryPromise) {
  Coverage coverage;
  for (std::uint64_t seed = GetParam(); seed < seed_count(); seed += shards) {
    ASSERT_NO_THROW(simulate(seed, coverage)) << "seed " << seed;
  }
  expect_to_have_been_everywhere(coverage);
  for (const char* event :
       {"move", "crash", "unavailable", "rated result", "swap", "tournament game",
        "alert: challenge", "alert: due_soon", "push: due_soon", "list kept by events", "void",
        "reject", "unregister"}) {
    std::cout << event << ": " << coverage[event] << '\n';
  }
}

INSTANTIATE_TEST_SUITE_P(Shard, Simulated, testing::Range(0, shards));

std::string first_violation_with(Plant plant) {
  Coverage coverage;
  try {
    // Only about one seed in five has a rated result. This is still a tenth of the real run.
    for (std::uint64_t seed = 1; seed <= 100; ++seed) simulate(seed, coverage, plant);
  } catch (const Violation& violation) {
    return violation.what();
  }
  return "none";
}

TEST(Simulation, CatchesReplyingBeforeTheCommit) {
  EXPECT_THAT(first_violation_with(Plant::reply_before_commit),
              testing::StartsWith("nothing shown is lost"));
}

TEST(Simulation, CatchesIgnoringAFailedCommit) {
  EXPECT_THAT(first_violation_with(Plant::ignore_failed_commit),
              testing::AnyOf(testing::StartsWith("nothing shown is lost"),
                             testing::StartsWith("between turns, a room is as it is stored")));
}

TEST(Simulation, CatchesAResultThatIsStoredWithoutItsRatings) {
  EXPECT_THAT(first_violation_with(Plant::result_without_ratings),
              testing::StartsWith("each rated result changes each rating exactly once"));
}

TEST(Simulation, CatchesATournamentGameThatIsStoredWithoutItsPoints) {
  EXPECT_THAT(first_violation_with(Plant::result_without_points),
              testing::StartsWith("each tournament game counts exactly once"));
}

TEST(Simulation, CatchesAnnouncingAChallengeBeforeItsCommit) {
  EXPECT_THAT(first_violation_with(Plant::challenge_before_commit),
              testing::StartsWith("nothing is announced that was not committed"));
}

TEST(Simulation, RepeatsItselfFromASeed) {
  Coverage first;
  Coverage second;
  simulate(7, first);
  simulate(7, second);
  EXPECT_EQ(first, second);
}

}  // namespace
}  // namespace connectn::test
