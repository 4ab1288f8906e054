#include <gtest/gtest.h>
#include <unistd.h>

#include <array>

#include "server/service/background_writer.hpp"
#include "tests/support/descriptor.hpp"

namespace connectn::test {
namespace {

TEST(BackgroundWriter, RefusesWhatHasNoRoomAndWritesAllThatItTook) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const Descriptor reading(ends[0]);
  const Descriptor writing(ends[1]);
  server::BackgroundWriter writer(writing.get(), 1 << 20);
  const std::string line(1000, 'x');
  std::size_t taken = 0;
  while (writer.write(line)) taken += line.size();
  EXPECT_LT(taken, 4U << 20);

  std::array<char, 65536> buffer{};
  while (taken > 0)
    taken -= static_cast<std::size_t>(
        checked(read(reading.get(), buffer.data(), buffer.size()), "read"));
  EXPECT_TRUE(writer.write(line));
}

}  // namespace
}  // namespace connectn::test
