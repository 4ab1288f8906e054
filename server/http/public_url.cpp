#include "server/http/public_url.hpp"

#include <regex>

#include "proto/messages/unicode.hpp"

namespace connectn::server {

std::optional<PublicUrl> PublicUrl::parse(std::string_view text) {
  static const std::regex form(
      R"((https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?((?:/[a-z0-9._~%-]+)*)/?)",
      std::regex::icase);
  constexpr std::size_t longest = 300;
  std::match_results<std::string_view::const_iterator> parts;
  if (text.size() > longest || !std::regex_match(text.begin(), text.end(), parts, form))
    return std::nullopt;
  const std::string scheme = proto::ascii_lower(parts.str(1));
  const bool usual_port = parts[3] == (scheme == "https" ? ":443" : ":80");
  return PublicUrl{
      scheme + "://" + proto::ascii_lower(parts.str(2)) + (usual_port ? "" : parts.str(3)),
      parts.str(4)};
}

bool is_own_origin(std::string_view origin, std::string_view host,
                   const std::optional<PublicUrl>& public_url) {
  const auto page = PublicUrl::parse(origin);
  if (!page || !page->prefix.empty()) return false;
  if (public_url && page->origin == public_url->origin) return true;
  // A proxy may have ended the page's TLS, so the scheme is taken from the page.
  const std::string scheme = page->origin.substr(0, page->origin.find(':'));
  const auto own = PublicUrl::parse(scheme + "://" + std::string(host));
  return own && own->text() == page->origin;
}

}  // namespace connectn::server
