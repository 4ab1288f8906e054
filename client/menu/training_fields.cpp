#include "client/menu/training_fields.hpp"

#include "client/menu/board_fields.hpp"

namespace connectn::client {
namespace {

namespace training_label {
constexpr std::string_view kind = "Kind";
constexpr std::string_view level = "Level";
constexpr std::string_view position = "Position";
}  // namespace training_label

namespace training_kind {
constexpr std::string_view puzzles = "puzzles";
constexpr std::string_view daily = "daily";
constexpr std::string_view lesson = "lesson";
constexpr std::string_view mistakes = "mistakes";
constexpr std::string_view position = "position";
}  // namespace training_kind

}  // namespace

FormField training_field() {
  using namespace training_kind;
  return {.label = training_label::kind,
          .value = std::string(puzzles),
          .help = "What to train with. None of it needs a server.",
          .options = {puzzles, daily, lesson, mistakes, position},
          .option_help = {"Find the win. Or choose daily, lesson, mistakes or position.",
                          "The puzzle of the day is the same for everybody.",
                          "The double threat, playing under a threat, and odd and even rows.",
                          "Try again at the moves that decided your latest games.",
                          "A puzzle that somebody has shared."}};
}

std::vector<FollowUp> training_follow_ups() {
  using namespace training_kind;
  const FormField level{training_label::level,
                        "mine",
                        "\"mine\" follows your results. Level 1 is a win in 2; 5 is the hardest.",
                        {"mine", "1", "2", "3", "4", "5"}};
  static_assert(puzzle::highest_level == 5);
  const FormField written{.label = training_label::position,
                          .help = "Paste a link, a drawn board, or moves such as 2233.",
                          .is_position = true};
  return {{training_label::kind, {puzzles, daily, position}, board_fields()},
          {training_label::kind, {puzzles}, {level}},
          {training_label::kind, {position}, {written}}};
}

Training training_in(FormReader& in, const std::string& ca_file) {
  const std::string_view kind = in.text(training_label::kind);
  if (kind == training_kind::lesson) return TakeLesson{};
  if (kind == training_kind::mistakes) return RetryMistakes{ca_file};
  SolvePuzzles wanted{.shape = shape_in(in), .seed = random_seed()};
  if (in.has(training_label::level) && in.option(training_label::level) > 0) {
    wanted.level = in.option(training_label::level);
  }
  if (kind == training_kind::daily) wanted.day = today();
  if (kind != training_kind::position || in.fault()) return wanted;
  const std::string_view text = in.text(training_label::position);
  if (text.empty()) in.refuse(training_label::position, "Type or paste a position.");
  if (const auto position = parse_any_position(text, wanted.shape)) {
    wanted.position = *position;
    wanted.shape = position->board.shape();
  } else {
    in.refuse(training_label::position, position.error());
  }
  return wanted;
}

}  // namespace connectn::client
