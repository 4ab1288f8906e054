#include <fmt/compile.h>

#include <array>
#include <cstring>
#include <nlohmann/json.hpp>

#include "proto/json/codec.hpp"
#include "proto/json/tables.hpp"

namespace connectn::proto {
namespace {

/// For each byte. Looking a byte up is quicker than comparing it four times.
constexpr auto needs_no_escape = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = ' '; byte <= '~'; ++byte) table[byte] = byte != '"' && byte != '\\';
  return table;
}();

/// Writes requests and messages straight from their tables. A JSON tree would cost more than all
/// the rest of a move.
class LineWriter {
 public:
  template <typename... Bodies>
  void write_tagged(const std::variant<Bodies...>& any) {
    std::visit([this](const auto& body) { this->write(body, as::Object{}); }, any);
  }

  /// What takes the place of a line's end to give it one more field.
  void write_last_field(std::string_view key, const auto& value, const auto& format) {
    put(",");
    write_key(key);
    write(value, format);
    put("}\n");
  }

  std::string_view text() const { return {buffer_.data(), buffer_.size()}; }

 private:
  void write_string(std::string_view text) {
    for (const char c : text) {
      if (!needs_no_escape[static_cast<unsigned char>(c)]) return put(json_string(text));
    }
    put("\"");
    put(text);
    put("\"");
  }

  /// Inlined, so that copying a literal becomes a few stores. fmt's own `append` is a loop.
  [[gnu::always_inline]] void put(std::string_view text) {
    const std::size_t size = buffer_.size();
    buffer_.resize(size + text.size());
    std::memcpy(buffer_.data() + size, text.data(), text.size());
  }

  /// Every member and item is followed by a comma. The bracket replaces the last comma.
  void close(char bracket) {
    if (text().ends_with(',')) buffer_.resize(buffer_.size() - 1);
    buffer_.push_back(bracket);
  }

  template <typename Owner>
  void write_members(const Owner& owner) {
    for_each_field<Owner>([&](const auto& field) { write_field(owner, field); });
  }

  template <typename Owner, typename Value>
  void write_field(const Owner& owner, const Field<Owner, Value, as::Flattened>& field) {
    write_members(owner.*field.member);
  }

  template <typename Owner, typename Value, typename Format>
  void write_field(const Owner& owner, const Field<Owner, Value, Format>& field) {
    const Value& value = owner.*field.member;
    if constexpr (is_optional_field<Value, Format>) {
      if (!value && field.presence != Presence::nullable) return;
      write_key(field.key);
      value ? write(*value, field.format) : put("null");
    } else {
      static const Owner defaults{};
      if (field.presence == Presence::unless_default && value == defaults.*field.member) return;
      write_key(field.key);
      write(value, field.format);
    }
    put(",");
  }

  void write_key(std::string_view key) {
    put("\"");
    put(key);
    put("\":");
  }

  void write(std::integral auto number, const auto& /*format*/) {
    const fmt::format_int digits(number);
    put({digits.data(), digits.size()});
  }

  void write(bool flag, as::Boolean /*format*/) { put(flag ? "true" : "false"); }
  void write(const std::string& text, const auto& /*format*/) { write_string(text); }
  void write(Millis time, as::Milliseconds format) { write(time.count(), format); }
  void write(double points, as::Points /*format*/) {
    fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), points);
  }
  void write(const Request& request, as::AnyRequest /*format*/) { write_tagged(request); }

  void write(Millis time, as::Seconds format) {
    write(time.count() / 1000, format);
    if (time.count() % 1000 == 0) return;
    fmt::format_to(fmt::appender(buffer_), FMT_COMPILE(".{:03}"), time.count() % 1000);
    while (text().ends_with('0')) buffer_.resize(buffer_.size() - 1);
  }

  template <typename Enum>
    requires std::is_enum_v<Enum>
  void write(Enum value, as::EnumName /*format*/) {
    write_string(enum_name(value));
  }

  template <typename Enum>
  void write(std::optional<Enum> value, as::OpenEnumName /*format*/) {
    write_string(value ? enum_name(*value) : "other");
  }

  template <typename Struct>
  void write(const Struct& object, const as::Object& /*format*/) {
    put("{");
    if constexpr (requires { Struct::type; }) {
      put(R"("type":")");
      put(Struct::type);
      put(R"(",)");
    }
    write_members(object);
    close('}');
  }

  template <typename Item, typename Format>
  void write(const std::vector<Item>& items, const as::List<Format>& format) {
    put("[");
    for (const Item& item : items) {
      write(item, format.item);
      put(",");
    }
    close(']');
  }

  fmt::basic_memory_buffer<char, 1024> buffer_;
};

void append_line(std::string& out, const auto& request_or_message) {
  LineWriter writer;
  writer.write_tagged(request_or_message);
  out.append(writer.text()).push_back('\n');
}

void add_field(std::string& line, std::string_view key, const auto& value, const auto& format) {
  LineWriter writer;
  writer.write_last_field(key, value, format);
  line.resize(line.size() - std::string_view("}\n").size());
  line += writer.text();
}

std::string line_of(const auto& request_or_message, const MaybeId& id) {
  std::string line;
  append_line(line, request_or_message);
  if (id) add_id(line, *id);
  return line;
}

}  // namespace

std::string json_string(std::string_view text) {
  using Json = nlohmann::json;
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string encode_request(const Request& request, const MaybeId& id) {
  return line_of(request, id);
}

std::string encode_message(const Message& message, const MaybeId& id) {
  return line_of(message, id);
}

void append_message(std::string& out, const Message& message) { append_line(out, message); }

void add_id(std::string& line, const RequestId& id) {
  std::visit([&](const auto& value) { add_field(line, "id", value, as::Sentence{}); }, id);
}

void add_you(std::string& standings_line, const Standing& you) {
  add_field(standings_line, "you", you, as::Object{});
}

}  // namespace connectn::proto
