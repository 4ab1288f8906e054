#include "proto/text/typed_words.hpp"

#include <gtest/gtest.h>

#include "proto/text/numbers.hpp"

namespace connectn::proto {
namespace {

TEST(TypedWords, TakeAnyCaseAndSpacing) {
  EXPECT_EQ(parse_words("  ReSiGn\r").word, Keyword::resign);
  EXPECT_EQ(parse_words("BOARD \t Off").word, Keyword::board_off);
  EXPECT_EQ(game_request(parse_words("Say  Good game ")), Request(request::Chat{"Good game"}));
}

TEST(TypedWords, CountColumnsFromOne) {
  EXPECT_EQ(game_request(parse_words("1")), Request(request::Move{0}));
  for (const char* off_the_board : {"0", "-3", "4294967297"}) {
    EXPECT_EQ(game_request(parse_words(off_the_board)), Request(request::Move{-1}));
  }
}

TEST(TypedWords, ARemarkNeverChangesTheGame) {
  for (const char* remark : {"resign?", "draw later", "abort now", "claim it", "4 5", "", "-"}) {
    EXPECT_EQ(parse_words(remark).word, Keyword::unknown) << remark;
  }
  EXPECT_TRUE(answers(parse_words("accept Draw"), OfferKind::draw));
  EXPECT_FALSE(answers(parse_words("accept draw"), OfferKind::takeback));
  EXPECT_FALSE(answers(parse_words("yes but"), OfferKind::draw));
}

TEST(TypedClocks, OddSecondsAreWrittenAsSeconds) {
  EXPECT_EQ(time_control_text({Millis(2'000)}), "2s+0");
  EXPECT_EQ(time_control_text({Millis(100'000), Millis(500)}), "100s+0.5");
  EXPECT_EQ(time_control_text({Millis(90'000), Millis(2'000)}), "1.5+2");
  for (const char* text : {"s", "0.5s", "86401s", "2ss", "3+2s+"}) {
    EXPECT_FALSE(parse_time_control(text)) << text;
  }
}

TEST(TypedClocks, WhatIsShownIsReadBackExactly) {
  for (const int step : {15'000, 99'991}) {
    for (int initial = 86'400'000; initial >= 1'000; initial -= step) {
      const TimeControl control{Millis(initial), Millis(initial % 3'599'999)};
      ASSERT_EQ(parse_time_control(time_control_text(control)), control) << initial;
    }
  }
}

}  // namespace
}  // namespace connectn::proto
