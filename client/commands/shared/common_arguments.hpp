#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/address/handover_link.hpp"
#include "client/commands/shared/parser.hpp"
#include "client/players/list_output.hpp"
#include "proto/address/invite.hpp"

/// The arguments that several commands take. Each function declares them, and has them read into
/// the target that it is given.
namespace connectn::client {

/// A reader for a whole number from `least` to `most`. `Number` may also be a `std::optional`.
template <typename Number>
ArgumentReader count_into(Number& target, int least, int most) {
  return [&target, least, most](std::string_view text) {
    target = static_cast<Number>(value_or_refuse(parse_count(text, least, most)));
  };
}

/// Reads seconds such as `0.5` or `10s`, or throws `WrongCall`.
Millis read_seconds(std::string_view text, double least, double most);
/// Reads a server, or throws `WrongCall`.
proto::Server read_server(std::string_view text, const GlobalFlags& flags);

/// Reads what `connectn handover` or the page has shown, or throws `WrongCall`.
HandoverLink read_handover_link(std::string_view text, const GlobalFlags& flags);

/// Reads `SERVER/CODE`, a link, or a code on the default server, or throws `WrongCall`.
proto::Invite read_invite(std::string_view text, const GlobalFlags& flags,
                          proto::InviteTo kind = proto::InviteTo::room);

inline constexpr const char* server_help =
    "host, host:port or [v6]:port, which is encrypted; with tcp:// in front for plain text, or "
    "tls:// for a certificate; or a link (default: $CONNECTN_SERVER, localhost)";

inline constexpr const char* server_of_player_help =
    "Needed only if you are registered on several servers";

/// `[SERVER]`, which is `$CONNECTN_SERVER` or localhost if it is left out.
void add_server(Parser& parser, proto::Server& server);
/// `[SERVER]`, for a command that otherwise finds its servers in the saved files.
void add_optional_server(Parser& parser, std::optional<proto::Server>& server, const char* help);
/// An argument such as `SERVER/CODE`, which may also be given as the two words `SERVER CODE`.
void add_server_and_code(Parser& parser, const char* name, const char* help, ArgumentReader reader);

/// `INVITE`, to a room or to a tournament.
void add_invite(Parser& parser, proto::Invite& invite,
                proto::InviteTo kind = proto::InviteTo::room);

/// A reader for a name. One without a visible character is left out, so that the default holds.
ArgumentReader name_into(std::optional<std::string>& name);
/// Reads the name of another player or of a season, which cannot be empty, or throws `WrongCall`.
std::string read_required_name(std::string_view text);
/// `--name`, for the user's own name.
Argument& add_name(Parser& parser, std::optional<std::string>& name);
/// `NAME`, for a registered player.
void add_player_name(Parser& parser, std::string& name, const char* help);

/// `--json`, `--csv` and `--save`.
void add_list_output(Parser& parser, ListOutput& output);
/// A tournament's invite in one word, followed by a name.
void add_invite_and_name(Parser& parser, proto::Invite& invite, std::string& name,
                         const char* name_help);
/// `--limit`.
void add_limit(Parser& parser, int& limit);

}  // namespace connectn::client
