#include "tests/support/property.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace connectn::test {

void check_seeded(const rc::detail::Property& property, int cases) {
  rc::detail::TestParams params;
  params.seed = 6744;
  params.maxSuccess = cases;
  const auto result = rc::detail::checkProperty(property, {}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

int pick(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace connectn::test
