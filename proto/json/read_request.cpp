#include <fmt/format.h>

#include "proto/json/codec.hpp"
#include "proto/json/field_reader.hpp"
#include "proto/json/tables.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

/// Fills in a request, or an object inside one, by its table. Each `read` says whether the field
/// was there and right.
class RequestReader {
 public:
  RequestReader(FieldReader& fields, int max_side) : in_(fields), max_side_(max_side) {}

  template <typename Owner>
  void read_members(Owner& owner) {
    for_each_field<Owner>([&](const auto& field) { read_field(owner, field); });
  }

 private:
  template <typename Owner, typename Value>
  void read_field(Owner& owner, const Field<Owner, Value, as::Flattened>& field) {
    read_members(owner.*field.member);
  }

  template <typename Owner, typename Value, typename Format>
  void read_field(Owner& owner, const Field<Owner, Value, Format>& field) {
    Value& value = owner.*field.member;
    if constexpr (is_optional_field<Value, Format>) {
      if (!read(field.key, value.emplace(), field.format)) value.reset();
    } else if (!read(field.key, value, field.format) && field.presence == Presence::usual) {
      in_.refuse(field.key, "is missing");
    }
  }

  template <typename Value, typename Given>
  static bool keep(Value& value, std::optional<Given> given) {
    if (!given) return false;
    value = static_cast<Value>(*std::move(given));
    return true;
  }

  bool read(std::string_view key, std::integral auto& number, const as::Integer& format) {
    return keep(number, in_.integer(key, format.least, format.limit()));
  }

  bool read(std::string_view key, int& side, as::Side /*format*/) {
    const bool given = keep(side, in_.integer(key, 1, max_side_));
    // A default can be too large for this server as well.
    if (side > max_side_) in_.refuse(key, fmt::format("must be given, at most {}", max_side_));
    return given;
  }

  bool read(std::string_view key, int& column, as::Column /*format*/) {
    return keep(column, in_.saturated_integer(key));
  }

  bool read(std::string_view key, std::vector<int>& columns,
            const as::List<as::Column>& /*format*/) {
    return keep(columns, in_.saturated_integers(key));
  }

  bool read(std::string_view key, Millis& time, as::Seconds format) {
    return keep(time, in_.seconds(key, format.least, format.most));
  }

  bool read(std::string_view key, bool& flag, as::Boolean /*format*/) {
    return keep(flag, in_.flag(key));
  }

  template <typename Enum>
  bool read(std::string_view key, Enum& value, as::EnumName /*format*/) {
    return keep(value, in_.word<Enum>(key));
  }

  bool read(std::string_view key, std::string& text, const as::Text& format) {
    return keep(text, in_.text(key, format.most_code_points));
  }

  bool read(std::string_view key, std::string& code, as::RoomCode /*format*/) {
    const auto given = in_.string(key);
    if (given) code = ascii_upper(*given);
    return given.has_value();
  }

  bool read(std::string_view key, std::string& token, as::Token format) {
    const auto given = in_.string(key);
    if (!given) return false;
    token = ascii_lower(*given);
    if (format.must_be_well_formed && !is_token(token)) in_.refuse(key, "must be 32 hex digits");
    return true;
  }

  template <typename Struct>
  bool read(std::string_view key, Struct& object, const as::Object& format) {
    auto inner = in_.open(key, format.example);
    if (!inner) return false;
    RequestReader(*inner, max_side_).read_members(object);
    in_.close(*inner);
    return true;
  }

  FieldReader& in_;
  int max_side_;
};

std::expected<Request, Error> read_request(FieldReader& in, int max_side) {
  constexpr std::string_view see_help = R"(Send {"type":"help"} for the requests.)";
  const auto given_type = in.string("type");
  if (!given_type) in.refuse("type", "is missing");
  if (in.fault()) {
    return std::unexpected(
        Error{ErrorCode::bad_request, fmt::format("{} {}", *in.fault(), see_help)});
  }
  const std::string type = ascii_lower(*given_type);
  std::optional<Request> request;
  for_each_type<Request>([&](auto body) {
    if (type != body.type) return;
    RequestReader(in, max_side).read_members(body);
    request = std::move(body);
  });
  if (!request) {
    return std::unexpected(Error{ErrorCode::unknown_type, fmt::format("There is no request {}. {}",
                                                                      quote_back(type), see_help)});
  }
  if (auto fault = in.verdict(type)) {
    return std::unexpected(Error{ErrorCode::bad_request, std::move(*fault)});
  }
  return std::move(*request);
}

}  // namespace

RequestLine decode_request(std::string_view line, int max_side) {
  constexpr std::size_t usual_field_count = 4;
  std::vector<ParsedField> fields;
  fields.reserve(usual_field_count);
  auto fault = parse_fields(line, fields);
  FieldReader in(fields);
  MaybeId id = in.id();
  if (fault) return {std::move(id), std::unexpected(std::move(*fault))};
  return {std::move(id), read_request(in, max_side)};
}

}  // namespace connectn::proto
