#include <gmock/gmock.h>

#include <regex>

#include "tests/process/table.hpp"
#include "tests/support/certificate.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string answer_to(const TestServer& server, const std::string& request) {
  LineClient browser(server.web_port(), {.read_welcome = false});
  browser.send_bytes(request);
  return browser.read_to_end();
}

std::string get(const TestServer& server, const std::string& path,
                const std::string& headers = "") {
  return answer_to(server, "GET " + path +
                               " HTTP/1.1\r\nHost: games.example\r\nConnection: close\r\n" +
                               headers + "\r\n");
}

LineClient websocket(const TestServer& server, const std::string& headers = "") {
  return LineClient(server.web_port(), {.websocket = true, .headers = headers});
}

TEST(WebPages, EveryRouteOfTheAppIsThePageWithAStrictPolicy) {
  const TestServer server;
  for (const char* path :
       {"/", "/K7M2QX", "/k7m2qx.", "/@Ada.L", "/analysis?moves=4,4", "/t/K7M2QX"}) {
    EXPECT_THAT(
        get(server, path),
        AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("default-src 'none'; script-src 'self';"),
              HasSubstr("Cache-Control: no-cache"), Not(HasSubstr("unsafe-"))))
        << path;
  }
  EXPECT_THAT(get(server, "/t/K7M2QX"), HasSubstr(R"(<base href="../">)"));
  for (const char* path : {"/assets/none.js", "/../etc/passwd", "/robots.txt"}) {
    EXPECT_THAT(get(server, path), StartsWith("HTTP/1.1 404")) << path;
  }
  EXPECT_THAT(get(server, "/no/such/page", "Accept: text/html,*/*\r\n"),
              AllOf(StartsWith("HTTP/1.1 404"), HasSubstr(R"(<base href="../../">)")));
}

TEST(WebPages, AnAssetNeverChangesAndIsCompressedForWhoeverAsks) {
  const TestServer server;
  const std::string page = get(server, "/");
  std::smatch script;
  ASSERT_TRUE(std::regex_search(page, script, std::regex(R"(assets/[\w-]+\.js)")));
  const std::string plain = get(server, "/" + script.str());
  const std::string gzipped = get(server, "/" + script.str(), "Accept-Encoding: gzip, br\r\n");
  EXPECT_THAT(plain, AllOf(HasSubstr("immutable"), Not(HasSubstr("Content-Encoding:"))));
  EXPECT_THAT(gzipped, HasSubstr("Content-Encoding: gzip"));
  EXPECT_LT(gzipped.size(), plain.size());
}

/// The first group of `pattern` in `text`, or an empty string.
std::string part_of(const std::string& text, const std::string& pattern) {
  std::smatch match;
  std::regex_search(text, match, std::regex(pattern));
  return match.str(1);
}

/// Such as "192x192", from the header of the PNG file in a response.
std::string size_of_png(const std::string& response) {
  EXPECT_THAT(response, AllOf(HasSubstr("Content-Type: image/png\r\n"), HasSubstr("immutable"),
                              HasSubstr("\r\n\r\n\x89PNG")));
  const std::size_t header = response.find("IHDR");
  const auto side = [&](std::size_t offset) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(response.at(at)); };
    return std::to_string(byte(header + offset + 2) * 256 + byte(header + offset + 3));
  };
  return side(4) + 'x' + side(8);
}

TEST(WebPages, TheManifestAndItsIconsWorkUnderAPrefix) {
  const TestServer server({.flags = {"--public-url=https://games.example/c4"}});
  const std::string gzip = "Accept-Encoding: gzip\r\n";
  const std::string page = get(server, "/c4/t/K7M2QX");
  EXPECT_THAT(page, HasSubstr("manifest-src 'self';"));
  const std::string touch_icon = part_of(page, R"re("apple-touch-icon" href="([^"]+)")re");
  EXPECT_EQ(size_of_png(get(server, "/c4/" + touch_icon, gzip)), "180x180");

  const std::string manifest =
      get(server, "/c4/" + part_of(page, R"re("manifest" href="([^"]+)")re"));
  EXPECT_THAT(manifest, AllOf(HasSubstr("Content-Type: application/manifest+json\r\n"),
                              HasSubstr("Cache-Control: no-cache"),
                              HasSubstr(R"("start_url": "./")"), HasSubstr(R"("maskable")")));
  // A standalone app on iOS would not have the keys and seats that Safari has saved.
  EXPECT_THAT(manifest, HasSubstr(R"("display": "browser")"));
  const std::regex icon(R"re("src": "([^"]+)", "sizes": "(\w+)")re");
  std::vector<std::string> sizes;
  for (std::sregex_iterator at(manifest.begin(), manifest.end(), icon), end; at != end; ++at) {
    sizes.push_back(size_of_png(get(server, "/c4/" + at->str(1), gzip)));
    EXPECT_EQ(sizes.back(), at->str(2));
  }
  EXPECT_THAT(sizes, testing::ElementsAre("192x192", "512x512", "512x512"));
}

TEST(WebPages, APreviewsPictureHasAnAbsoluteUrl) {
  const auto picture_in = [](const std::string& page) {
    return part_of(page, R"re("og:image" content="([^"]*)">)re");
  };
  TestServer server;
  const std::string origin = "http://games.example";
  const std::string picture = picture_in(get(server, "/t/K7M2QX"));
  ASSERT_THAT(picture, StartsWith(origin + "/assets/"));
  const std::string path = picture.substr(origin.size());
  EXPECT_EQ(size_of_png(get(server, path)), "1200x630");
  EXPECT_EQ(picture_in(get(server, "/", "X-Forwarded-Proto: https\r\n")),
            "https://games.example" + path);
  EXPECT_THAT(picture_in(get(server, "/", "X-Forwarded-Host: club.example/\"><b>\r\n")),
              AllOf(testing::EndsWith(".png"), Not(HasSubstr("<b>"))));

  server.options().flags = {"--public-url=https://club.example/c4"};
  server.restart();
  EXPECT_EQ(picture_in(get(server, "/c4/K7M2QX")), "https://club.example/c4" + path);
}

TEST(WebPages, RequestsAreBounded) {
  const TestServer server;
  EXPECT_THAT(get(server, "/", "Cookie: " + std::string(30'000, 'x') + "\r\n"),
              StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(get(server, "/", "Cookie: " + std::string(33'000, 'x') + "\r\n"),
              StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(get(server, "/", "Content-Length: 5\r\n"), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(
      answer_to(server, "POST / HTTP/1.1\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}"),
      StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(answer_to(server, "{\"type\":\"ping\"}\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_EQ(answer_to(server, "GET / HTTP/1.1\r\nHost: never-finished"), "");
}

TEST(WebPages, AProxyMayKeepThePrefixOrTakeItOff) {
  const TestServer server({.flags = {"--public-url=HTTPS://Games.example:443/c4/"}});
  EXPECT_THAT(get(server, "/c4"), AllOf(StartsWith("HTTP/1.1 308"), HasSubstr("Location: /c4/\r")));
  EXPECT_THAT(get(server, "/c4/K7M2QX"), HasSubstr(R"(<base href="./">)"));
  EXPECT_THAT(get(server, "/K7M2QX"), HasSubstr(R"(<base href="./">)"));
  LineClient terminal(server.port(), {.read_welcome = false});
  EXPECT_EQ(terminal.wait_for<proto::Welcome>().web,
            (proto::WebAddress{server.web_port(), {}, "https://games.example/c4", server.port()}));
}

TEST(WebPages, TheMachinesAddressesAreOnlyForItsOwnBrowser) {
  const TestServer server({.flags = {"--public-url=https://games.example/c4"}});
  const auto answer = [&](const std::string& rest) {
    LineClient browser(server.web_port(), {.read_welcome = false});
    browser.send_bytes("GET /addresses HTTP/1." + rest + "\r\n\r\n");
    browser.half_close();
    return browser.read_to_end();
  };
  const std::string port = std::to_string(server.web_port());
  const std::string direct = "1\r\nHost: localhost:" + port;
  EXPECT_THAT(answer(direct), HasSubstr(R"({"links":["https://games.example/c4"]})"));
  for (const std::string& indirect :
       {direct + "\r\nX-Forwarded-For: 192.0.2.1", direct + "\r\nForwarded: for=192.0.2.1",
        direct + "\r\nConnection: upgrade", direct + "\r\nConnection: close",
        "0\r\nHost: 127.0.0.1:" + port, "1\r\nHost: rebound.example:" + port,
        std::string("1\r\nHost: localhost:1")}) {
    EXPECT_THAT(answer(indirect), HasSubstr(R"({"links":[]})")) << indirect;
  }
}

TEST(WebPages, ATextThatIsKeptComesBackFromItsCookie) {
  const TestServer server;
  LineClient terminal(server.port(), {.read_welcome = false});
  const std::string path = "/keep/" + terminal.wait_for<proto::Welcome>().server_id.value();
  const auto put = [&](const std::string& text, const std::string& headers = "") {
    return answer_to(server, "PUT " + path + " HTTP/1.1\r\nHost: games.example\r\n" + headers +
                                 "Connection: close\r\nContent-Length: " +
                                 std::to_string(text.size()) + "\r\n\r\n" + text);
  };
  const auto cookie_in = [](const std::string& response) {
    std::smatch cookie;
    std::regex_search(response, cookie, std::regex("Set-Cookie: ([^;]*)"));
    return "Cookie: other=1; " + cookie.str(1) + "; last=2\r\n";
  };
  for (const std::string& text : {std::string("Zoë; \"a\"\r\nb"), std::string(2400, 'x')}) {
    const std::string response = put(text);
    EXPECT_THAT(response, HasSubstr("; Max-Age=34560000; HttpOnly; SameSite=Strict\r\n"));
    EXPECT_LT(response.size(), 4096);
    EXPECT_THAT(get(server, path, cookie_in(response)), testing::EndsWith("\r\n\r\n" + text));
  }
  EXPECT_THAT(get(server, "/keep/", cookie_in(put("early"))),
              AllOf(HasSubstr("Content-Location: " + path.substr(6)), testing::EndsWith("early")));
  EXPECT_THAT(put(""), HasSubstr("=; Max-Age=0;"));
  EXPECT_THAT(put(std::string(2401, 'x')), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(put("planted", "Origin: http://evil.example\r\n"), Not(HasSubstr("Set-Cookie")));
  EXPECT_THAT(get(server, "/keep/" + std::string(32, '0')), StartsWith("HTTP/1.1 409"));

  const std::string https = "X-Forwarded-Proto: https\r\n";
  EXPECT_THAT(put("key", https), AllOf(HasSubstr(": __Secure-"), HasSubstr("; Secure\r\n")));
  EXPECT_THAT(get(server, path, https + cookie_in(put("key", https))), testing::EndsWith("key"));
  EXPECT_THAT(get(server, path, https + cookie_in(put("planted"))), Not(HasSubstr("planted")));
}

TEST(WebSocket, PlaysATerminalAndComesBackAfterAKill) {
  TestServer server;
  LineClient browser = websocket(server);
  LineClient terminal(server.port());
  const auto seat = browser.ask<proto::Joined>(request::Create{.settings = {{100, 100, 4}}});
  terminal.ask<proto::Joined>(request::Join{seat.room});
  browser.ask<proto::State>(request::Move{99});
  terminal.ask<proto::State>(request::Move{0});
  browser.wait_for_state([](const proto::State& state) { return state.ply == 2; });
  server.restart();
  browser = websocket(server);
  browser.ask<proto::Joined>(request::Resume{seat.room, seat.token});
  EXPECT_EQ(browser.wait_for_state().ply, 2);
  server.stop();
  EXPECT_EQ(browser.wait_for<proto::Bye>().reason, proto::ByeReason::shutdown);
}

TEST(WebSocket, AMessageMayComeInPiecesButHasTheLimitOfALine) {
  const TestServer server;
  LineClient browser = websocket(server);
  browser.send_frame({Opcode::text, "{\n\"type\":" + std::string(2000, ' '), false});
  browser.send_frame({Opcode::ping});
  browser.send_frame({Opcode::continuation, "\"ping\"}"});
  EXPECT_EQ(browser.read_line(), R"({"type":"pong"})");
  browser.send_line("text");
  EXPECT_EQ(browser.wait_for<proto::Error>().code, proto::ErrorCode::bad_json);
  browser.send_frame({Opcode::text, std::string(70'000, ' ')});
  EXPECT_THAT(browser.read_to_end(), HasSubstr("line_too_long"));

  browser = websocket(server);
  browser.send_frame({Opcode::binary, R"({"type":"ping"})"});
  EXPECT_THAT(browser.read_to_end(), AllOf(HasSubstr("text message"), Not(HasSubstr("pong"))));
}

TEST(WebSocket, OnlyTheServersOwnPagesMayOpenOne) {
  const TestServer server({.flags = {"--public-url=https://club.example/c4"}});
  for (const char* own :
       {"http://games.example:6780", "https://GAMES.example:6780", "https://club.example"}) {
    EXPECT_NO_THROW(websocket(server, std::string("Origin: ") + own + "\r\n")) << own;
  }
  for (const char* foreign : {"null", "", "http://games.example", "http://club.example",
                              "http://games.example:6780.evil.example"}) {
    EXPECT_THAT([&] { websocket(server, std::string("Origin: ") + foreign + "\r\n"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("403")))
        << foreign;
  }
}

TEST(WebSocket, AProxyThatHidesTheHostIsToldTheCureUnlessItForwardsIt) {
  TestServer server;
  const auto check = [&](const std::string& headers) {
    return answer_to(server,
                     "POST /ws/check HTTP/1.1\r\nHost: 127.0.0.1:6780\r\nConnection: close\r\n"
                     "Origin: https://club.example\r\n" +
                         headers + "\r\n");
  };
  EXPECT_THAT(check(""), AllOf(StartsWith("HTTP/1.1 403"), HasSubstr("proxy_set_header Host")));
  server.process().wait_for_errors("proxy_set_header Host");
  const std::string forwarded = "X-Forwarded-Host: club.example, inner.example\r\n";
  EXPECT_THAT(check(forwarded), StartsWith("HTTP/1.1 204"));
  server.options().flags = {"--trusted-proxy=none"};
  server.restart();
  EXPECT_THAT(check(forwarded), StartsWith("HTTP/1.1 403"));
}

TEST(WebSocket, AProxyOnTheSameMachineIsBelievedWithNoFlag) {
  TestServer server({.flags = {"--max-connections-per-address=1"}});
  LineClient ada = websocket(server, "X-Forwarded-For: 192.0.2.1\r\n");
  websocket(server, "X-Forwarded-For: 192.0.2.2\r\n").ask<proto::Pong>(request::Ping{});
  LineClient unnamed = websocket(server);
  server.process().wait_for_errors("127.0.0.1 sent no X-Forwarded-For");

  server.options().flags.emplace_back("--trusted-proxy=None");
  server.restart();
  ada = websocket(server, "X-Forwarded-For: 192.0.2.1\r\n");
  EXPECT_THAT(websocket(server, "X-Forwarded-For: 192.0.2.2\r\n").read_to_end(),
              HasSubstr("server_full"));
  server.process().wait_for_errors("add --trusted-proxy 127.0.0.1");
}

TEST(WebSocket, AForwardedAddressIsBelievedOnlyFromATrustedProxy) {
  const TestServer server({.flags = {"--trusted-proxy=127.0.0.0/31", "--trusted-proxy=10.0.0.1",
                                     "--max-connections-per-address=1"}});
  const auto from = [&](const char* source, const std::string& chain) {
    return LineClient(
        server.web_port(),
        {.source = source, .websocket = true, .headers = "X-Forwarded-For: " + chain + "\r\n"});
  };
  LineClient ada = from("127.0.0.1", "192.0.2.1");
  from("127.0.0.1", "192.0.2.1, 192.0.2.2").ask<proto::Pong>(request::Ping{});
  EXPECT_THAT(from("127.0.0.1", "192.0.2.9, 192.0.2.1:4711, 10.0.0.1").read_to_end(),
              HasSubstr("server_full"));
  LineClient direct = from("127.0.0.2", "192.0.2.3");
  EXPECT_THAT(from("127.0.0.2", "192.0.2.4").read_to_end(), HasSubstr("server_full"));
}

TEST(WebSocket, OneThatAnswersNoPingIsDroppedAndOneThatDoesIsKept) {
  const TestServer server;
  LineClient alive = websocket(server);
  LineClient dead = websocket(server);
  dead.ask<proto::Joined>(request::Join{alive.ask<proto::Joined>(request::Create{}).room});
  alive.wait_for_state(
      [](const proto::State& state) { return state.players.o && !state.players.o->connected; });
  alive.ask<proto::Pong>(request::Ping{});
}

TEST(WebPort, ServesThePageOverTlsAndSaysSoToPlainHttp) {
  const TempFolder folder;
  const Certificate certificate = make_certificate(folder, "DNS:games.example");
  TestServer server({.flags = {"--tls-cert", certificate.chain, "--tls-key", certificate.key}});
  const std::string link = "https://games.example:" + std::to_string(server.web_tls_port());
  server.process().wait_for_output(link);
  EXPECT_THAT(server.output(), Not(HasSubstr("http://")));
  EXPECT_EQ(LineClient(server.port(), {.read_welcome = false})
                .wait_for<proto::Welcome>()
                .web.value()
                .tls_url,
            link);
  EXPECT_THAT(get(server, "/"), HasSubstr(link + "; base-uri"));
  Process browser({"openssl", "s_client", "-quiet", "-connect",
                   "127.0.0.1:" + std::to_string(server.web_tls_port())});
  browser.write("GET / HTTP/1.1\r\nHost: games.example\r\n\r\n");
  browser.wait_for_output("</html>");
  browser.write(upgrade_request("/ws", ""));
  browser.wait_for_output("welcome");
  browser.write(encode_frame({Opcode::text, R"({"type":"ping"})"}));
  browser.wait_for_output("pong");

  LineClient plain(server.web_tls_port(), {.read_welcome = false});
  plain.send_bytes("GET / HTTP/1.1\r\n\r\n");
  EXPECT_THAT(plain.read_to_end(), HasSubstr("https://"));
}

TEST(WebPort, ANotedPortThatIsTakenIsReplacedForGoodButAnAskedOneIsAnError) {
  const TestServer other;
  const std::string taken = std::to_string(other.web_port());
  const TempFolder folder;
  folder.write("server.db.web-port", taken);
  Command command{built_program("connectn-server"), "--host=127.0.0.1", "--port=0", "--db",
                  folder.file("server.db")};
  std::string picked;
  {
    Process first(command);
    picked = first.rest_of_line("Serving the page on port ");
    first.wait_for_errors("Port " + taken + " is in use");
  }
  {
    Process later(command);
    EXPECT_EQ(later.rest_of_line("Serving the page on port "), picked);
    later.wait_for_errors("because 6780 was once in use");
  }
  command.push_back("--web-port=" + taken);
  EXPECT_THAT(run_to_end(command).errors, HasSubstr("choose another with --web-port"));
}

TEST(Analysis, ComesAsAnEventWithWhatIsProven) {
  const TestServer server;
  LineClient curious(server.port());
  curious.ask<proto::Analyzing>(request::Analyze{{3, 3, 3}, {0, 1, 0}});
  using enum proto::Outcome;
  EXPECT_EQ(curious.wait_for<proto::Analysis>().columns,
            (std::vector<proto::ColumnEvaluation>{{0, loss, 3}, {1, loss, 1}, {2, loss, 1}}));
}

}  // namespace
}  // namespace connectn::test
