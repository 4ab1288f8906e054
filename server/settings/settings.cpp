#include "server/settings/settings.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "server/settings/paths.hpp"

namespace connectn::server {
namespace {

using Text = std::string_view;

/// Plain decimal only: a leading zero is not octal, and `1,000` is not 1.
template <typename Number>
Number number_from(Text text, Number least, Number most) {
  if (const auto number = proto::parse_number(text, least, most)) return *number;
  throw UsageError(fmt::format(
      "a {} from {} to {}", std::is_integral_v<Number> ? "whole number" : "number", least, most));
}

std::uint16_t port_from(Text text) { return number_from<std::uint16_t>(text, 0, 65535); }

std::size_t choice_from(Text text, std::span<const Text> words) {
  const auto found = std::ranges::find(words, proto::ascii_lower(text));
  if (found == words.end()) throw UsageError(fmt::format("one of {}", fmt::join(words, ", ")));
  return static_cast<std::size_t>(found - words.begin());
}

bool switch_from(Text text) {
  constexpr auto pairs = std::to_array<Text>({"true", "false", "yes", "no", "on", "off", "1", "0"});
  return choice_from(text, pairs) % 2 == 0;
}

/// The resolver also takes forms such as `010.0.0.1`, which it reads as another address.
std::string host_from(Text text) {
  std::string host(text);
  in_addr address{};
  const bool is_odd_number =
      inet_aton(host.c_str(), &address) != 0 && inet_pton(AF_INET, host.c_str(), &address) != 1;
  if (host.empty() || is_odd_number) throw UsageError("a host name or an address such as 10.0.0.1");
  return host;
}

TrustedProxies proxies_from(Text text) {
  TrustedProxies proxies;
  if (proto::ascii_lower(text) == "none") return proxies;
  for (std::size_t start = 0; (start = text.find_first_not_of(", ", start)) != Text::npos;) {
    const Text network = text.substr(start, text.find_first_of(", ", start) - start);
    if (!proxies.add(network))
      throw UsageError("none, or addresses or networks, such as 127.0.0.1,10.0.0.0/8");
    start += network.size();
  }
  return proxies;
}

/// An empty password is refused, as it most likely comes from a shell variable that was not set.
std::string password_from(Text text) {
  if (proto::text_fault(text, proto::Bounds::password_length)) {
    throw UsageError(
        fmt::format("text of 1 to {} characters, on one line", proto::Bounds::password_length));
  }
  return std::string(text);
}

void set_ntfy(Options& options, Text text) {
  options.ntfy = notify::ReceiverUrl::of_ntfy(text);
  if (!options.ntfy) {
    throw UsageError(
        "an ntfy server's address, such as http://192.168.1.5:2586 or "
        "https://user:password@ntfy.example.org, with any / ? # or % in the password "
        "percent-encoded");
  }
  options.limits.ntfy_url = options.ntfy->server.text();
}

void set_webhook(Options& options, Text text) {
  options.webhook = notify::ReceiverUrl::of_webhook(text);
  if (!options.webhook) {
    throw UsageError("the webhook's whole URL, from http:// or https:// on, with no space or #");
  }
  options.limits.has_channel = true;
}

Setting secret(Setting setting) {
  setting.is_secret = true;
  return setting;
}

Setting limit(Text name, int Limits::* field, Text help) {
  return {
      "Limits (0 turns one off)", name, "N", fmt::format("{} (default {})", help, Limits{}.*field),
      [field](Options& o, Text value) { o.limits.*field = number_from(value, 0, 100'000'000); }};
}

std::vector<Setting> make_settings() {
  return {
      {"Network", "host", "HOST", "Listen here only (default: every interface, IPv4 and IPv6)",
       [](Options& o, Text value) { o.host = host_from(value); }},
      {"Network", "port", "PORT", "The port for terminals and netcat; 0 picks one (default 6744)",
       [](Options& o, Text value) { o.port = port_from(value); }},

      {"TLS", "tls-cert", "FILE", "Serve TLS with this PEM certificate chain; SIGHUP reloads it",
       [](Options& o, Text value) { o.tls_cert = path_from(value); }},
      {"TLS", "tls-key", "FILE", "The certificate's PEM key",
       [](Options& o, Text value) { o.tls_key = path_from(value); }},
      {"TLS", "tls-port", "PORT", "The TLS port; 0 picks one (default 6745)",
       [](Options& o, Text value) { o.tls_port = port_from(value); }},
      {"TLS", "no-plain", "", "Serve TLS only: open neither plain port",
       [](Options& o, Text value) { o.no_plain = switch_from(value); }},

      {"Browsers", "web-port", "PORT",
       "The port for the page and its WebSocket; 0 picks one (default $PORT, or 6780 if free)",
       [](Options& o, Text value) { o.web_port = port_from(value); }},
      {"Browsers", "web-tls-port", "PORT",
       "The page's TLS port, if there is a certificate (default 6743, if free)",
       [](Options& o, Text value) { o.web_tls_port = port_from(value); }},
      {"Browsers", "no-web", "", "Open no port for browsers",
       [](Options& o, Text value) { o.no_web = switch_from(value); }},
      {"Browsers", "public-url", "URL",
       "What links begin with, such as https://games.example.org/c4",
       [](Options& o, Text value) {
         o.public_url = PublicUrl::parse(value);
         if (!o.public_url)
           throw UsageError("http:// or https://, a host, and perhaps a port and a path");
       }},
      {"Browsers", "trusted-proxy", "ADDRESSES",
       "Believe X-Forwarded-For, -Host and -Proto from these addresses or networks, with commas "
       "between, or from none (default: loopback)",
       [](Options& o, Text value) { o.trusted_proxies = proxies_from(value); }, true},

      {"Storage", "db", "FILE",
       "The database, or :memory: for none (default $XDG_STATE_HOME/connectn/server.db)",
       [](Options& o, Text value) { o.database.path = path_from(value); }},
      {"Storage", "sync", "full|normal",
       "normal is faster, but a power cut may take the last moves (default full)",
       [](Options& o, Text value) {
         o.database.sync =
             static_cast<Sync>(choice_from(value, std::to_array<Text>({"full", "normal"})));
       }},
      {"Storage", "keep-days", "DAYS",
       "Delete finished games and tournaments after this long (default 0: never)",
       [](Options& o, Text value) { o.keep = std::chrono::days(number_from(value, 0, 100'000)); }},

      secret({"Games", "password", "TEXT",
              "The password for making rooms and registering (default: none)",
              [](Options& o, Text value) { o.limits.password = password_from(value); }}),
      {"Games", "no-chat", "", "Refuse chat",
       [](Options& o, Text value) { o.limits.allows_chat = !switch_from(value); }},
      {"Games", "claim-after", "SECONDS",
       "How long a player must be gone before the other can claim the win (default 60)",
       [](Options& o, Text value) {
         const std::chrono::duration<double> seconds(number_from(value, 0.0, 604'800.0));
         o.limits.claim_after = std::chrono::round<Millis>(seconds);
       }},
      {"Games", "max-side", "N", "The most rows or columns, up to 1000 (default 100)",
       [](Options& o, Text value) {
         o.limits.max_side = number_from(value, 1, proto::Bounds::side);
       }},
      {"Games", "bot-threads", "N",
       "Threads for the computer, analyses and reviews, with up to 104 MiB each (default 1)",
       [](Options& o, Text value) { o.bot_threads = number_from(value, 1, 64); }},

      secret({"Notifications", "ntfy", "URL",
              "Notify players' phones through this ntfy server (default: off)", set_ntfy}),
      secret({"Notifications", "webhook", "URL",
              "Post results to this Slack, Mattermost or Discord webhook (default: off)",
              set_webhook}),

      limit("max-requests-per-second", &Limits::max_requests_per_second,
            "Requests on one connection; a burst may have five times as many"),
      limit("max-connections", &Limits::max_connections,
            "Open connections in all, if the system allows so many"),
      limit("max-connections-per-address", &Limits::max_connections_per_address,
            "Open connections from one IPv4 address or IPv6 /64"),
      limit("max-games-per-minute", &Limits::max_games_per_minute,
            "New games from one address, rematches too"),
      limit("max-rooms", &Limits::max_rooms, "Open rooms in all"),
      limit("max-rooms-per-address", &Limits::max_rooms_per_address,
            "Open rooms made by one address"),
      limit("max-registrations-per-hour", &Limits::max_registrations_per_hour,
            "New players from one address"),
      limit("max-challenges-per-hour", &Limits::max_challenges_per_hour,
            "Challenges from one address"),
      limit("max-tournaments", &Limits::max_tournaments, "Tournaments that are not over, in all"),
      limit("max-tournaments-per-address", &Limits::max_tournaments_per_address,
            "Tournaments that are not over, from one address"),

      {"Watching", "metrics-port", "PORT", "Serve /metrics and /healthz over HTTP (default: off)",
       [](Options& o, Text value) { o.metrics_port = port_from(value); }},
      {"Watching", "metrics-host", "HOST",
       "The address for /metrics and /healthz (default 127.0.0.1)",
       [](Options& o, Text value) { o.metrics_host = host_from(value); }},
      {"Watching", "log-level", "LEVEL", "debug, info, warning, error or off (default info)",
       [](Options& o, Text value) {
         const Text word = proto::ascii_lower(value) == "warn" ? "warning" : value;
         o.log_level = static_cast<log::Level>(choice_from(word, log::level_names));
       }},
      {"Watching", "log-format", "text|json", "json writes one object a line (default text)",
       [](Options& o, Text value) {
         o.log_format =
             static_cast<log::Format>(choice_from(value, std::to_array<Text>({"text", "json"})));
       }},
  };
}

}  // namespace

std::string Setting::variable() const {
  std::string variable = "CONNECTN_" + proto::ascii_upper(name);
  std::ranges::replace(variable, '-', '_');
  return variable;
}

const std::vector<Setting>& all_settings() {
  static const std::vector<Setting> settings = make_settings();
  return settings;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

}  // namespace connectn::server
