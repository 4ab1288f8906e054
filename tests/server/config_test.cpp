#include <gmock/gmock.h>

#include "server/app/banner.hpp"
#include "server/app/notification_setup.hpp"
#include "server/settings/command_line.hpp"
#include "server/settings/config_file.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;
using testing::Not;

server::Options options_from(std::vector<const char*> flags) {
  flags.insert(flags.begin(), {"connectn-server", "--db=:memory:"});
  return server::read_options(static_cast<int>(flags.size()), flags.data()).value();
}

server::Options options_in(std::string_view file) {
  const TempFolder folder;
  return options_from({"--config", folder.write("server.conf", file).c_str()});
}

auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<server::UsageError>(HasSubstr(words));
}

TEST(Config, FlagsBeatVariablesWhichBeatTheFile) {
  const TempFolder folder;
  const auto file = folder.write("server.conf", "port = 1\nmax-rooms = 1\nmax-side = 1\n");
  setenv("CONNECTN_MAX_ROOMS", "2", 1);
  setenv("CONNECTN_PORT", "2", 1);
  const auto options = options_from({"--port", "3", "--config", file.c_str()});
  unsetenv("CONNECTN_MAX_ROOMS");
  unsetenv("CONNECTN_PORT");
  EXPECT_EQ(options.port, 3);
  EXPECT_EQ(options.limits.max_rooms, 2);
  EXPECT_EQ(options.limits.max_side, 1);
}

TEST(Config, ReadsAFileAsEditorsSaveIt) {
  const auto options = options_in(
      "\xEF\xBB\xBF# mine\r\n\r\n  PORT=0100 # not octal\r\nCONNECTN_SYNC = Normal\r"
      "--tls_cert = \"a #1.pem\"\ntls-key='k'\nno-plain = yes\nclaim-after = 0.5");
  EXPECT_EQ(options.port, 100);
  EXPECT_EQ(options.database.sync, server::Sync::normal);
  EXPECT_EQ(options.tls_cert, "a #1.pem");
  EXPECT_EQ(options.tls_port, 6745);
  EXPECT_TRUE(options.no_plain);
  EXPECT_EQ(options.limits.claim_after, Millis(500));
}

TEST(Config, AMistakeInTheFileIsNamedWithItsLine) {
  using namespace std::string_view_literals;
  for (const auto& [file, words] : std::to_array<std::pair<std::string_view, std::string>>({
           {"\nprot = 1", "line 2: there is no setting \"prot\""},
           {"password = club #1",
            "line 1: a # starts a comment, which would cut the password short"},
           {"password = #1club", "put the password in quotes"},
           {"password = hunter2\ttwo", "on one line."},
           {"port 1", "line 1: expected name = value"},
           {"max-rooms = 1,000", "line 1: max-rooms must be a whole number"},
           {"port = 1\nport = 2", "line 2: port is given twice"},
           {"db = \u201Cx\u201D", "line 1: db must be a plain path"},
           {"password =", "password must be text of 1 to"},
           {"db = \"x", "quotes do not match"},
           {"p\0o\0"sv, "UTF-16"},
       })) {
    EXPECT_THAT([&] { options_in(file); }, is_refused_with(words));
  }
}

TEST(Config, AWrongFlagIsNamed) {
  for (const auto& [flag, words] : std::to_array<std::pair<const char*, std::string>>({
           {"--port=65536", "--port must be a whole number from 0 to 65535, not \"65536\""},
           {"--max-side=0", "--max-side must be"},
           {"--max-rooms=-1", "--max-rooms must be"},
           {"--sync=off", "one of full, normal"},
           {"--no-plain", "needs --tls-cert"},
           {"--tls-port=1", "--tls-port needs --tls-cert"},
           {"--web-tls-port=1", "--web-tls-port needs --tls-cert"},
           {"--metrics-host=::1", "--metrics-host needs --metrics-port"},
           {"--host=010.0.0.1", "--host must be a host name or an address"},
           {"--host=127.1", "--host must be a host name or an address"},
           {"--host= ", "--host must be a host name or an address"},
           {"--public-url=https://a.org//b.org", "--public-url must be"},
           {"--public-url=tls://a.org", "--public-url must be"},
           {"--tls-key=k", "Give both --tls-cert and --tls-key"},
           {"--config=/no/such/file", "/no/such/file"},
           {"--prot=1", "--prot"},
       })) {
    EXPECT_THAT([&] { options_from({flag}); }, is_refused_with(words));
  }
}

/// Sets a variable for as long as this object lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    setenv(name, value.c_str(), 1);
  }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

std::string database_in(std::string_view line) {
  const TempFolder folder;
  const std::string file = folder.write("server.conf", line);
  const auto flags = std::to_array<const char*>({"connectn-server", "--config", file.c_str()});
  return server::read_options(flags.size(), flags.data())->database.path;
}

TEST(Config, APathIsUnderstoodOrRefused) {
  const Variable games("GAMES", "/srv/games");
  const Variable home("HOME", "/srv");
  const Variable tilde("TILDE", "~");
  const Variable quoted("QUOTED", "\"a.db\"");
  for (const char* line : {"db = $GAMES/a.db", "db = ${GAMES}/a.db", "db = ~/games/a.db # mine",
                           "db = \"$GAMES/a.db\""}) {
    EXPECT_EQ(database_in(line), "/srv/games/a.db") << line;
  }
  EXPECT_EQ(database_in("db = /home/o'brien/100%/a~b.db"), "/home/o'brien/100%/a~b.db");
  EXPECT_EQ(database_in("db = :Memory:"), ":memory:");
  EXPECT_THAT([] { database_in("db = $NO_SUCH_THING/a.db"); },
              is_refused_with("$NO_SUCH_THING is not"));
  for (const std::string path :
       {"$(pwd)/a.db", "`pwd`/a.db", "~root/a.db", "%h/a.db", "/home/%USER%/a.db", "file:a.db",
        "${GAMES:-x}/a.db", "${GAMES", "/srv/a.db ; mine", "/srv/a.db\t; mine", "a.db\"",
        "$TILDE/a.db", "$QUOTED", "/srv/a.db\u200B", "\"'/srv/a.db'\""}) {
    EXPECT_THAT([&] { database_in("db = " + path); }, is_refused_with("a plain path")) << path;
  }
}

TEST(Config, ADatabaseThatLiesAtAMisreadPathIsNamedAndNotPassedOver) {
  const TempFolder folder;
  for (const char* name : {"$HOME.db", "%h.db"}) {
    const std::string misread = folder.write(name, "");
    EXPECT_THAT([&] { database_in("db = " + misread); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("a file at " + misread)));
  }
}

TEST(Config, NoVariableOfKubernetesStopsTheStartAndAFlagBeatsABadOne) {
  const Variable port("CONNECTN_PORT", "tcp://10.0.0.1:6744");
  const Variable host("CONNECTN_SERVICE_HOST", "10.0.0.1");
  const Variable protocol("CONNECTN_PORT_6744_TCP_PROTO", "tcp");
  const Variable rooms("CONNECTN_MAX_ROOMS", "many");
  const auto options = options_from({"--max-rooms=5"});
  EXPECT_EQ(options.port, 6744);
  EXPECT_EQ(options.limits.max_rooms, 5);
  EXPECT_THAT(options.warnings, testing::Contains(HasSubstr("Ignoring CONNECTN_PORT=")));
  EXPECT_THAT(options.warnings, Not(testing::Contains(HasSubstr("SERVICE_HOST"))));
}

TEST(Config, ThePortOfAOnePortHostIsTheWebPortUnlessThatIsSet) {
  {
    const Variable port("PORT", "8080");
    EXPECT_EQ(options_from({}).web_port, 8080);
    EXPECT_EQ(options_from({}).port, 6744);
    EXPECT_EQ(options_in("web-port = 81").web_port, 81);
    EXPECT_THAT([] { options_from({"--port=8080"}); }, is_refused_with("PORT puts the page on"));
  }
  const Variable port("PORT", "many");
  EXPECT_THAT([] { options_from({}); }, is_refused_with("PORT must be a whole number"));
  EXPECT_EQ(options_from({"--web-port=82"}).web_port, 82);
  EXPECT_THAT(options_from({"--no-web"}).warnings, Not(testing::Contains(HasSubstr("PORT"))));
}

TEST(Config, NoPasswordIsLostWithoutAWord) {
  EXPECT_THAT([] { options_from({"--config", ""}); }, is_refused_with("--config must be"));
  const Variable password("CONNECTN_PASSWORD", "tcp://x");
  EXPECT_EQ(options_from({}).limits.password, "tcp://x");
}

TEST(Config, AMistypedVariableStopsTheStart) {
  const Variable typo("CONNECTN_PASWORD", "open sesame");
  EXPECT_THAT([] { options_from({}); },
              testing::ThrowsMessage<server::UsageError>(
                  testing::AllOf(HasSubstr("CONNECTN_PASWORD"), Not(HasSubstr("sesame")))));
}

TEST(Config, ASettingThatAnotherSwitchesOffGetsAWarning) {
  EXPECT_THAT(options_from({"--web-port=80", "--no-web"}).warnings,
              testing::ElementsAre("--web-port has no effect with --no-web."));
}

TEST(Config, NobodyIsCalledUnlessNamed) {
  const auto options = options_from({});
  EXPECT_FALSE(options.ntfy || options.webhook || options.limits.has_channel);
  EXPECT_EQ(options.limits.ntfy_url, "");
}

TEST(Config, PlayersAreToldOfNtfyWithoutItsCredentials) {
  const Variable webhook("CONNECTN_WEBHOOK", "https://chat.example/hooks/x");
  const auto options = options_in("ntfy = https://club:hunter2@home.example/ntfy/ # ours");
  EXPECT_EQ(options.limits.ntfy_url, "https://home.example/ntfy");
  EXPECT_TRUE(options.limits.has_channel);
}

TEST(Config, ABadReceiverIsRefusedWithoutBeingQuoted) {
  for (const std::string flag : {"--ntfy", "--webhook"}) {
    const auto start = [&] { options_from({flag.c_str(), "club:hunter2@home.example"}); };
    EXPECT_THAT(start, testing::ThrowsMessage<server::UsageError>(testing::AllOf(
                           HasSubstr(flag + " must be"), Not(HasSubstr("hunter2")))));
  }
}

TEST(LinkForPhones, IsOnNtfysHostOrElseTheWidestAndNeverLoopback) {
  const server::Route loopback{"http://127.0.0.1:6780", proto::Reach::this_machine};
  const std::vector<server::Route> links{{"http://[2001:db8::5]:6780", proto::Reach::anywhere},
                                         {"http://192.168.1.5:6780", proto::Reach::local_network},
                                         loopback};
  EXPECT_EQ(server::link_for_phones(links, "192.168.1.5"), links[1].text);
  EXPECT_EQ(server::link_for_phones(links, "ntfy.example"), links[0].text);
  EXPECT_EQ(server::link_for_phones({loopback}, "127.0.0.1"), std::nullopt);
}

const std::vector<proto::HostAddress> home_machine{{"192.168.1.5", proto::Reach::local_network},
                                                   {"127.0.0.1", proto::Reach::this_machine},
                                                   {"::1", proto::Reach::this_machine}};

TEST(Banner, SaysFromWhereEachAddressWorks) {
  const auto text = server::banner({.hosts = {"0.0.0.0", "::"}, .port = 6744}, home_machine);
  EXPECT_THAT(text, HasSubstr("connectn create 192.168.1.5   # only from the local network\n"));
  EXPECT_THAT(text, HasSubstr("connectn create [::1]         # only from this machine\n"));
  EXPECT_THAT(text, HasSubstr("This server has no public address"));
}

TEST(Banner, GivesALinkForEachAddressOrThePublicOne) {
  server::Endpoints server{.hosts = {"0.0.0.0"}, .port = 6744, .web = {.port = 6780}};
  EXPECT_THAT(server::banner(server, home_machine),
              HasSubstr("  http://192.168.1.5:6780   # only from the local network\n"));
  server.web.url = "https://games.example/c4";
  EXPECT_THAT(server::banner(server, home_machine),
              testing::AllOf(HasSubstr("  https://games.example/c4 "), Not(HasSubstr("http://"))));
}

TEST(Banner, OffersOnlyWhatItListensOn) {
  EXPECT_THAT(server::banner({.hosts = {"127.0.0.1"}, .port = 1}, home_machine),
              Not(HasSubstr("192")));
}

TEST(Banner, DoesNotAdviseForwardingAPortToLoopback) {
  const auto text = server::banner({.hosts = {"127.0.0.1"}, .port = 1}, home_machine);
  EXPECT_THAT(text, HasSubstr("Only this machine can connect, because of --host."));
  EXPECT_THAT(text, Not(HasSubstr("router")));
}

TEST(Banner, NamesATlsServerAsItsCertificateDoes) {
  const auto text = server::banner(
      {.hosts = {"0.0.0.0"}, .tls_port = 6745, .tls_name = "games.example"}, home_machine);
  EXPECT_THAT(text, HasSubstr("connectn create tls://games.example "));
  EXPECT_THAT(text, Not(HasSubstr("192")));
}

}  // namespace
}  // namespace connectn::test
