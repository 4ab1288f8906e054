// The real server, with stand-ins for ntfy and for the club's webhook.

#include <gmock/gmock.h>

#include "tests/process/table.hpp"
#include "tests/support/stand_in_receiver.hpp"

namespace connectn::test::notifications {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Bo, who is not looking, has been challenged by a player called @everyone, and has accepted.
struct Duel {
  explicit Duel(const TestServer& server) : x(server.port()), o(server.port()) {
    secrets.push_back(x.ask<proto::Profile>(request::Register{"@everyone"}).key.value());
    secrets.push_back(o.ask<proto::Profile>(request::Register{"Bo"}).key.value());
    topic_url = o.ask<proto::Notify>(request::Notify{.on = true}).url.value();
    o.ask<proto::Pong>(request::Ping{.away = true});
    const auto seat = x.ask<proto::Joined>(request::Create{
        .settings = {.rules = {.rated = true}}, .first = proto::FirstMover::x, .opponent = "Bo"});
    room = seat.room;
    secrets.push_back(seat.token.value());
    secrets.push_back(o.ask<proto::Joined>(request::Join{room}).token.value());
  }

  void play_to_the_end() {
    for (int round = 0; round < 3; ++round) {
      x.ask<proto::State>(request::Move{0});
      o.ask<proto::State>(request::Move{1});
    }
    EXPECT_EQ(x.ask<proto::State>(request::Move{0}).status, Status::over);
  }

  std::string topic() const { return topic_url.substr(topic_url.rfind('/') + 1); }

  LineClient x;
  LineClient o;
  std::string topic_url;
  std::string room;
  std::vector<std::string> secrets;
};

std::string all_bodies(StandInReceiver& receiver) {
  std::string bodies;
  for (const auto& request : receiver.requests()) bodies += request.body + '\n';
  return bodies;
}

TEST(Notifications, APhoneAndTheChannelAreToldAndGetNoSecret) {
  StandInReceiver ntfy;
  StandInReceiver channel;
  ntfy.serve({StandInReceiver::answer(200)});
  channel.serve({StandInReceiver::answer(200)});
  TestServer server(
      {.flags = {"--ntfy", ntfy.url("/push/", "http://club:hunter2@127.0.0.1"), "--webhook",
                 channel.url("/hooks/SECRET"), "--public-url", "http://10.0.0.5/c4"}});
  Duel duel(server);
  EXPECT_EQ(duel.topic_url, ntfy.url("/push/" + duel.topic()));
  duel.play_to_the_end();
  // The test message, the challenge, three turns and the result; the challenge and the result.
  EXPECT_THAT(ntfy.requests(6).at(0).header, HasSubstr("Authorization: Basic "));
  channel.requests(2);
  EXPECT_EQ(server.stop(), 0);

  const std::string pushes = all_bodies(ntfy);
  const std::string posts = all_bodies(channel);
  const std::string printed = server.log() + server.output();
  EXPECT_THAT(pushes, HasSubstr(duel.topic()));
  EXPECT_THAT(pushes, HasSubstr("http://10.0.0.5/c4/" + duel.room));
  EXPECT_THAT(posts, HasSubstr("＠everyone"));
  for (const std::string& secret : duel.secrets)
    EXPECT_THAT(pushes + posts, Not(HasSubstr(secret)));
  for (const std::string& hidden : {duel.room, duel.topic(), std::string("@")}) {
    EXPECT_THAT(posts, Not(HasSubstr(hidden)));
  }
  EXPECT_THAT(printed, HasSubstr("Phones cannot subscribe at " + ntfy.url("/push,")));
  EXPECT_THAT(printed, Not(testing::ContainsRegex("hunter2|SECRET|" + duel.topic())));
}

TEST(Notifications, GamesGoOnWhileOneReceiverHangsAndTheOtherFails) {
  StandInReceiver ntfy;
  StandInReceiver channel;
  ntfy.serve({StandInReceiver::Reply{}});
  channel.serve(
      {StandInReceiver::answer(404, "", "no /hooks/SECRET"), StandInReceiver::answer(200)});
  TestServer server({.flags = {"--ntfy", ntfy.url(), "--webhook", channel.url("/hooks/SECRET"),
                               "--metrics-port", "0"}});
  Duel duel(server);
  ntfy.requests(1);
  duel.play_to_the_end();

  server.process().wait_for_errors(channel.url(": it answered 404.", "the webhook at 127.0.0.1"));
  server.process().wait_for_errors(
      channel.url(" again.", "Messages reach the webhook at 127.0.0.1"));
  const std::string metrics = http_get(server, "/metrics");
  EXPECT_THAT(metrics, HasSubstr("notifications_failed_total{receiver=\"webhook\"} 1\n"));
  EXPECT_THAT(metrics, HasSubstr("notifications_sent_total{receiver=\"ntfy\"} 0\n"));
  EXPECT_THAT(metrics, testing::ContainsRegex("notifications_waiting.receiver=\"ntfy\". [1-9]"));

  EXPECT_EQ(server.stop(), 0);
  EXPECT_THAT(server.log(), HasSubstr("Stopping before ntfy at 127.0.0.1"));
  EXPECT_THAT(server.log(), Not(testing::ContainsRegex("SECRET|" + duel.topic())));
}

}  // namespace
}  // namespace connectn::test::notifications
