#include <fmt/core.h>

#include <limits>

#include "proto/codec.hpp"
#include "proto/field_reader.hpp"
#include "proto/text.hpp"

namespace connectn::proto {
namespace {

/// Fills in each type of request from its fields.
class RequestReader {
 public:
  RequestReader(FieldReader& fields, int max_side) : in_(fields), max_side_(max_side) {}

  void read(request::Create& create) {
    create.settings = settings();
    create.name = name();
    create.is_public = in_.flag("public").value_or(false);
    create.first = in_.word<FirstMover>("first").value_or(FirstMover::x);
    create.bot = count("bot", Bounds::bot_level);
  }

  void read(request::Join& join) {
    join.room = room();
    join.name = name();
    if (const auto token = in_.string("token")) join.token = ascii_lower(*token);
    if (join.token && !is_token(*join.token)) in_.refuse("token", "must be 32 hex digits");
  }

  void read(request::Match& match) { match = {.settings = settings(), .name = name()}; }

  void read(request::Watch& watch) { watch.room = room(); }

  void read(request::Resume& resume) {
    resume = {.room = room(), .token = ascii_lower(in_.required(in_.string("token")))};
  }

  void read(request::Move& move) {
    move = {.column = in_.required(in_.saturated_integer("column")), .revision = revision()};
  }

  void read(request::Resign& resign) { resign.revision = revision(); }
  void read(request::Claim& claim) { claim.revision = revision(); }
  void read(request::Offer& offer) { offer = {.what = what(), .revision = revision()}; }
  void read(request::Accept& accept) { accept = {.what = what(), .revision = revision()}; }
  void read(request::Decline& decline) { decline = {.what = what(), .revision = revision()}; }

  void read(request::Chat& chat) {
    chat.text = in_.required(in_.text("text", Bounds::chat_length));
  }

  void read(request::Record& record) {
    record = {.room = room(), .game = count("game", std::numeric_limits<int>::max())};
  }

  /// The request called `type`, if there is one.
  template <std::size_t Index = 0>
  std::optional<Request> read_type(std::string_view type) {
    if constexpr (Index == std::variant_size_v<Request>) {
      return std::nullopt;
    } else {
      using Body = std::variant_alternative_t<Index, Request>;
      if (type != Body::type) return read_type<Index + 1>(type);
      Body body;
      if constexpr (!std::is_empty_v<Body>) read(body);
      return body;
    }
  }

 private:
  std::optional<int> count(std::string_view key, int most) {
    const auto number = in_.integer(key, 1, most);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
  }

  /// A default can be too large for this server as well.
  int side(std::string_view key, int usual) {
    const int length = count(key, max_side_).value_or(usual);
    if (length > max_side_) in_.refuse(key, fmt::format("must be given, at most {}", max_side_));
    return length;
  }

  Settings settings() {
    constexpr Shape usual;
    Settings settings{.shape = {side("rows", usual.rows), side("cols", usual.cols),
                                count("n", Bounds::n).value_or(usual.n)}};
    if (auto clock = in_.open("clock", R"({"seconds":180,"increment":2})")) {
      settings.clock = {clock->required(clock->seconds("seconds", 1, Bounds::clock_seconds)),
                        clock->seconds("increment", 0, Bounds::clock_increment).value_or(Millis{})};
      in_.close(*clock);
    }
    return settings;
  }

  std::optional<std::string> name() { return in_.text("name", Bounds::name_length); }
  std::string room() { return ascii_upper(in_.required(in_.string("room"))); }
  OfferKind what() { return in_.required(in_.word<OfferKind>("what")); }
  request::Revision revision() { return in_.integer("revision", 0, std::int64_t{1} << 52); }

  FieldReader& in_;
  int max_side_;
};

std::expected<Request, Error> read_request(FieldReader& in, int max_side) {
  constexpr std::string_view see_help = R"(Send {"type":"help"} for the requests.)";
  const std::string type = ascii_lower(in.required(in.string("type")));
  if (in.fault()) {
    return std::unexpected(
        Error{ErrorCode::bad_request, fmt::format("{} {}", *in.fault(), see_help)});
  }
  auto request = RequestReader(in, max_side).read_type(type);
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
  std::vector<Field> fields;
  fields.reserve(usual_field_count);
  auto fault = parse_fields(line, fields);
  FieldReader in(fields);
  MaybeId id = in.id();
  if (fault) return {std::move(id), std::unexpected(std::move(*fault))};
  return {std::move(id), read_request(in, max_side)};
}

}  // namespace connectn::proto
