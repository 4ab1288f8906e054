#include "tests/client/support/remote_game_fixture.hpp"

namespace connectn::client::test {
namespace {

class SeatRecovery : public RemoteGame {
 protected:
  /// The room of each saved seat. An unanswered request has an empty one.
  std::vector<std::string> saved_rooms() const {
    std::vector<std::string> rooms;
    for (const auto& file : saved_files_in(seats.folder())) {
      rooms.push_back(read_seat(file).value().invite.room);
    }
    return rooms;
  }

  proto::Request first_request_of(const Entry& entry) {
    session.emplace(services, entry);
    peer().send(welcome());
    return peer().last_request();
  }

  Entry joining_by(std::string_view invite) const {
    return {proto::parse_invite(invite).value().server, joining.request};
  }
};

TEST_F(SeatRecovery, ACreateWhoseReplyWasLostIsAskedAgainWithItsToken) {
  const proto::Request asked = first_request_of(creating);
  EXPECT_TRUE(std::get<request::Create>(asked).token);
  peer().fail(Cause::closed);
  await_new_connection();
  peer().send(welcome());
  EXPECT_EQ(peer().last_request(), asked);
  admit(waiting_state());
  EXPECT_THAT(saved_rooms(), testing::ElementsAre(room_code));
}

TEST_F(SeatRecovery, AMatchThatWasKilledUnansweredIsFoundByResumeAndByMatch) {
  const Entry matching{example_server, request::Match{.name = "Ada"}};
  const proto::Request asked = first_request_of(matching);
  EXPECT_THAT(saved_rooms(), testing::ElementsAre(""));
  EXPECT_EQ(first_request_of(resuming), asked);
  EXPECT_EQ(first_request_of(matching), asked);
  EXPECT_NE(first_request_of({{.host = "example.net"}, matching.request}), asked);
}

TEST_F(SeatRecovery, ARefusedCreateLeavesNothingBehind) {
  first_request_of(creating);
  peer().reply(proto::Error{ErrorCode::server_full, "Full."});
  EXPECT_EQ(told(), "closed: Full.");
  EXPECT_THAT(saved_rooms(), testing::IsEmpty());
}

TEST_F(SeatRecovery, ARegisteredPlayerWhoFindsTheRoomFullTriesTheKey) {
  ASSERT_TRUE(credentials.keys().save({.server = example_server, .name = "Ada", .key = ada_token}));
  const auto after_login = [&] {
    peer().send(welcome());
    peer().reply(proto::Profile{{"Ada", 1500, true}});
    return peer().last_request();
  };
  const proto::Request by_key = request::Resume{room_code};
  session.emplace(services, joining);
  EXPECT_TRUE(std::holds_alternative<request::Join>(after_login()));
  peer().reply(proto::Error{ErrorCode::room_full});
  EXPECT_EQ(after_login(), by_key);
  admit(state_after({}));
  peer().fail(Cause::closed);
  await_new_connection();
  EXPECT_EQ(after_login(), by_key);
}

TEST_F(SeatRecovery, ItsOwnLateResumeDoesNotEvictIt) {
  start();
  peer().fail(Cause::closed);
  await_new_connection();
  EXPECT_EQ(peer().last_request(), resume());
  await_new_connection();
  admit(state_after({}));
  peer().send(proto::Bye{proto::ByeReason::replaced});
  await_new_connection();
  admit(state_after({}));
  EXPECT_THAT(told(), testing::EndsWith("Connected again.\n"));
  peer().send(proto::Bye{proto::ByeReason::replaced});
  EXPECT_THAT(told(), HasSubstr("closed: Your seat was resumed somewhere else"));
}

TEST_F(SeatRecovery, AClosedRoomShowsItsResultAndKeepsItsNote) {
  ASSERT_TRUE(seats.add({{example_server, room_code}, ada_token}).save());
  proto::Record record = proto::make_record(game_after(quick_win), ada_and_bo());
  for (const Seat seat : both_seats) record.players[seat]->connected = false;
  const auto result = testing::AllOf(HasSubstr("Ada won!"), HasSubstr("replay example.org/K7M2QX"));
  first_request_of(resuming);
  peer().reply(proto::Error{ErrorCode::bad_token});
  peer().reply(record);
  EXPECT_THAT(told(), result);

  first_request_of(joining);
  peer().reply(proto::Error{ErrorCode::bad_token});
  peer().send(welcome());
  peer().reply(proto::Error{ErrorCode::no_such_room, "Check the code."});
  peer().reply(record);
  EXPECT_THAT(told(), result);
  EXPECT_THAT(saved_rooms(), testing::ElementsAre(room_code));
}

TEST_F(SeatRecovery, ARoomWithSomebodyInItIsNotCalledClosed) {
  ASSERT_TRUE(seats.add({{example_server, room_code}, ada_token}).save());
  first_request_of(resuming);
  peer().reply(proto::Error{ErrorCode::bad_token});
  peer().reply(proto::make_record(game_after({}), ada_and_bo()));
  EXPECT_THAT(told(), HasSubstr("no seat in room K7M2QX"));
}

TEST_F(SeatRecovery, ASeatTakenByLinkIsFoundAgain) {
  const Entry by_link = joining_by("https://example.org/c4/K7M2QX");
  first_request_of(by_link);
  admit(state_after({}));
  EXPECT_THAT(saved_rooms(), testing::ElementsAre(room_code));
  for (const Entry& entry : {resuming, by_link, joining}) {
    EXPECT_EQ(first_request_of(entry), resume());
    EXPECT_EQ(peer().server, by_link.server);
  }
}

TEST_F(SeatRecovery, ALinkFindsASeatTakenOverTcpAndTheTokenStaysWithItsServer) {
  session.emplace(services, creating);
  peer().send(welcome(proto::WebAddress{.url = "https://play.example.net/c4"}));
  admit(state_after({}));
  EXPECT_EQ(first_request_of(joining_by("https://play.example.net/c4/K7M2QX")), resume());
  EXPECT_EQ(peer().server.text(), "https://play.example.net/c4");
  EXPECT_EQ(first_request_of(joining_by("http://example.org:6780/K7M2QX")), resume());
  EXPECT_EQ(peer().server, example_server);
  for (const char* other :
       {"https://play.example.net/K7M2QX", "http://play.example.net/c4/K7M2QX"}) {
    EXPECT_NE(std::get<request::Join>(first_request_of(joining_by(other))).token, seat_token);
  }
}

TEST(SeatRoute, NeverLeadsFromTlsToPlain) {
  const proto::Server link = proto::parse_server("http://example.net").value();
  const SavedSeat seat{.invite = {{"example.org", 6745, true}, room_code}, .link = link};
  EXPECT_EQ(route_to(seat, link), seat.invite.server);
}

}  // namespace
}  // namespace connectn::client::test
