#include "client/commands/shared/common_arguments.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

constexpr int most_listed_games = 10'000;

}  // namespace

Millis read_seconds(std::string_view text, double least, double most) {
  text = proto::trimmed(text);
  if (text.ends_with('s')) text = proto::trimmed(text.substr(0, text.size() - 1));
  const auto seconds = proto::parse_decimal(text, least, most);
  if (!seconds)
    throw WrongCall(fmt::format("Give a number of seconds from {} to {}.", least, most));
  return std::chrono::round<Millis>(std::chrono::duration<double>(*seconds));
}

proto::Server read_server(std::string_view text, const GlobalFlags& flags) {
  proto::Server server = value_or_refuse(proto::parse_server(text));
  server.ca_file = flags.ca_file;
  return server;
}

HandoverLink read_handover_link(std::string_view text, const GlobalFlags& flags) {
  HandoverLink link = value_or_refuse(parse_handover_link(text, default_server()));
  link.server.ca_file = flags.ca_file;
  return link;
}

proto::Invite read_invite(std::string_view text, const GlobalFlags& flags, proto::InviteTo kind) {
  proto::Invite invite = value_or_refuse(proto::parse_invite(text, default_server(), kind));
  invite.server.ca_file = flags.ca_file;
  return invite;
}

void add_server(Parser& parser, proto::Server& server) {
  const auto read = [&](std::string_view text) { server = read_server(text, parser.flags()); };
  parser.positional("SERVER", server_help, read).by_default(default_server());
}

void add_optional_server(Parser& parser, std::optional<proto::Server>& server, const char* help) {
  parser.positional("SERVER", help,
                    [&](std::string_view text) { server = read_server(text, parser.flags()); });
}

void add_invite(Parser& parser, proto::Invite& invite, proto::InviteTo kind) {
  const char* help = kind == proto::InviteTo::room
                         ? "SERVER/CODE or a link, as the room's creator was shown it"
                         : "SERVER/CODE or the tournament's link";
  add_server_and_code(parser, "INVITE", help, [&, kind](std::string_view text) {
    invite = read_invite(text, parser.flags(), kind);
  });
}

void add_server_and_code(Parser& parser, const char* name, const char* help,
                         ArgumentReader reader) {
  const auto text = std::make_shared<std::string>();
  parser.positional(name, help, [text](std::string_view word) { *text = word; }).required();
  const auto add_code = [text](std::string_view code) {
    const auto server = proto::parse_server(*text);
    // Two words that are not a server and a code may be the rest of a pasted command.
    *text = server && !code.contains('/')
                ? fmt::format("{}/{}", server->text(), proto::trimmed(code))
                : fmt::format("{} {}", *text, code);
  };
  parser.positional("CODE", "The code, if you have given only the server before it", add_code);
  parser.check([text, reader = std::move(reader)] { reader(*text); });
}

ArgumentReader name_into(std::optional<std::string>& name) {
  return [&name](std::string_view text) {
    std::string typed = value_or_refuse(parse_name(text));
    if (proto::has_visible_character(typed)) name = std::move(typed);
  };
}

std::string read_required_name(std::string_view text) {
  std::string name = value_or_refuse(parse_name(text));
  if (!proto::has_visible_character(name)) throw WrongCall("The name is empty.");
  return name;
}

Argument& add_name(Parser& parser, std::optional<std::string>& name) {
  return parser.option("--name", "NAME",
                       "Your name (default: the one saved by the menu, then your login name, which "
                       "strangers are not shown)",
                       name_into(name));
}

void add_player_name(Parser& parser, std::string& name, const char* help) {
  const auto read = [&name](std::string_view text) { name = value_or_refuse(parse_name(text)); };
  parser.positional("NAME", help, read).required();
}

void add_list_output(Parser& parser, ListOutput& output) {
  const Argument& json = parser.flag("--json", "Print one line of JSON",
                                     [&output] { output.format = ListFormat::json; });
  parser.flag("--csv", "Print CSV, for a program", [&output] { output.format = ListFormat::csv; })
      .excludes(json);
  const auto read_file = [&output](std::string_view file) {
    if (file.empty()) throw WrongCall("Give the name of a file, such as results.csv.");
    // A spreadsheet goes by the name, and would call such a file damaged.
    const std::string name = proto::ascii_lower(file);
    if (name.ends_with(".xlsx") || name.ends_with(".xls") || name.ends_with(".ods")) {
      throw WrongCall("The file is CSV, which every spreadsheet opens. End its name with .csv.");
    }
    output = {ListFormat::csv, std::string(file)};
  };
  parser.option("--save", "FILE", "Write CSV to a file, for a spreadsheet", read_file)
      .excludes(json);
}

void add_invite_and_name(Parser& parser, proto::Invite& invite, std::string& name,
                         const char* name_help) {
  const auto read = [&](std::string_view text) {
    invite = read_invite(text, parser.flags(), proto::InviteTo::tournament);
  };
  parser.positional("INVITE", "SERVER/CODE or the tournament's link", read).required();
  add_player_name(parser, name, name_help);
  parser.check([&name] {
    if (!proto::has_visible_character(name)) throw WrongCall("The name is empty.");
  });
}

void add_limit(Parser& parser, int& limit) {
  parser.option("--limit", "COUNT", fmt::format("How many finished games (default: {})", limit),
                count_into(limit, 1, most_listed_games));
}

}  // namespace connectn::client
