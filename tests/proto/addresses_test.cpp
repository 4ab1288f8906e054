#include "proto/address/addresses.hpp"

#include <gtest/gtest.h>

namespace connectn::test {
namespace {

using proto::Reach;

TEST(Addresses, KnowWhoCanReachThem) {
  for (const char* host : {"127.0.0.1", "127.8.0.1", "::1", "LocalHost", "::ffff:127.0.0.1"}) {
    EXPECT_EQ(proto::reach_of(host), Reach::this_machine) << host;
  }
  for (const char* host : {"10.1.2.3", "172.31.0.1", "192.168.1.9", "100.64.0.1", "fd00::2"}) {
    EXPECT_EQ(proto::reach_of(host), Reach::local_network) << host;
  }
  for (const char* host : {"172.32.0.1", "203.0.113.5", "2001:db8::1", "games.example"}) {
    EXPECT_EQ(proto::reach_of(host), Reach::anywhere) << host;
  }
}

TEST(Addresses, AreWrittenAsPlayersTypeThem) {
  EXPECT_EQ(proto::server_text("games.example", 6744, false), "games.example");
  EXPECT_EQ(proto::server_text("games.example", 6745, true), "tls://games.example");
  EXPECT_EQ(proto::server_text("::1", 6745, false), "[::1]:6745");
}

}  // namespace
}  // namespace connectn::test
