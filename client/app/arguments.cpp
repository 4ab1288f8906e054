#include "client/app/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cctype>
#include <limits>

#include "client/app/argument_reader.hpp"
#include "client/app/competition_arguments.hpp"
#include "common/game/game.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

using proto::Bounds;

constexpr int largest_hash_megabytes = 1 << 20;
constexpr int most_listed_games = 10'000;
constexpr double longest_search_seconds = 1e7;

/// A position never holds a slash or a letter.
bool is_invite(std::string_view subject) {
  return subject.contains('/') ||
         (proto::parse_invite(subject) &&
          std::ranges::any_of(subject, [](unsigned char c) { return std::isalpha(c); }));
}

/// The game of two nameless players who made these moves.
proto::Record record_of(const Shape& shape, std::span<const int> moves) {
  Game game(Settings{shape});
  game.start();
  for (const int column : moves) std::ignore = game.play(game.turn(), column, {});
  const PerSeat<std::string> names{numbered_name(Seat::x), numbered_name(Seat::o)};
  using Occupant = proto::RoomView::Occupant;
  return proto::make_record(game, {.occupants = {Occupant{names.x}, Occupant{names.o}}});
}

/// Puts together the commands about games and players.
class CommandReader : public ArgumentReader {
 public:
  using ArgumentReader::ArgumentReader;

  Activity activity(std::string_view verb) {
    namespace request = proto::request;
    if (verb == "create") {
      return Entry{server(), request::Create{settings(), name(), typed_.is_public, first(), bot()},
                   name().has_value()};
    }
    if (verb == "join") {
      return Entry{invite().server, request::Join{invite().room, name()}, name().has_value()};
    }
    if (verb == "resume") return resume();
    if (verb == "match")
      return Entry{server(), request::Match{settings(), name()}, name().has_value()};
    if (verb == "watch") return Entry{invite().server, request::Watch{invite().room}};
    if (verb == "list") return ListRooms{server(), format()};
    if (verb == "games") return list_games(chosen_server(), std::nullopt);
    if (verb == "profile") return list_games(server(), player());
    if (verb == "leaderboard") return ShowLeaderboard{server(), format()};
    if (verb == "register") return SignIn{server(), player()};
    if (verb == "replay") return names_position() ? Activity(replay_position()) : replay();
    if (verb == "local") return local_game();
    if (verb == "over-under") return PlayOverUnder{guess()};
    assert(verb.empty());
    return OpenMenu{};
  }

  Command command(std::string_view verb) {
    if (verb == "solve") return Solve{shape(), search_options()};
    if (verb == "login") return KeyCommand{LogIn{server()}};
    if (verb == "logout") return KeyCommand{LogOut{chosen_server()}};
    if (verb == "whoami") return KeyCommand{WhoAmI{chosen_server(), typed_.shows_key}};
    if (verb == "duel") return read_duel(*this);
    if (verb.starts_with("tournament "))
      return read_tournament_command(*this, verb.substr(verb.find(' ') + 1));
    if (typed_.engine) return with_engine(*this, activity(verb));
    if (verb != "analyze") return activity(verb);
    if (is_invite(subject())) return AnalyzeGame{replay(), search_options()};
    refuse_game_number();
    return AnalyzePosition{shape(), subject(), search_options()};
  }

 private:
  /// A rare code has only digits. It is a code if it cannot be a position, or has `--game`.
  bool names_position() {
    const std::string text(proto::trimmed(subject()));
    const bool has_only_numbers = text.find_first_not_of("0123456789,- ") == std::string::npos;
    if (has_only_numbers && !proto::is_room_code(text)) return true;
    const Shape board = shape();
    return !fault_ && !typed_.game && parse_moves(text, board).has_value();
  }

  void refuse_game_number() {
    if (typed_.game) refuse("game", "That goes with an invite, and this is a position.");
  }

  std::optional<proto::Server> chosen_server() {
    return typed_.subject ? std::optional(server()) : std::nullopt;
  }

  std::string player() { return take("subject", parse_name(typed_.player)); }

  ListGames list_games(std::optional<proto::Server> where, std::optional<std::string> whose) {
    return {std::move(where), std::move(whose), number("limit", typed_.limit, most_listed_games),
            format(), typed_.ca_file};
  }

  Entry resume() {
    if (!typed_.subject) return {{.ca_file = typed_.ca_file}, proto::request::Resume{}};
    const proto::Invite room = invite();
    return {.server = room.server,
            .request = proto::request::Resume{room.room},
            .server_is_chosen = subject().contains('/')};
  }

  std::optional<proto::FirstMover> first() {
    if (!typed_.first) return std::nullopt;
    const std::string word = proto::ascii_lower(*typed_.first);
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

  ReplayPosition replay_position() {
    refuse_game_number();
    const Shape board = shape();
    if (fault_) return {};
    return {record_of(board, take("subject", parse_moves(subject(), board)))};
  }

  LocalGame local_game() {
    LocalGame game{settings(), first().value_or(proto::FirstMover::x), bot()};
    if (typed_.name || game.bot) game.names.x = name().value_or(typed_.usual_name);
    if (typed_.second_name && game.bot) refuse("name2", "The second player is the computer.");
    if (!typed_.second_name) return game;
    const std::string second = take("name2", parse_name(*typed_.second_name));
    game.names.o = proto::has_visible_character(second) ? second : numbered_name(Seat::o);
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
    if (typed_.threads) {
      options.threads =
          static_cast<std::size_t>(number("threads", *typed_.threads, analysis::most_threads));
    }
    if (!typed_.time) return options;
    const auto seconds = proto::parse_decimal(*typed_.time, 0.001, longest_search_seconds);
    if (!seconds) refuse("time", "Give a number of seconds, such as 10 or 0.5.");
    options.time = std::chrono::duration<double>(seconds.value_or(0));
    return options;
  }
};

}  // namespace

std::expected<Command, ArgumentFault> make_command(std::string_view verb,
                                                   const Arguments& arguments) {
  CommandReader reader(arguments);
  Command command = reader.command(verb);
  if (reader.fault()) return std::unexpected(*reader.fault());
  return command;
}

}  // namespace connectn::client
