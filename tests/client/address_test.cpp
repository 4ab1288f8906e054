#include "client/session/invitation.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {
namespace {

using proto::Reach;

TEST(ServerAddress, ReadsEveryForm) {
  EXPECT_EQ(proto::parse_server("Example.ORG"), (proto::Server{"example.org", 6744}));
  EXPECT_EQ(proto::parse_server(" 192.0.2.1:80 "), (proto::Server{"192.0.2.1", 80}));
  EXPECT_EQ(proto::parse_server("[2001:db8::1]:7000"), (proto::Server{"2001:db8::1", 7000}));
  EXPECT_EQ(proto::parse_server("::1"), (proto::Server{"::1", 6744}));
  EXPECT_EQ(proto::parse_server("tls://example.org"), (proto::Server{"example.org", 6745, true}));
  EXPECT_EQ(proto::parse_server("TLS://[::1]:1"), (proto::Server{"::1", 1, true}));
}

TEST(ServerAddress, SaysWhatIsWrong) {
  for (const char* text : {"a:0", "a:65536", "a:", "a:4294974040", "a:+1", "a:1x"}) {
    EXPECT_THAT(proto::parse_server(text).error(), HasSubstr("port is a number")) << text;
  }
  for (const char* text : {"", ":1", "a b", "[::1", "[::1]x", "[a]", "a;b", "-x"}) {
    EXPECT_THAT(proto::parse_server(text).error(), HasSubstr("host:port")) << text;
  }
  EXPECT_THAT(proto::parse_server("https://a").error(), HasSubstr("tls://"));
  EXPECT_THAT(proto::parse_server("a\x1B[2J").error(), Not(HasSubstr("\x1B")));
}

TEST(InviteText, ReadsWhatPeoplePaste) {
  const proto::Invite expected{example_server, room_code};
  EXPECT_EQ(proto::parse_invite("example.org/k7m2qx"), expected);
  EXPECT_EQ(proto::parse_invite("  connectn join example.org:6744/K7M2QX\n"), expected);
  EXPECT_EQ(proto::parse_invite("K7M2QX", "example.org"), expected);
  EXPECT_THAT(proto::parse_invite("example.org/K7M2Q0").error(), HasSubstr("never 0, O"));
  EXPECT_FALSE(proto::parse_invite("example.org/../x"));
}

TEST(InviteText, KeepsTheSchemeAndQuotesBrackets) {
  const proto::Invite invite{{"2001:db8::1", 7000, true}, room_code};
  EXPECT_EQ(invite.text(), "'tls://[2001:db8::1]:7000/K7M2QX'");
  EXPECT_EQ(proto::parse_invite(invite.text()), invite);
}

TEST(Invitation, PutsAServedAddressInPlaceOfLocalhost) {
  const std::vector<OwnAddress> own{{{"203.0.113.5", Reach::anywhere}, false},
                                    {{"192.168.1.9", Reach::local_network}, true},
                                    {{"127.0.0.1", Reach::this_machine}, true}};
  const Invitation invitation = make_invitation({{}, room_code}, own);
  EXPECT_EQ(invitation.command, "connectn join 192.168.1.9/K7M2QX");
  EXPECT_THAT(invitation.caveat, HasSubstr("only on your local network"));
}

TEST(Invitation, SaysWhyThereIsNoAddressForAFriend) {
  std::vector<OwnAddress> own{{{"127.0.0.1", Reach::this_machine}, true}};
  EXPECT_THAT(make_invitation({{}, room_code}, own).caveat, HasSubstr("no network address"));
  own.push_back({{"192.168.1.9", Reach::local_network}, false});
  EXPECT_EQ(make_invitation({{}, room_code}, own).command, "connectn join localhost/K7M2QX");
  EXPECT_THAT(make_invitation({{}, room_code}, own).caveat, HasSubstr("listens on no other"));
  own.back().served = true;
  EXPECT_THAT(make_invitation({{.tls = true}, room_code}, own).caveat, HasSubstr("certificate"));
}

TEST(Invitation, LeavesAPublicNameAlone) {
  const Invitation invitation = make_invitation({example_server, room_code});
  EXPECT_EQ(invitation.command, "connectn join example.org/K7M2QX");
  EXPECT_EQ(invitation.caveat, "");
}

}  // namespace
}  // namespace connectn::client::test
