// Takes its input as an invite, and as a conversation that both front ends sit through:
//   >TEXT  the player types TEXT and Enter     !  the connection drops     +  six seconds pass
//   =ID    a TLS handshake ends, with the key that ID names. Without "tls_ready", it is all tcp://.
// Any other line comes from the server.

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

#include <set>
#include <utility>
#include "client/address/handover_link.hpp"
#include "client/menu/menu.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/room/remote_session.hpp"
#include "client/saved/belongings.hpp"
#include "client/tui/drawing/theme.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/terminal/input_reader.hpp"
#include "proto/messages/unicode.hpp"
#include "tests/client/support/fake_world.hpp"

namespace connectn::client::test {
namespace {

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n' << evidence << '\n';
  std::abort();
}

std::string_view take_line(std::string_view& text) {
  const auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

void require_harmless(std::string_view text) {
  while (!text.empty()) {
    const auto line = take_line(text);
    require(proto::clean_text(line, 1 << 30) == line, "nothing shown can steer a terminal", line);
  }
}

void read_as_invite(std::string_view text) {
  const auto invite = proto::parse_invite(text);
  if (!invite) return require_harmless(invite.error());
  require(proto::parse_invite(invite->text()) == *invite, "an invite reads back as it is shown",
          text);
  require(invite->text().find_first_of(" \t\"$`;&|<>(){}*?!\\") == std::string::npos,
          "an invite is safe to paste into a shell", text);
}

void read_as_handover(std::string_view text) {
  if (const auto link = parse_handover_link(text, "localhost"); !link)
    require_harmless(link.error());
  const Belongings belongings = read_handover_text(text);
  require_harmless(describe(belongings));
  require(read_handover_text(handover_text(belongings)) == belongings,
          "a handover reads back as it is written", text);
}

/// Nothing can be written under /dev/null, so a run leaves no files.
struct FuzzWorld {
  FakeScheduler scheduler;
  FakeNetwork network;
  SeatStore seats{"/dev/null/seats"};
  PreferenceStore preferences{"/dev/null/preferences.json"};
  Credentials credentials{"/dev/null/keys"};
  LocalGames local_games{"/dev/null/local-games"};
  PuzzleProgress puzzle_progress{"/dev/null/puzzles.json"};
  Services services{scheduler,   network,     seats,          preferences,
                    credentials, local_games, puzzle_progress};
  Menu menu{preferences, credentials, "", theme_names};
  std::set<const FakePeer*> secured;

  /// Returns what the player types, if that is what the line says.
  std::optional<std::string_view> act_out(std::string_view line) {
    if (line.starts_with('>')) return line.substr(1);
    if (line == "!") {
      network.peers.back().fail(ConnectionFailure::Cause::closed);
    } else if (line == "+") {
      scheduler.pass(Millis(6'000));
    } else if (line.starts_with('=')) {
      FakePeer& peer = network.peers.back();
      if (peer.open && std::exchange(peer.has_begun_tls, false)) {
        secured.insert(&peer);
        peer.listener.secured(std::string(line.substr(1)));
      }
    } else {
      network.peers.back().send_bytes(std::string(line) + '\n');
    }
    for (const FakePeer& peer : network.peers) {
      const bool is_exposed = peer.server.uses_starttls() && !secured.contains(&peer);
      require(!is_exposed || (peer.heard.empty() && peer.pings.empty()),
              "nothing but starttls is sent in plain text", line);
    }
    return std::nullopt;
  }
};

void sit_through_plainly(std::string_view script, const Entry& entry) {
  FuzzWorld world;
  FakeConsole console;
  console.is_terminal = script.size() % 2 == 0;
  RemoteSession session(world.services, entry);
  PlainGame game(world.scheduler, session, console, {.bell = true});
  while (!script.empty() && !game.step()) {
    if (const auto typed = world.act_out(take_line(script))) console.lines.emplace_back(*typed);
  }
  game.step();
  require_harmless(console.output + console.errors);
}

/// The same bytes as one burst from a terminal.
void paste_on_screen(PageStack& stack, std::string_view bytes) {
  InputReader reader;
  auto inputs = reader.read(bytes, {});
  std::ranges::move(reader.read("", TimePoint(Millis(5'000))), std::back_inserter(inputs));
  require(!reader.deadline(), "no key is held back for ever", bytes);
  for (const Input& input : inputs) {
    if (const auto* paste = std::get_if<Paste>(&input)) stack.paste(*paste);
  }
}

void sit_through_on_screen(std::string_view script, const Activity& activity) {
  const auto variety = static_cast<int>(script.size());
  const Size window{28 + variety % 59, 9 + variety % 17};
  FuzzWorld world;
  PageStack stack(world.services, world.menu, {},
                  {variety % 3 == 0 ? 0 : 256, variety % 5 != 0, variety % 7 == 0}, window);
  stack.open(activity);
  for (stack.update(); !stack.is_empty() && !script.empty();) {
    if (const auto typed = world.act_out(take_line(script))) {
      for (const char32_t character : proto::from_utf8(*typed)) stack.press(Key::typed(character));
      stack.press({Key::Kind::enter});
      if (variety % 2 == 0) paste_on_screen(stack, *typed);
    }
    stack.update();
    if (stack.is_empty()) break;
    const Canvas picture = stack.picture();
    for (int y = 0; y < window.height; ++y) {
      const std::string line = picture.line(y);
      require_harmless(line);
      require(proto::text_width(line) == window.width, "every line is as wide as the window", line);
    }
  }
  require_harmless(stack.exit_message().text);
}

}  // namespace
}  // namespace connectn::client::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace connectn::client;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  test::read_as_invite(input);
  test::read_as_handover(input);
  const connectn::proto::Server server{.host = "example.org",
                                       .plain_tcp = !input.contains("tls_ready")};
  const Entry entry{server, connectn::proto::request::Join{"K7M2QX", "Ada"}};
  test::sit_through_plainly(input, entry);
  if (input.contains(R"("rooms")")) {
    test::sit_through_on_screen(input, ListRooms{server});
  } else if (input.contains(R"("leaderboard")")) {
    test::sit_through_on_screen(input, ShowLeaderboard{server});
  } else if (input.contains(R"("games")")) {
    test::sit_through_on_screen(input, ListGames{server, "Ada"});
  } else if (input.contains(R"("record")") && !input.contains(R"("joined")")) {
    test::sit_through_on_screen(input, Replay{{server, "K7M2QX"}});
  } else {
    test::sit_through_on_screen(input, entry);
  }
  return 0;
}
