#include "server/notify/receiver_url.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <charconv>

namespace connectn::server::notify {
namespace {

std::optional<std::string> percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%') {
      const std::string_view digits = text.substr(at + 1, 2);
      const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
      if (parsed.ptr - digits.data() != 2) return std::nullopt;
      at += 2;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

std::string base64_of(std::string_view bytes) {
  // OpenSSL writes a NUL after the text, where a string has one already.
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                  reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
  return text;
}

/// Splits an http:// or https:// URL. The target is empty if the URL ends after its host or port.
std::optional<ReceiverUrl> split_url(std::string_view text) {
  const auto is_visible_ascii = [](char letter) { return letter > ' ' && letter <= '~'; };
  constexpr std::string_view after_scheme = "://";
  if (!std::ranges::all_of(text, is_visible_ascii) || text.contains('#') ||
      !text.contains(after_scheme)) {
    return std::nullopt;
  }
  const std::string scheme(text.substr(0, text.find(after_scheme) + after_scheme.size()));
  text.remove_prefix(scheme.size());
  std::string_view authority = text.substr(0, text.find_first_of("/?"));

  ReceiverUrl url{.target = std::string(text.substr(authority.size()))};
  if (const auto at_sign = authority.rfind('@'); at_sign != std::string_view::npos) {
    const auto credentials = percent_decoded(authority.substr(0, at_sign));
    if (!credentials || !credentials->contains(':')) return std::nullopt;
    url.authorization = "Basic " + base64_of(*credentials);
    authority.remove_prefix(at_sign + 1);
  }
  const auto server = proto::parse_exact_server(scheme + std::string(authority));
  if (!server || !server->web_path) return std::nullopt;
  url.server = *server;
  return url;
}

}  // namespace

std::optional<ReceiverUrl> ReceiverUrl::of_ntfy(std::string_view text) {
  constexpr std::size_t longest_public_part = 200;
  auto url = split_url(text);
  // An @ in the path ends a password that has a slash in it. Players must not be shown that.
  if (!url || url->target.contains('@')) return std::nullopt;
  const auto server = proto::parse_exact_server(url->server.text() + url->target);
  if (!server || server->text().size() > longest_public_part) return std::nullopt;
  url->server = *server;
  // ntfy takes JSON only at its root, and the topic is then in the body.
  url->target = *server->web_path + '/';
  return url;
}

std::optional<ReceiverUrl> ReceiverUrl::of_webhook(std::string_view text) {
  auto url = split_url(text);
  if (url && !url->target.starts_with('/')) url->target.insert(0, 1, '/');
  return url;
}

}  // namespace connectn::server::notify
