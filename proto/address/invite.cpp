#include "proto/address/invite.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include "proto/address/addresses.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::proto {
namespace {

constexpr std::string_view tls_scheme = "tls://";
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
constexpr std::size_t longest_host = 253;

bool is_host_name(std::string_view text) {
  return !text.empty() && text.size() <= longest_host && !text.starts_with('-') &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
}

bool is_v6_address(std::string_view text) {
  const auto zone = text.find('%');
  if (zone != std::string::npos && !is_host_name(text.substr(zone + 1))) return false;
  in6_addr address{};
  return !text.contains('\0') &&
         inet_pton(AF_INET6, std::string(text.substr(0, zone)).c_str(), &address) == 1;
}

std::unexpected<std::string> no_server(std::string_view text, std::string_view why) {
  return std::unexpected(fmt::format(R"("{}" is not a server: {}.)", clean_text(text, 80), why));
}

std::string_view without_pasted_command(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with("connectn ")) text.remove_prefix(text.rfind(' ') + 1);
  if (text.size() >= 2 && text.starts_with('\'') && text.ends_with('\'')) {
    text = text.substr(1, text.size() - 2);
  }
  return text;
}

}  // namespace

std::string Server::text() const {
  if (!web_path) return server_text(host, port, tls);
  std::string authority = host_and_port();
  if (port == (tls ? https_port : http_port)) authority.erase(authority.rfind(':'));
  return (tls ? "https://" : "http://") + authority + *web_path;
}

std::string Server::host_and_port() const {
  return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string Invite::text() const {
  const std::string plain = server.text() + '/' + room;
  return plain.contains('[') ? '\'' + plain + '\'' : plain;
}

std::expected<Server, std::string> parse_server(std::string_view text) {
  const std::string lower = ascii_lower(trimmed(text));
  std::string_view rest = lower;
  const bool tls = rest.starts_with(tls_scheme);
  if (tls) rest.remove_prefix(tls_scheme.size());
  if (rest.contains("://")) return no_server(text, "the only scheme is tls://");
  if (rest.contains('/')) return no_server(text, "leave out the / and what follows it");

  Server server{.port = tls ? default_tls_port : default_port, .tls = tls};
  if (is_v6_address(rest)) {
    server.host = rest;
    return server;
  }
  const bool bracketed = rest.starts_with('[') && rest.contains(']');
  server.host = bracketed ? rest.substr(1, rest.find(']') - 1) : rest.substr(0, rest.find(':'));
  rest.remove_prefix(server.host.size() + (bracketed ? 2 : 0));
  const bool host_is_good = bracketed ? is_v6_address(server.host) : is_host_name(server.host);
  if (!host_is_good || (!rest.empty() && !rest.starts_with(':'))) {
    return no_server(text, "write host, host:port or [IPv6 address]:port");
  }
  if (rest.empty()) return server;
  const auto port = parse_whole_number(rest.substr(1), 1, 65535);
  if (!port) return no_server(text, "a port is a number from 1 to 65535");
  server.port = static_cast<std::uint16_t>(*port);
  return server;
}

std::expected<Invite, std::string> parse_invite(std::string_view text,
                                                std::string_view usual_server) {
  text = without_pasted_command(text);
  const auto slash = text.rfind('/');
  const bool has_server = slash != std::string::npos;
  const std::string room = ascii_upper(has_server ? text.substr(slash + 1) : text);
  if (!is_room_code(room)) {
    return std::unexpected(
        fmt::format(R"("{}" is not an invite, such as example.org/K7M2QX. A room's code has )"
                    "6 letters and digits, and never 0, O, 1, I or L.",
                    clean_text(text, 80)));
  }
  const auto server = parse_server(has_server ? text.substr(0, slash) : usual_server);
  if (!server) return std::unexpected(server.error());
  return Invite{*server, room};
}

}  // namespace connectn::proto
