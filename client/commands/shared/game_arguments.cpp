#include "client/commands/shared/game_arguments.hpp"

#include <fmt/format.h>

#include <memory>

#include "client/commands/shared/common_arguments.hpp"
#include "client/room/guest_name.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

void add_clock(Parser& parser, std::optional<TimeControl>& clock) {
  const std::string help = fmt::format(
      "Minutes each + seconds a move, such as 3+2; or seconds, such as 20s+1 (default: {})",
      clock ? proto::time_control_text(*clock) : "none");
  parser.option("--clock", "M+S", help,
                [&clock](std::string_view text) { clock = value_or_refuse(parse_clock(text)); });
}

void add_room_option(Parser& parser, const proto::RoomOption& option, Settings& settings,
                     const BoardFlags& board, std::optional<proto::FirstMover>* first) {
  using proto::RoomOption;
  const std::string name = fmt::format("--{}", option.word);
  // The help of a flag has no full stop at its end.
  const std::string help(option.help.substr(0, option.help.size() - 1));
  if (const auto* on_or_off = std::get_if<RoomOption::Switch>(&option.value)) {
    parser.flag(name, help, settings.rules.*on_or_off->member);
    return;
  }
  const auto* position = std::get_if<RoomOption::Position>(&option.value);
  if (position == nullptr) {
    parser.option(name, "COUNT", help, [&](std::string_view text) {
      if (const auto set = option.set_in(settings, text); !set) throw WrongCall(set.error());
    });
    return;
  }
  const auto begun_by = std::make_shared<Seat>(Seat::x);
  parser.option(name, "POSITION", help, [=, &settings](std::string_view text) {
    const ParsedPosition parsed = read_position(text, settings.shape, board);
    settings.rules.*position->member = parsed.board.moves();
    *begun_by = parsed.first;
  });
  parser.check([begun_by, first] {
    if (*begun_by == Seat::x || first == nullptr) return;
    if (first->value_or(proto::FirstMover::o) != proto::FirstMover::o) {
      throw WrongCall("--first: In that position, O has moved first.");
    }
    *first = proto::FirstMover::o;
  });
}

}  // namespace

BoardFlags add_board(Parser& parser, Shape& shape) {
  using proto::Bounds;
  return {&parser.option("--rows", "ROWS", "The board's height (default: 6)",
                         count_into(shape.rows, 1, Bounds::side)),
          &parser.option("--cols", "COLS", "The board's width (default: 7)",
                         count_into(shape.cols, 1, Bounds::side)),
          &parser.option("--n", "N", "How many in a row win (default: 4)",
                         count_into(shape.n, 1, Bounds::n))};
}

ParsedPosition read_position(std::string_view text, Shape& shape, const BoardFlags& flags) {
  ParsedPosition position = value_or_refuse(parse_any_position(text, shape));
  const Shape& found = position.board.shape();
  constexpr std::array sizes{&Shape::rows, &Shape::cols, &Shape::n};
  for (std::size_t k = 0; k < sizes.size(); ++k) {
    if (found.*sizes[k] == shape.*sizes[k]) continue;
    flags[k]->refuse_if_given(
        fmt::format("That position has its own board: {}.", proto::settings_text(found)));
  }
  shape = found;
  return position;
}

void add_settings(Parser& parser, Settings& settings, proto::GameKind kind,
                  const std::optional<int>* bot, std::optional<proto::FirstMover>* first) {
  // The board is declared first, because an opening is read on that board.
  const BoardFlags board = add_board(parser, settings.shape);
  add_clock(parser, settings.clock);
  for (const proto::RoomOption& option : proto::room_options) {
    if (option.is_offered_in(kind)) add_room_option(parser, option, settings, board, first);
  }
  parser.check([&settings, bot] {
    if (const auto conflict = proto::conflict_in(settings, bot != nullptr && bot->has_value())) {
      throw WrongCall(fmt::format("--{}: {}", conflict->option.word, conflict->message));
    }
  });
}

void add_first(Parser& parser, std::optional<proto::FirstMover>& first, const char* default_help) {
  const std::string help =
      fmt::format("Who moves first: X (you), O or random (default: {})", default_help);
  parser.option("--first", "SEAT", help, [&first](std::string_view text) {
    const std::string typed = proto::ascii_lower(proto::trimmed(text));
    for (const std::string_view word : proto::enum_names<proto::FirstMover>) {
      if (typed == proto::ascii_lower(word)) first = proto::enum_from_name<proto::FirstMover>(word);
    }
    if (!first) throw WrongCall("The first to move must be X, O or random.");
  });
}

void add_bot(Parser& parser, std::optional<int>& level) {
  parser.option("--bot", "LEVEL", "Play the computer, from 1 (easy) to 5",
                count_into(level, 1, proto::Bounds::bot_level));
}

Argument& add_random_opening(Parser& parser, int& plies) {
  return parser.option(
      "--random-opening", "PLIES",
      fmt::format("Random moves at the start of each pair of games (default: {})", plies),
      count_into(plies, 0, proto::Bounds::random_opening));
}

EngineSpec read_engine(std::string_view text) {
  constexpr std::string_view level_prefix = "level:";
  text = proto::trimmed(text);
  if (text.empty()) throw WrongCall("An engine is a command, or level:1 to level:5.");
  EngineSpec engine{std::string(text)};
  if (proto::ascii_lower(text).starts_with(level_prefix)) {
    const auto level = parse_count(text.substr(level_prefix.size()), 1, proto::Bounds::bot_level);
    if (!level) throw WrongCall("The built-in engines are level:1 to level:5.");
    engine.level = *level;
  }
  return engine;
}

Argument& add_engine(Parser& parser, std::optional<EngineSpec>& engine) {
  return parser.option(
      "--engine", "COMMAND",
      "A program plays your seat, such as \"python3 bot.py\"; or level:1 to level:5",
      [&engine](std::string_view text) { engine = read_engine(text); });
}

void add_timed_engine(Parser& parser, std::optional<EngineSpec>& engine, const Settings* settings) {
  const Argument& engine_flag = add_engine(parser, engine);
  const std::function<void(Millis)> store = [&engine](Millis time) { engine->move_time = time; };
  const Argument& move_time = add_move_time(parser, store).needs(engine_flag);
  parser.check([&move_time, settings] {
    if (settings == nullptr || !settings->clock) return;
    move_time.refuse_if_given("An engine plays on the --clock, so give only one of the two.");
  });
}

Argument& add_move_time(Parser& parser, const std::function<void(Millis)>& store) {
  return parser.option("--move-time", "SECONDS",
                       "An engine's time for a move, where there is no clock (default: 2)",
                       [store](std::string_view text) {
                         store(read_seconds(text, 0.001, proto::Bounds::clock_seconds));
                       });
}

int take_seat(Runner& runner, Entry entry, const std::optional<EngineSpec>& engine,
              const GlobalFlags& flags) {
  entry.name_is_chosen = !requested_name(entry.request).empty();
  return engine ? runner.play({*engine, entry}, flags) : runner.show(entry, flags);
}

}  // namespace connectn::client
