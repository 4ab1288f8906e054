#include "client/commands/shared/common_arguments.hpp"

#include <fmt/format.h>

#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

constexpr int most_listed_games = 10'000;

proto::Server read_server(std::string_view text, const GlobalFlags& flags) {
  proto::Server server = value_or_refuse(proto::parse_server(text));
  server.ca_file = flags.ca_file;
  return server;
}

}  // namespace

Millis read_seconds(std::string_view text, double least, double most) {
  text = proto::trimmed(text);
  if (text.ends_with('s')) text = proto::trimmed(text.substr(0, text.size() - 1));
  const auto seconds = proto::parse_decimal(text, least, most);
  if (!seconds)
    throw WrongCall(fmt::format("Give a number of seconds from {} to {}.", least, most));
  return std::chrono::round<Millis>(std::chrono::duration<double>(*seconds));
}

proto::Invite read_invite(std::string_view text, const GlobalFlags& flags, proto::InviteTo kind) {
  proto::Invite invite = value_or_refuse(proto::parse_invite(text, default_server(), kind));
  invite.server.ca_file = flags.ca_file;
  return invite;
}

void add_server(Parser& parser, proto::Server& server) {
  const char* help =
      "host, host:port or [v6]:port, with tls:// in front for TLS; or an http:// or https:// link "
      "(default: $CONNECTN_SERVER, localhost)";
  const auto read = [&](std::string_view text) { server = read_server(text, parser.flags()); };
  parser.positional("SERVER", help, read).by_default(default_server());
}

void add_optional_server(Parser& parser, std::optional<proto::Server>& server, const char* help) {
  parser.positional("SERVER", help,
                    [&](std::string_view text) { server = read_server(text, parser.flags()); });
}

void add_invite(Parser& parser, proto::Invite& invite, proto::InviteTo kind) {
  const char* help = kind == proto::InviteTo::room
                         ? "SERVER/CODE or a link, as the room's creator was shown it"
                         : "SERVER/CODE or the tournament's link";
  const auto read = [&, kind](std::string_view text) {
    invite = read_invite(text, parser.flags(), kind);
  };
  parser.positional("INVITE", help, read).required();
}

ArgumentReader name_into(std::optional<std::string>& name) {
  return [&name](std::string_view text) {
    std::string typed = value_or_refuse(parse_name(text));
    if (proto::has_visible_character(typed)) name = std::move(typed);
  };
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

void add_list_format(Parser& parser, ListFormat& format) {
  const Argument& json =
      parser.flag("--json", "Print one line of JSON", [&format] { format = ListFormat::json; });
  parser.flag("--csv", "Print CSV, for a spreadsheet", [&format] { format = ListFormat::csv; })
      .excludes(json);
}

void add_limit(Parser& parser, int& limit) {
  parser.option("--limit", "COUNT", fmt::format("How many finished games (default: {})", limit),
                count_into(limit, 1, most_listed_games));
}

}  // namespace connectn::client
