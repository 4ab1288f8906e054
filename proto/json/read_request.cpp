#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>

#include "proto/json/codec.hpp"
#include "proto/json/parsed_fields.hpp"
#include "proto/json/tables.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

/// A JSON number, or a string that holds one.
std::optional<double> number_in(const ParsedField& given) {
  if (const auto* whole = std::get_if<std::int64_t>(&given.value))
    return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&given.value)) return *real;
  const auto* text = std::get_if<std::string>(&given.value);
  if (text == nullptr) return std::nullopt;
  const std::string_view digits = trimmed(*text);
  double number = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const bool read_all = error == std::errc{} && stop == digits.data() + digits.size();
  if (!read_all || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<double> whole_number_in(const ParsedField& given) {
  const auto number = number_in(given);
  return number && std::trunc(*number) == *number ? number : std::nullopt;
}

/// A number beyond an int becomes its least or greatest, which the game then refuses as a column.
int as_column(double number) {
  using Range = std::numeric_limits<int>;
  return static_cast<int>(std::clamp<double>(number, Range::min(), Range::max()));
}

/// Fills in a request, or an object inside one, by its table. A field that is null counts as
/// absent. A wrong field is noted and reading goes on, so `verdict` is asked once, at the end.
class RequestReader {
 public:
  RequestReader(std::span<ParsedField> fields, int max_side, int parent = ParsedField::top_level)
      : fields_(fields), max_side_(max_side), parent_(parent) {}

  MaybeId read_id() {
    const ParsedField* given = take("id");
    if (given == nullptr) return std::nullopt;
    if (const auto* whole = std::get_if<std::int64_t>(&given->value)) return *whole;
    if (const auto* text = std::get_if<std::string>(&given->value)) {
      if (count_code_points(*text) <= Bounds::id_length) return *text;
    } else if (const auto number = whole_number_in(*given); number && std::abs(*number) < 0x1p53) {
      return static_cast<std::int64_t>(*number);
    }
    refuse("id", fmt::format("must be a 64-bit integer, or a string of up to {} characters",
                             Bounds::id_length));
    return std::nullopt;
  }

  std::expected<Request, Error> read_request() {
    constexpr std::string_view see_help = R"(Send {"type":"help"} for the requests.)";
    const ParsedField* given = take("type");
    if (given == nullptr) refuse("type", "is missing");
    const std::string type = given != nullptr ? ascii_lower(trimmed(string_in(*given))) : "";
    if (fault_) {
      return std::unexpected(
          Error{ErrorCode::bad_request, fmt::format("{} {}", *fault_, see_help)});
    }

    std::optional<Request> request;
    for_each_type<Request>([&]<typename Body>() {
      if (type != Body::type) return;
      Body body{};
      read_members(body);
      request = std::move(body);
    });
    if (!request) {
      return std::unexpected(
          Error{ErrorCode::unknown_type,
                fmt::format("There is no request {}. {}", quote_back(type), see_help)});
    }
    if (auto fault = verdict(type)) {
      return std::unexpected(Error{ErrorCode::bad_request, std::move(*fault)});
    }
    return std::move(*request);
  }

 private:
  template <typename Owner>
  void read_members(Owner& owner) {
    for_each_field<Owner>([&](const auto& field) { read_field(owner, field); });
  }

  template <typename Owner, typename Value>
  void read_field(Owner& owner, const Field<Owner, Value, as::Flattened>& field) {
    read_members(owner.*field.member);
  }

  template <typename Owner, typename Value, typename Format>
  void read_field(Owner& owner, const Field<Owner, Value, Format>& field) {
    Value& value = owner.*field.member;
    const ParsedField* given = take(field.key);
    if constexpr (is_optional_field<Value, Format>) {
      if (given != nullptr) read(*given, value.emplace(), field.format);
    } else if (given != nullptr) {
      read(*given, value, field.format);
    } else if (field.presence == Presence::usual) {
      refuse(field.key, "is missing");
    } else if constexpr (std::is_same_v<Format, as::Side>) {
      // A default can be too large for this server as well.
      if (value > max_side_) refuse(field.key, fmt::format("must be given, at most {}", max_side_));
    }
  }

  template <std::integral Number>
  void read(const ParsedField& given, Number& value, const as::Integer& format) {
    const auto number = whole_number_in(given);
    if (!number || *number < static_cast<double>(format.least) ||
        *number > static_cast<double>(format.limit())) {
      return refuse(given.key, fmt::format("must be a whole number from {} to {}", format.least,
                                           format.limit()));
    }
    value = static_cast<Number>(*number);
  }

  void read(const ParsedField& given, int& side, as::Side /*format*/) {
    read(given, side, as::Integer{1, max_side_});
  }

  void read(const ParsedField& given, int& column, as::Column /*format*/) {
    const auto number = whole_number_in(given);
    if (!number) return refuse(given.key, "must be a whole number");
    column = as_column(*number);
  }

  void read(const ParsedField& given, std::vector<int>& columns,
            const as::List<as::Column>& /*format*/) {
    constexpr std::string_view problem = "must be a list of whole numbers, such as [3,3]";
    if (!std::holds_alternative<ParsedField::Array>(given.value)) return refuse(given.key, problem);
    for (const ParsedField& item : fields_) {
      if (item.parent != index_of(given)) continue;
      const auto number = whole_number_in(item);
      if (!number) return refuse(given.key, problem);
      columns.push_back(as_column(*number));
    }
  }

  void read(const ParsedField& given, std::vector<std::string>& tokens,
            const as::List<as::Token>& format) {
    const std::string problem =
        fmt::format("must be a list of at most {} tokens, each of 32 hex digits", *format.most);
    if (!std::holds_alternative<ParsedField::Array>(given.value)) return refuse(given.key, problem);
    for (const ParsedField& item : fields_) {
      if (item.parent != index_of(given)) continue;
      const auto* text = std::get_if<std::string>(&item.value);
      tokens.push_back(text != nullptr ? ascii_lower(trimmed(*text)) : "");
      if (!is_token(tokens.back()) || tokens.size() > format.most)
        return refuse(given.key, problem);
    }
  }

  void read(const ParsedField& given, Millis& time, as::Seconds format) {
    const auto number = number_in(given);
    if (!number || *number < format.least || *number > format.most) {
      return refuse(given.key, fmt::format("must be a number of seconds from {} to {}",
                                           format.least, format.most));
    }
    time = std::chrono::round<Millis>(std::chrono::duration<double>(*number));
  }

  void read(const ParsedField& given, bool& value, as::Boolean /*format*/) {
    const auto* flag = std::get_if<bool>(&given.value);
    if (flag == nullptr) return refuse(given.key, "must be true or false, without quotes");
    value = *flag;
  }

  template <typename Enum>
  void read(const ParsedField& given, Enum& value, as::EnumName /*format*/) {
    value = static_cast<Enum>(choice_in(given, enum_names<Enum>));
  }

  void read(const ParsedField& given, std::string& text, const as::Text& format) {
    text = string_in(given);
    if (const auto fault = text_fault(text, format.most_code_points)) refuse(given.key, *fault);
  }

  void read(const ParsedField& given, std::string& text, as::Verbatim format) {
    text = string_in(given);
    if (text.empty() || text.size() > format.most_bytes)
      refuse(given.key, fmt::format("must have from 1 to {} bytes", format.most_bytes));
  }

  void read(const ParsedField& given, std::string& code, as::RoomCode /*format*/) {
    code = ascii_upper(trimmed(string_in(given)));
  }

  void read(const ParsedField& given, std::string& token, as::Token format) {
    token = ascii_lower(trimmed(string_in(given)));
    if (format.must_be_well_formed && !is_token(token)) refuse(given.key, "must be 32 hex digits");
  }

  template <typename Struct>
  void read(const ParsedField& given, Struct& object, const as::Object& format) {
    if (!std::holds_alternative<ParsedField::Object>(given.value)) {
      return refuse(given.key, fmt::format("must be an object, such as {}", format.example));
    }
    RequestReader inner(fields_, max_side_, index_of(given));
    inner.read_members(object);
    if (!fault_) fault_ = inner.verdict(given.key);
  }

  std::string_view string_in(const ParsedField& given) {
    if (const auto* text = std::get_if<std::string>(&given.value)) return *text;
    refuse(given.key, "must be a string, in double quotes");
    return {};
  }

  /// The index of the given word among `words`, in any letter case.
  std::size_t choice_in(const ParsedField& given, std::span<const std::string_view> words) {
    if (const auto* text = std::get_if<std::string>(&given.value)) {
      const auto found = std::ranges::find(words, ascii_lower(trimmed(*text)), ascii_lower);
      if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    }
    refuse(given.key, fmt::format(R"(must be one of "{}")", fmt::join(words, R"(", ")")));
    return 0;
  }

  const ParsedField* take(std::string_view key) {
    asked_.at(asked_count_++) = key;
    const ParsedField* found = nullptr;
    for (ParsedField& field : fields_) {
      if (field.parent != parent_ || field.key != key) continue;
      field.taken = true;
      if (found != nullptr) refuse(key, "is given twice");
      found = &field;
    }
    return found == nullptr || std::holds_alternative<ParsedField::Null>(found->value) ? nullptr
                                                                                       : found;
  }

  int index_of(const ParsedField& field) const { return static_cast<int>(&field - fields_.data()); }

  /// Notes a fault, unless one has been noted already. `problem` follows the field's name.
  void refuse(std::string_view key, std::string_view problem) {
    if (fault_) return;
    fault_ = parent_ == ParsedField::top_level
                 ? fmt::format(R"(The field "{}" {}.)", key, problem)
                 : fmt::format(R"(The field "{}" of "{}" {}.)", key,
                               fields_[static_cast<std::size_t>(parent_)].key, problem);
  }

  /// Once all has been read: what is wrong, if anything. A field that nobody asked for comes
  /// first, because a typo is the likely cause of a missing one.
  std::optional<std::string> verdict(std::string_view subject) const {
    for (const ParsedField& field : fields_) {
      if (field.parent != parent_ || field.taken) continue;
      return fmt::format(R"("{}" has no field {}. Its fields are: {}.)", subject,
                         quote_back(field.key),
                         fmt::join(std::span(asked_).first(asked_count_), ", "));
    }
    return fault_;
  }

  std::span<ParsedField> fields_;
  int max_side_;
  int parent_;
  std::array<std::string_view, 24> asked_;
  std::size_t asked_count_ = 0;
  std::optional<std::string> fault_;
};

}  // namespace

RequestLine decode_request(std::string_view line, int max_side) {
  constexpr std::size_t usual_field_count = 4;
  std::vector<ParsedField> fields;
  fields.reserve(usual_field_count);
  auto fault = parse_fields(line, fields);
  RequestReader reader(fields, max_side);
  MaybeId id = reader.read_id();
  if (fault) return {std::move(id), std::unexpected(std::move(*fault))};
  return {std::move(id), reader.read_request()};
}

}  // namespace connectn::proto
