#include "server/http/public_url.hpp"

#include "proto/address/invite.hpp"

namespace connectn::server {

std::optional<PublicUrl> PublicUrl::parse(std::string_view text) {
  constexpr std::size_t longest = 300;
  const auto link = proto::parse_exact_server(text);
  if (text.size() > longest || !link || !link->web_path) return std::nullopt;
  // An IPv6 zone means nothing on another machine, and a path that begins with // names a host.
  if (link->host.contains('%') || link->web_path->contains("//")) return std::nullopt;
  return PublicUrl{(link->tls ? "https://" : "http://") + link->authority(), *link->web_path};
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
