#include "client/menu/board_fields.hpp"

#include <algorithm>
#include <array>

namespace connectn::client {
namespace {

namespace board_label {
constexpr std::string_view preset = "Board";
constexpr std::string_view rows = "Rows";
constexpr std::string_view cols = "Columns";
constexpr std::string_view n = "In a row";
}  // namespace board_label

struct BoardPreset {
  std::string_view name;
  Shape shape;
};

/// The usual board is solved, so strong players use the larger ones.
constexpr auto board_presets = std::to_array<BoardPreset>(
    {{"6x7", {6, 7, 4}}, {"7x9", {7, 9, 4}}, {"8x9", {8, 9, 4}}, {"9x9", {9, 9, 4}}});
constexpr std::string_view no_preset = "other";

std::string_view preset_name(const std::optional<Shape>& shape) {
  const auto* preset = std::ranges::find(board_presets, shape, &BoardPreset::shape);
  return preset != board_presets.end() ? preset->name : no_preset;
}

std::string& value_of(Form& form, std::string_view label) {
  return std::ranges::find(form.fields, label, &FormField::label)->value;
}

void fill_in_board(Form& form, const Shape& shape) {
  value_of(form, board_label::preset) = preset_name(shape);
  value_of(form, board_label::rows) = std::to_string(shape.rows);
  value_of(form, board_label::cols) = std::to_string(shape.cols);
  value_of(form, board_label::n) = std::to_string(shape.n);
}

void take_preset(Form& form) {
  const std::string_view name = value_of(form, board_label::preset);
  const auto* preset = std::ranges::find(board_presets, name, &BoardPreset::name);
  if (preset != board_presets.end()) fill_in_board(form, preset->shape);
}

void split_rows_by_columns(Form& form) {
  const std::string typed = proto::ascii_lower(value_of(form, board_label::rows));
  const std::size_t cross = typed.find('x');
  if (cross == std::string::npos) return;
  const auto rows = parse_count(typed.substr(0, cross), 1, proto::Bounds::side);
  const auto cols = parse_count(typed.substr(cross + 1), 1, proto::Bounds::side);
  if (!rows || !cols) return;
  value_of(form, board_label::rows) = std::to_string(*rows);
  value_of(form, board_label::cols) = std::to_string(*cols);
}

}  // namespace

std::vector<FormField> board_fields(const Shape& defaults) {
  FormField preset{.label = board_label::preset,
                   .value = std::string(preset_name(defaults)),
                   .help = "Rows x columns. Or type any other size below.",
                   .is_shortcut = true};
  for (const BoardPreset& it : board_presets) preset.options.push_back(it.name);
  preset.options.push_back(no_preset);
  return {preset,
          {board_label::rows, std::to_string(defaults.rows),
           "The board's height; or rows x columns, such as 7x9, 8x9 or 9x9."},
          {board_label::cols, std::to_string(defaults.cols), "The board's width."},
          {board_label::n, std::to_string(defaults.n), "How many in a line win."}};
}

Shape shape_in(FormReader& in) {
  const auto count = [&in](std::string_view label, int most) {
    return in.take(label, parse_count(in.text(label), 1, most));
  };
  return {count(board_label::rows, proto::Bounds::side),
          count(board_label::cols, proto::Bounds::side), count(board_label::n, proto::Bounds::n)};
}

void update_board_fields(Form& form, std::size_t answered) {
  const std::string_view label = form.fields[answered].label;
  if (label == board_label::preset) return take_preset(form);
  if (label == board_label::rows) split_rows_by_columns(form);
  if (label == board_label::rows || label == board_label::cols || label == board_label::n) {
    value_of(form, board_label::preset) = preset_name(shape_so_far(form));
  }
}

Parsed<std::string> take_position(Form& form, std::size_t index, std::string_view pasted) {
  const auto position = parse_any_position(pasted, shape_so_far(form).value_or(Shape{}));
  if (!position) return std::unexpected(position.error());
  const Board& board = position->board;
  form.fields[index].value = position_text(board.moves(), board.shape());
  fill_in_board(form, board.shape());
  return position->first == Seat::x
             ? "That board has been turned into moves."
             : "That board has been turned into moves, which do not say that O moved first.";
}

bool completes_board(const FormField& field) { return field.label == board_label::n; }

std::optional<Shape> shape_so_far(const Form& form) {
  FormReader in(form, {});
  if (!in.has(board_label::rows)) return std::nullopt;
  const Shape shape = shape_in(in);
  return in.fault() ? std::nullopt : std::optional(shape);
}

}  // namespace connectn::client
