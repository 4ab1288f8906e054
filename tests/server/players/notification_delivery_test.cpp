// How messages reach a receiver that works, and what becomes of them when it does not.

#include <gmock/gmock.h>

#include "server/notify/courier.hpp"
#include "server/notify/http_notifier.hpp"
#include "tests/support/stand_in_receiver.hpp"

namespace connectn::test::notification_delivery {
namespace {

using namespace std::chrono_literals;
using namespace server::notify;
using testing::ElementsAre;
using testing::HasSubstr;
using Reply = StandInReceiver::Reply;

Millis first_pause_after(const HttpAnswer& answer) {
  const DeliveryPolicy policy;
  return Tries(policy).after(answer).pause;
}

/// The pauses after each try of a message whose every try ends in `result`.
std::vector<Millis> pauses_for(const PostResult& result) {
  const DeliveryPolicy policy;
  Tries tries(policy);
  std::vector<Millis> pauses;
  for (Tries::Next next{.try_again = true}; next.try_again; pauses.push_back(next.pause)) {
    next = tries.after(result);
  }
  return pauses;
}

TEST(Tries, BackOffAndComeToAnEnd) {
  const auto doubling = ElementsAre(1s, 2s, 4s, 8s, 16s, 32s, 64s, 128s, 256s, 300s);
  EXPECT_THAT(pauses_for(std::unexpected(NoAnswer{NoAnswer::Step::connection})), doubling);
  for (const unsigned status : {408U, 429U, 500U, 503U}) {
    EXPECT_THAT(pauses_for(HttpAnswer{status}), doubling) << status;
  }
}

TEST(Tries, WhatMayHaveArrivedIsRepeatedOnlyOnce) {
  EXPECT_EQ(pauses_for(std::unexpected(NoAnswer{NoAnswer::Step::exchange})).size(), 2);
  EXPECT_EQ(pauses_for(HttpAnswer{504}).size(), 2);
}

TEST(Tries, WhatIsTakenOrRefusedIsNotRepeated) {
  for (const unsigned status : {200U, 204U, 301U, 307U, 400U, 401U, 403U, 404U, 410U}) {
    EXPECT_EQ(pauses_for(HttpAnswer{status}).size(), 1) << status;
  }
}

TEST(Tries, TheReceiversOwnPauseIsKeptWithinReason) {
  EXPECT_EQ(first_pause_after({429, "30"}), 30s);
  EXPECT_EQ(first_pause_after({429, "", R"({"retry_after":2.5})"}), 2500ms);
  EXPECT_EQ(first_pause_after({429, "1e300"}), 5min);
  for (const char* nonsense : {"-5", "0", "soon", "Fri, 31 Dec 1999 23:59:59 GMT"}) {
    EXPECT_EQ(first_pause_after({429, nonsense, R"({"retry_after":"x"})"}), 1s) << nonsense;
  }
}

class Delivery : public testing::Test {
 protected:
  void TearDown() override { unsetenv("SSL_CERT_FILE"); }

  Courier& start(const std::string& url) {
    return courier.emplace(server::Receiver::webhook, ReceiverUrl::of_webhook(url).value(), policy,
                           counts);
  }

  /// Sends the messages, and waits for the end of each.
  void send_all(const std::vector<std::string>& messages) {
    if (!courier) start(receiver.url());
    for (const std::string& message : messages) courier->send(message);
    courier->wait_until_idle(Courier::Clock::now() + default_patience);
    ASSERT_EQ(counts.waiting, 0);
  }

  std::vector<std::string> bodies() {
    std::vector<std::string> all;
    for (const auto& request : receiver.requests()) all.push_back(request.body);
    return all;
  }

  void serve_tls(const std::string& subject, bool is_trusted) {
    const Certificate certificate = make_certificate(folder, subject);
    if (is_trusted) setenv("SSL_CERT_FILE", certificate.chain.c_str(), 1);
    receiver.serve({ok}, certificate);
  }

  const Reply ok = StandInReceiver::answer(200, "", "ok");
  const Reply hang;
  const TempFolder folder;
  DeliveryPolicy policy{.timeout = default_patience, .most_tries = 3, .first_pause = 1ms};
  StandInReceiver receiver;
  server::DeliveryCounts counts;
  std::optional<Courier> courier;
};

TEST_F(Delivery, PostsJsonToTheUrlWithItsCredentials) {
  receiver.serve({ok});
  start(receiver.url("/hooks/x?y=1", "http://ada:pw@127.0.0.1"));
  send_all({"{}"});
  const std::string header = receiver.requests().at(0).header;
  EXPECT_THAT(header, testing::StartsWith("POST /hooks/x?y=1 HTTP/1.1\r\n"));
  EXPECT_THAT(header, HasSubstr(receiver.url("\r\n", "Host: 127.0.0.1")));
  EXPECT_THAT(header, HasSubstr("Content-Type: application/json\r\n"));
  EXPECT_THAT(header, HasSubstr("Authorization: Basic YWRhOnB3\r\n"));
}

TEST_F(Delivery, ABurstArrivesInOrderAndSharesConnections) {
  receiver.serve({ok});
  std::vector<std::string> burst(200);
  for (std::size_t k = 0; k < burst.size(); ++k) burst[k] = std::to_string(k);
  send_all(burst);
  EXPECT_EQ(bodies(), burst);
  EXPECT_EQ(counts.sent, 200);
  EXPECT_LT(receiver.requests().back().connection, 100);
}

TEST_F(Delivery, EveryFormOfSuccessCountsOnce) {
  receiver.serve({
      {"HTTP/1.1 204 No Content\r\n\r\n"},
      {"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\n0\r\n\r\n"},
      {"HTTP/1.1 100 Continue\r\n\r\n" + ok.bytes},
      {StandInReceiver::answer(200, "Connection: close\r\n").bytes, Reply::Then::close},
      {"HTTP/1.0 200 OK\r\n\r\nok", Reply::Then::close},
      {"HTTP/1.1 200 OK\r\n\r\n", Reply::Then::send_for_ever},
      {"HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n", Reply::Then::send_for_ever},
      {"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1;", Reply::Then::send_for_ever},
      ok,
  });
  send_all(std::vector<std::string>(9, "x"));
  EXPECT_EQ(counts.sent, 9);
  EXPECT_EQ(counts.retried, 0);
}

TEST_F(Delivery, AReceiverThatRefusesConnectionsIsGivenUpOnAndLaterReached) {
  send_all({"lost"});
  EXPECT_EQ(counts.retried, 2);
  EXPECT_EQ(counts.failed, 1);
  receiver.serve({ok});
  send_all({"next"});
  EXPECT_THAT(bodies(), ElementsAre("next"));
}

TEST_F(Delivery, A429OrA500IsTriedAgainAheadOfLaterMessages) {
  receiver.serve({StandInReceiver::answer(429), StandInReceiver::answer(500), ok});
  send_all({"a", "b"});
  EXPECT_THAT(bodies(), ElementsAre("a", "a", "a", "b"));
  EXPECT_EQ(counts.sent, 2);
  EXPECT_EQ(counts.retried, 2);
}

TEST_F(Delivery, AMessageGoesStaleWhileTheReceiversPauseIsKept) {
  policy.lifetime = 300ms;
  policy.longest_pause = policy.lifetime;
  receiver.serve({StandInReceiver::answer(429, "Retry-After: 60\r\n"), ok});
  send_all({"old"});
  EXPECT_EQ(counts.dropped, 1);
  EXPECT_EQ(counts.sent, 0);
}

TEST_F(Delivery, A404OrARedirectIsTheEndOfThatMessage) {
  StandInReceiver elsewhere;
  elsewhere.serve({ok});
  receiver.serve({StandInReceiver::answer(404),
                  StandInReceiver::answer(307, "Location: " + elsewhere.url("/\r\n")), ok});
  send_all({"a", "b", "c"});
  EXPECT_THAT(bodies(), ElementsAre("a", "b", "c"));
  EXPECT_EQ(counts.failed, 2);
  EXPECT_TRUE(elsewhere.requests().empty());
}

TEST_F(Delivery, AReceiverThatHangsIsTimedOut) {
  policy.timeout = 100ms;
  receiver.serve({hang});
  send_all({"a"});
  EXPECT_EQ(counts.failed, 1);
  EXPECT_LE(bodies().size(), 2);
}

TEST_F(Delivery, AnAnswerThatIsNoHttpBringsOneRepeatAtMost) {
  receiver.serve({{"", Reply::Then::close},
                  {"SSH-2.0-OpenSSH\r\n\r\n"},
                  {"HTTP/1.1 200 OK\r\nEndless: ", Reply::Then::send_for_ever}});
  send_all({"a", "b"});
  EXPECT_THAT(bodies(), ElementsAre("a", "a", "b", "b"));
  EXPECT_EQ(counts.failed, 2);
}

TEST_F(Delivery, AFullQueueDropsItsOldestAndAStopInterruptsAHangingRequest) {
  policy.queue_length = 3;
  policy.timeout = 24h;
  receiver.serve({hang});
  start(receiver.url()).send("first");
  receiver.requests(1);
  for (int k = 0; k < 10; ++k) courier->send("more");
  EXPECT_EQ(counts.dropped, 7);
  EXPECT_EQ(counts.waiting, 4);
  courier.reset();
  EXPECT_THAT(bodies(), ElementsAre("first"));
}

TEST_F(Delivery, HttpsNamesTheHostAndTakesItsTrustedCertificate) {
  serve_tls("DNS:localhost", true);
  start(receiver.url("", "https://localhost"));
  send_all({"a", "b"});
  EXPECT_THAT(bodies(), ElementsAre("a", "b"));
  EXPECT_EQ(receiver.requests().at(0).tls_name, "localhost");
}

TEST_F(Delivery, HttpsRefusesACertificateOfNoKnownAuthority) {
  serve_tls("IP:127.0.0.1", false);
  start(receiver.url("", "https://127.0.0.1"));
  send_all({"a"});
  EXPECT_EQ(counts.failed, 1);
  EXPECT_THAT(bodies(), ElementsAre());
}

TEST_F(Delivery, HttpsRefusesATrustedCertificateForAnotherHost) {
  serve_tls("DNS:other.example", true);
  for (const char* host : {"https://localhost", "https://127.0.0.1"}) {
    start(receiver.url("", host));
    send_all({"a"});
  }
  EXPECT_EQ(counts.failed, 2);
  EXPECT_THAT(bodies(), ElementsAre());
}

TEST_F(Delivery, AnNtfyThatHangsDoesNotHoldTheWebhookUp) {
  StandInReceiver ntfy;
  ntfy.serve({hang});
  receiver.serve({ok});
  server::CountsByReceiver both;
  HttpNotifier notifier(ReceiverUrl::of_ntfy(ntfy.url()), ReceiverUrl::of_webhook(receiver.url()),
                        both);
  notifier.send(server::Push{.topic = "t"});
  ntfy.requests(1);
  notifier.send(server::ChannelPost{{"Ada won."}});
  EXPECT_THAT(receiver.requests(1).at(0).body, HasSubstr("Ada won."));
  EXPECT_EQ(both[std::to_underlying(server::Receiver::ntfy)].waiting, 1);
}

}  // namespace
}  // namespace connectn::test::notification_delivery
