#include <gmock/gmock.h>

#include "proto/json/codec.hpp"

namespace connectn::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;
using proto::ErrorCode;
using testing::HasSubstr;
namespace request = proto::request;

proto::Request read_as(std::string_view line) {
  const auto decoded = proto::decode_request(line, 100);
  EXPECT_TRUE(decoded.request) << line << ": " << decoded.request.error().message;
  return decoded.request.value_or(request::Help{});
}

void expect_refusal(std::string_view line, ErrorCode code, std::string_view naming) {
  const auto decoded = proto::decode_request(line, 100);
  ASSERT_FALSE(decoded.request) << line;
  EXPECT_EQ(decoded.request.error().code, code) << line;
  EXPECT_THAT(decoded.request.error().message, HasSubstr(naming)) << line;
}

TEST(RequestCodec, EveryTypeHasAnExampleThatRoundTrips) {
  ASSERT_EQ(proto::example_requests().size(), std::variant_size_v<proto::Request>);
  for (std::size_t index = 0; const auto& example : proto::example_requests()) {
    EXPECT_EQ(example.index(), index++);
    EXPECT_EQ(read_as(proto::encode_request(example)), example);
  }
}

TEST(RequestCodec, ReadsWhatPeopleType) {
  const request::Create wanted{.settings = {{5, 8, 3}, TimeControl{1500ms, 0s}},
                               .first = proto::FirstMover::random};
  EXPECT_EQ(read_as(R"( {"Type":" CREATE ","ROWS":" 5"," cols ":8.0,"N":"3.0","name":null,)"
                    R"("first":"Random ","clock":{"Seconds":"1.5","increment":null}} )"),
            proto::Request(wanted));
  EXPECT_EQ(read_as(R"({"type":"resume","room":" k7m2qx ","token":"AB"})"),
            proto::Request(request::Resume{"K7M2QX", "ab"}));
}

TEST(RequestCodec, RefusesNumbersThatWouldBeMisread) {
  for (const char* value : {"3.5", "true", R"("3x")", R"("")", R"("0x3")", R"("nan")", "[3]", "{}",
                            "0", "-1", "101", "4294967299", "18446744073709551619", "1e999"}) {
    expect_refusal(std::string(R"({"type":"create","rows":)") + value + "}", ErrorCode::bad_request,
                   "\"rows\"");
  }
}

TEST(RequestCodec, AHugeColumnStaysOffTheBoard) {
  for (const char* value : {"4294967299", "1e30", "18446744073709551619"}) {
    const auto move = read_as(std::string(R"({"type":"move","column":)") + value + "}");
    EXPECT_GE(std::get<request::Move>(move).column, proto::Bounds::side);
  }
}

TEST(RequestCodec, NamesTheFieldAtFault) {
  for (const auto& [line, naming] : std::to_array<std::pair<const char*, const char*>>({
           {R"({"type":"move"})", R"("column" is missing)"},
           {R"({"type":"move","column":null})", R"("column" is missing)"},
           {R"({"type":"move","colum":3})", R"(no field "colum")"},
           {R"({"type":"ping","extra":null})", R"(no field "extra")"},
           {R"({"type":"create","n":3,"N":3})", R"("n" is given twice)"},
           {R"({"type":"ping","type":"help"})", R"("type" is given twice)"},
           {R"({"column":3})", R"("type" is missing)"},
           {R"({"type":"create","clock":180})", R"("clock" must be an object)"},
           {R"({"type":"create","clock":{"minutes":3}})", R"("clock" has no field "minutes")"},
           {R"({"type":"create","clock":{"seconds":0.5}})", R"("seconds" of "clock")"},
           {R"({"type":"create","public":1})", R"("public")"},
           {R"({"type":"create","bot":6})", R"("bot")"},
           {R"({"type":"offer","what":"tea"})", R"("draw", "takeback", "rematch")"},
           {R"({"type":"join","room":"K7M2QX","token":"abc"})", R"("token")"},
           {R"({"type":"create","name":"\u001b[2J"})", "U+001B"},
           {R"({"type":"create","name":"a\u202Eb"})", "U+202E"},
           {R"({"type":"chat","text":" "})", R"("text" is empty)"},
           {R"({"type":"ping","id":1.5})", R"("id")"},
       })) {
    expect_refusal(line, ErrorCode::bad_request, naming);
  }
}

TEST(RequestCodec, CountsNamesInCodePoints) {
  std::string name;
  for (int k = 0; k < proto::Bounds::name_length; ++k) name += "棋";
  const request::Create fits{.name = name};
  EXPECT_EQ(read_as(proto::encode_request(fits)), proto::Request(fits));
  expect_refusal(proto::encode_request(request::Create{.name = name + "x"}), ErrorCode::bad_request,
                 "33 characters");
}

TEST(RequestCodec, ADefaultSideIsHeldToTheServersLimit) {
  EXPECT_FALSE(proto::decode_request(R"({"type":"create"})", 5).request);
}

TEST(RequestCodec, WhatIsNotOneObjectIsShownALineThatWorks) {
  for (const auto line : {"hello"sv, "3"sv, "[]"sv, "{"sv, "{}{}"sv, "{\"type\":\"\xC3\"}"sv,
                          "{\"type\":\"ping\"}\0x"sv, R"({"type":"\ud800"})"sv,
                          R"({"type":"ping","a":[[[[[[[[1]]]]]]]]})"sv}) {
    expect_refusal(line, ErrorCode::bad_json, R"({"type":"help"})");
  }
  expect_refusal(R"({"type":"ping","a":[[[[[[[1]]]]]]]})", ErrorCode::bad_request, "\"a\"");
  expect_refusal("help", ErrorCode::bad_json, "That line is not JSON. Type text to play in words");
  expect_refusal(R"({"type":"dance"})", ErrorCode::unknown_type, "help");
}

TEST(RequestCodec, ARefusedRequestKeepsItsId) {
  for (const char* line : {R"({"type":"dance","id":"a"})", R"({"oops":1,"type":"ping","ID":"a"})",
                           R"({"a":[[[[[[[[[1]]]]]]]]],"id":"a"})"}) {
    EXPECT_EQ(proto::decode_request(line).id, proto::MaybeId("a")) << line;
  }
}

TEST(RequestCodec, QuotesAClientsWordsHarmlessly) {
  expect_refusal(R"({"type":"\u001b[2J"})", ErrorCode::unknown_type, "\"\uFFFD[2j\"");
}

}  // namespace
}  // namespace connectn::test
