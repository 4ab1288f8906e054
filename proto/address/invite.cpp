#include "proto/address/invite.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "proto/address/addresses.hpp"
#include "proto/address/pasted_text.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::proto {
namespace {

constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
constexpr std::size_t longest_host = 253;

struct Scheme {
  std::string_view prefix;
  std::uint16_t port;
  bool tls;
  bool web;
  bool plain_tcp = false;
};

constexpr std::array schemes{
    Scheme{"tls://", default_tls_port, true, false}, Scheme{"http://", http_port, false, true},
    Scheme{"https://", https_port, true, true}, Scheme{"tcp://", default_port, false, false, true},
    Scheme{"", default_port, false, false}};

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

/// Only what is safe both in a request line and in a shell.
bool is_link_path(std::string_view path) {
  return ascii_lower(path).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/.-_~%+@=:") ==
         std::string::npos;
}

std::string_view noun_for(InviteTo kind) { return kind == InviteTo::room ? "room" : "tournament"; }

std::unexpected<std::string> no_invite(std::string_view text, InviteTo kind) {
  return std::unexpected(
      fmt::format(R"("{}" is not an invite, such as example.org/K7M2QX. A {}'s code has )"
                  "6 letters and digits, and never 0, O, 1, I or L.",
                  clean_text(text, 80), noun_for(kind)));
}

std::string_view last_segment(std::string_view word) { return word.substr(word.rfind('/') + 1); }

std::expected<Invite, std::string> read_invite(std::string_view word, std::string_view usual_server,
                                               InviteTo kind) {
  const std::string room = ascii_upper(last_segment(word));
  if (!is_room_code(room)) return no_invite(word, kind);
  std::string_view place = word.substr(0, word.rfind('/'));
  const bool is_tournaments =
      ascii_lower(place).ends_with(tournament_path) && !place.ends_with("//t");
  if (is_tournaments) place.remove_suffix(tournament_path.size());
  const auto server = word.contains('/') ? parse_exact_server(place) : parse_server(usual_server);
  if (!server) return std::unexpected(server.error());
  if (is_tournaments && kind == InviteTo::room) {
    return std::unexpected("That is a tournament's link. To take part: connectn tournament enter " +
                           Invite{*server, room}.text());
  }
  return Invite{*server, room};
}

/// Many words are made of a code's letters, such as "thanks". In a sentence, a word counts as a
/// code only if it is one in capitals, or is as long as one and has a digit. The latter may be
/// mistyped.
bool looks_like_code(std::string_view word) {
  const bool has_digit = word.find_first_of("0123456789") != std::string::npos;
  return is_room_code(word) || (word.size() == room_code_length && has_digit);
}

/// Such as `example.org`, `example.org/rules` or `mybox/K7M2QX`, but not `and/or`.
bool names_a_server(std::string_view word) {
  return word.find_first_of(".:") < word.find('/') ||
         (word.contains('/') && looks_like_code(last_segment(word)));
}

/// The words of a pasted message that may be its invite. A code alone counts only if the message
/// names no server, or else the code would be looked for on the wrong one.
std::vector<std::string> invites_among(std::vector<std::string> words) {
  if (words.size() == 1) return words;
  const auto is_wanted =
      std::ranges::any_of(words, names_a_server) ? names_a_server : looks_like_code;
  std::erase_if(words, std::not_fn(is_wanted));
  return words;
}

}  // namespace

std::string Server::text() const {
  if (!web_path) return (plain_tcp ? "tcp://" : "") + server_text(host, port, tls);
  return (tls ? "https://" : "http://") + authority() + *web_path;
}

std::string Server::authority() const {
  const std::string full = host_and_port();
  return port == (tls ? https_port : http_port) ? full.substr(0, full.rfind(':')) : full;
}

std::string Server::host_and_port() const {
  return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string Invite::text() const {
  const std::string plain = server.text() + '/' + room;
  return plain.contains('[') ? '\'' + plain + '\'' : plain;
}

std::expected<Server, std::string> parse_exact_server(std::string_view text) {
  const std::string lower = ascii_lower(text);
  const Scheme& scheme = *std::ranges::find_if(
      schemes, [&](const Scheme& it) { return lower.starts_with(it.prefix); });
  std::string_view rest = std::string_view(lower).substr(scheme.prefix.size());
  if (rest.contains("://")) {
    return no_server(text, "the schemes are tls://, tcp://, http:// and https://");
  }

  Server server{.port = scheme.port, .tls = scheme.tls, .plain_tcp = scheme.plain_tcp};
  if (scheme.web) {
    rest = rest.substr(0, rest.find('/'));
    std::string_view path = text.substr(scheme.prefix.size() + rest.size());
    while (path.ends_with('/') || path.ends_with('.')) path.remove_suffix(1);
    if (!is_link_path(path)) return no_server(text, "its path has a character that no link has");
    server.web_path = path;
  } else if (rest.contains('/')) {
    return no_server(
        text, "leave out the / and what follows it, or begin a link with http:// or https://");
  }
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

std::expected<Server, std::string> parse_server(std::string_view text) {
  auto server = parse_exact_server(trimmed(text));
  if (server) return server;
  const auto words = pasted_words(text);
  // What is left of a mistyped port or address must not pass for another server.
  const std::string_view typed = trimmed(text);
  if (words.size() != 1 || typed.find_first_of(":-[") == 0 || typed.ends_with(':')) return server;
  auto pasted = parse_exact_server(words.front());
  return pasted ? pasted : server;
}

std::expected<Invite, std::string> parse_invite(std::string_view text,
                                                std::string_view usual_server, InviteTo kind) {
  if (auto invite = read_invite(trimmed(text), usual_server, kind)) return invite;
  const auto words = invites_among(pasted_words(text));
  if (words.empty()) return no_invite(trimmed(text), kind);
  auto invite = read_invite(words.front(), usual_server, kind);
  for (const std::string& word : words) {
    auto another = read_invite(word, usual_server, kind);
    if (!another && looks_like_code(last_segment(word))) return another;
    if (!invite && another) invite = another;
    if (another && another->room != invite->room) {
      return std::unexpected(fmt::format("The text names two {}s, {} and {}. Give only one invite.",
                                         noun_for(kind), invite->room, another->room));
    }
  }
  return invite;
}

}  // namespace connectn::proto
