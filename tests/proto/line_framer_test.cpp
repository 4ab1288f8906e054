#include "proto/json/line_framer.hpp"

#include <gmock/gmock.h>

namespace connectn::test {
namespace {

using namespace std::string_view_literals;
using Lines = std::vector<std::string>;

constexpr std::size_t most_bytes = 8;

Lines framed(const std::vector<std::string_view>& packets) {
  proto::LineFramer framer(most_bytes);
  Lines lines;
  for (std::string_view packet : packets) {
    while (const auto line = framer.next_line(packet)) lines.emplace_back(*line);
  }
  if (const auto line = framer.finish()) lines.emplace_back(*line);
  if (framer.overflowed()) lines.emplace_back("TOO LONG");
  return lines;
}

/// Whole, cut in three at every two bytes, and a byte at a time.
void expect_lines(std::string_view stream, const Lines& lines) {
  std::vector<std::string_view> bytes;
  for (std::size_t a = 0; a <= stream.size(); ++a) {
    for (std::size_t b = a; b <= stream.size(); ++b) {
      ASSERT_EQ(framed({stream.substr(0, a), stream.substr(a, b - a), stream.substr(b)}), lines)
          << "cut at " << a << " and " << b;
    }
    bytes.push_back(stream.substr(a, 1));
  }
  EXPECT_EQ(framed(bytes), lines);
}

TEST(LineFramer, EndsLinesAtLfAndCrLf) { expect_lines("a\nbé\r\nc\n", {"a", "bé", "c"}); }

TEST(LineFramer, SkipsBlankLines) { expect_lines("\n\r\n \t\na\n\n", {"a"}); }

TEST(LineFramer, GivesALastLineWithoutLf) { expect_lines("a\nb", {"a", "b"}); }

TEST(LineFramer, DropsByteOrderMarks) { expect_lines("\xEF\xBB\xBF\n\xEF\xBB\xBFx\n", {"x"}); }

TEST(LineFramer, DropsPuttysOptions) {
  expect_lines("\xFF\xFB\x1F\xFF\xFB\x20\xFF\xFD\x01x\xFF\xF1y\r\n"sv, {"xy"});
}

TEST(LineFramer, DropsTelnetOptionsThatLookLikeLineEnds) {
  expect_lines("\xFF\xFB\nx\xFF\xFA\x1F\0\n\xFF\xFF\xFF\xF0y\n"sv, {"xy"});
}

TEST(LineFramer, TakesCrNulForEnter) { expect_lines("a\r\0b\r\0\n"sv, {"a", "b"}); }

TEST(LineFramer, KeepsAStrayFfSoThatTheLineIsRefused) {
  expect_lines("x\xFFy\nz\xFF\n", {"x\xFFy", "z\xFF"});
}

TEST(LineFramer, AllowsALineOfExactlyTheLimit) {
  expect_lines("12345678\n12345678\r\n", {"12345678", "12345678"});
}

TEST(LineFramer, OverflowsAsSoonAsTheLimitIsPassed) {
  expect_lines("ok\n123456789", {"ok", "TOO LONG"});
  expect_lines("123456789\nlater\n", {"TOO LONG"});
}

TEST(LineFramer, AnEndlessSubnegotiationOverflows) {
  expect_lines("\xFF\xFAxxxxxxxxxx", {"TOO LONG"});
}

}  // namespace
}  // namespace connectn::test
