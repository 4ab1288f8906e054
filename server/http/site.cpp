#include "server/http/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::server {
namespace {

std::string security_policy(std::string_view host) {
  // Safari before 15.4 does not count a WebSocket as 'self'.
  const bool is_plain_host = PublicUrl::parse(fmt::format("http://{}", host)) &&
                             !host.contains('[') && !host.contains('/');
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
      "connect-src 'self'{}; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
      is_plain_host ? fmt::format(" ws://{0} wss://{0}", host) : "");
}

const WebAsset* find_asset(std::span<const WebAsset> assets, std::string_view path) {
  const auto found = std::ranges::find(assets, path, &WebAsset::path);
  return found == assets.end() ? nullptr : &*found;
}

bool accepts_gzip(std::string_view header) {
  std::string codings = proto::ascii_lower(header) + ',';
  std::erase(codings, ' ');
  return codings.contains("gzip") && !codings.contains("gzip;q=0,");
}

/// An asset's name holds a hash of its content, so browsers may cache it for ever.
PageResponse asset_response(const WebAsset& asset, const PageRequest& request) {
  const bool gzip = accepts_gzip(request.accept_encoding);
  PageResponse response = response_of(asset.content_type, "public, max-age=31536000, immutable",
                                      std::string(gzip ? asset.gzipped : asset.bytes));
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

/// Whether the path gets index.html. The script in the browser then tells the pages apart, and says
/// what is wrong with a mistyped code.
bool is_page(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.starts_with("t/")) path.remove_prefix(2);
  const std::size_t dot = path.find('.');
  const bool is_file =
      !path.starts_with('@') && dot != std::string_view::npos && dot + 1 < path.size();
  return !path.contains('/') && !is_file;
}

/// All of the page's links are relative to its base, so the page works under any prefix.
PageResponse page_response(const WebAsset& index, std::string_view path,
                           const PageRequest& request) {
  constexpr std::string_view usual_base = R"(<base href="./">)";
  std::string up;
  for (auto depth = std::ranges::count(path, '/'); depth > 0; --depth) up += "../";
  std::string html(index.bytes);
  if (const auto at = html.find(usual_base); at != std::string::npos && !up.empty()) {
    html.replace(at, usual_base.size(), fmt::format(R"(<base href="{}">)", up));
  }
  PageResponse response = response_of(index.content_type, "no-cache", std::move(html));
  response.headers.emplace_back("Content-Security-Policy", security_policy(request.host));
  return response;
}

PageResponse links_response(std::vector<std::string> links) {
  for (std::string& link : links) link = proto::json_string(link);
  return response_of("application/json", "no-store",
                     fmt::format(R"({{"links":[{}]}})", fmt::join(links, ",")));
}

PageResponse websocket_response(const PageRequest& request,
                                const std::optional<PublicUrl>& public_url) {
  if (!request.wants_websocket) {
    PageResponse response = text_page(426, "This is a WebSocket.");
    response.headers.emplace_back("Upgrade", "websocket");
    return response;
  }
  if (request.origin && !is_own_origin(*request.origin, request.host, public_url)) {
    return text_page(403, "That page belongs to another site. Behind a proxy, set --public-url.");
  }
  return {.status = PageResponse::switching_protocols};
}

}  // namespace

PageResponse Site::respond(const PageRequest& request) const {
  std::string_view path = request.path;

  // A proxy may pass its prefix on, or take it off.
  if (public_url && !public_url->prefix.empty()) {
    const std::string folder = public_url->prefix + '/';
    if (path == public_url->prefix) {
      PageResponse response = text_page(308, "See " + folder);
      response.headers.emplace_back("Location", folder);
      return response;
    }
    if (path.starts_with(folder)) path.remove_prefix(public_url->prefix.size());
  }
  path.remove_prefix(1);

  if (path == "ws") return websocket_response(request, public_url);
  if (path == "addresses") {
    return links_response(request.is_local ? reachable_links() : std::vector<std::string>());
  }
  const WebAsset* index = find_asset(assets, "index.html");
  if (index == nullptr) return text_page(404, "This server was built without its page.");
  if (path == index->path || is_page(path)) return page_response(*index, path, request);
  if (const WebAsset* asset = find_asset(assets, path)) return asset_response(*asset, request);
  return text_page(404, "There is no such page. Check the link.");
}

}  // namespace connectn::server
