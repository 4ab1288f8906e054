#include "client/app/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cctype>
#include <limits>

#include "client/app/values.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

using proto::Bounds;

constexpr int largest_hash_megabytes = 1 << 20;
constexpr double longest_search_seconds = 1e7;

/// Turns typed arguments into values. A wrong one is noted and reads as anything, so that a
/// command is put together without checks and the verdict is asked for once.
class ArgumentReader {
 public:
  explicit ArgumentReader(const Arguments& typed) : typed_(typed) {}

  const std::optional<ArgumentFault>& fault() const { return fault_; }

  Activity activity(std::string_view verb) {
    namespace request = proto::request;
    if (verb == "create") {
      return Entry{server(), request::Create{settings(), name(), typed_.is_public, first(), bot()}};
    }
    if (verb == "join") {
      return Entry{invite().server, request::Join{invite().room, name()}, typed_.name.has_value()};
    }
    if (verb == "resume") return Entry{{.ca_file = typed_.ca_file}, request::Resume{}};
    if (verb == "match") return Entry{server(), request::Match{settings(), name()}};
    if (verb == "watch") return Entry{invite().server, request::Watch{invite().room}};
    if (verb == "list") return ListRooms{server(), typed_.json};
    if (verb == "replay") return replay();
    if (verb == "local") return local_game();
    if (verb == "over-under") return PlayOverUnder{guess()};
    assert(verb.empty());
    return OpenMenu{};
  }

  Command command(std::string_view verb) {
    if (verb == "solve") return Solve{shape(), search_options()};
    if (verb != "analyze") return activity(verb);
    // A position never holds a slash or a letter.
    const std::string subject = typed_.subject.value_or("");
    const bool is_code =
        proto::parse_invite(subject) &&
        std::ranges::any_of(subject, [](unsigned char c) { return std::isalpha(c); });
    if (subject.contains('/') || is_code) return AnalyzeGame{replay(), search_options()};
    if (typed_.game) refuse("game", "That goes with an invite, and this is a position.");
    return AnalyzePosition{shape(), subject, search_options()};
  }

 private:
  void refuse(std::string_view argument, std::string message) {
    if (!fault_) fault_ = {argument, std::move(message)};
  }

  template <typename Value>
  Value take(std::string_view argument, Parsed<Value> parsed) {
    if (!parsed) refuse(argument, parsed.error());
    return parsed.value_or(Value{});
  }

  int number(std::string_view argument, std::string_view text, int most) {
    return take(argument, parse_count(text, most));
  }

  proto::Server server() {
    proto::Server server =
        take("subject", proto::parse_server(typed_.subject.value_or(typed_.usual_server)));
    server.ca_file = typed_.ca_file;
    return server;
  }

  proto::Invite invite() {
    proto::Invite invite =
        take("subject", proto::parse_invite(typed_.subject.value_or(""), typed_.usual_server));
    invite.server.ca_file = typed_.ca_file;
    return invite;
  }

  std::string name() { return take("name", parse_name(typed_.name.value_or(typed_.usual_name))); }

  Shape shape() {
    return {number("rows", typed_.rows, Bounds::side), number("cols", typed_.cols, Bounds::side),
            number("n", typed_.n, Bounds::n)};
  }

  Settings settings() {
    return {shape(), take("clock", parse_clock(typed_.clock.value_or("none")))};
  }

  proto::FirstMover first() {
    const std::string word = proto::ascii_lower(typed_.first);
    if (word == "o") return proto::FirstMover::o;
    if (word == "random") return proto::FirstMover::random;
    if (word != "x") refuse("first", "The first to move is X, O or random.");
    return proto::FirstMover::x;
  }

  std::optional<int> bot() {
    if (!typed_.bot) return std::nullopt;
    return number("bot", *typed_.bot, Bounds::bot_level);
  }

  Replay replay() {
    Replay replay{invite()};
    if (typed_.game) replay.game = number("game", *typed_.game, std::numeric_limits<int>::max());
    return replay;
  }

  LocalGame local_game() {
    LocalGame game{settings(), first(), bot()};
    if (typed_.name || game.bot) game.names.x = name();
    if (typed_.second_name && game.bot) refuse("name2", "The second player is the computer.");
    if (typed_.second_name) game.names.o = take("name2", parse_name(*typed_.second_name));
    return game;
  }

  std::optional<Guess> guess() {
    if (!typed_.subject) return std::nullopt;
    const auto guess = parse_guess(*typed_.subject);
    if (!guess) refuse("subject", "The guess is over, under or equal.");
    return guess;
  }

  analysis::Options search_options() {
    analysis::Options options{.stats = typed_.stats};
    options.hash_megabytes =
        static_cast<std::size_t>(number("hash", typed_.hash, largest_hash_megabytes));
    if (!typed_.time) return options;
    const auto seconds = proto::parse_decimal(*typed_.time, 0.001, longest_search_seconds);
    if (!seconds) refuse("time", "Give a number of seconds, such as 10 or 0.5.");
    options.time = std::chrono::duration<double>(seconds.value_or(0));
    return options;
  }

  const Arguments& typed_;
  std::optional<ArgumentFault> fault_;
};

}  // namespace

std::expected<Command, ArgumentFault> make_command(std::string_view verb,
                                                   const Arguments& arguments) {
  ArgumentReader reader(arguments);
  Command command = reader.command(verb);
  if (reader.fault()) return std::unexpected(*reader.fault());
  return command;
}

}  // namespace connectn::client
