#include "server/http/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "proto/messages/unicode.hpp"

namespace connectn::server {
namespace {

PageResponse response_of(std::string_view content_type, std::string_view cache_control,
                         std::string body) {
  return {.headers = {{"Content-Type", std::string(content_type)},
                      {"Cache-Control", std::string(cache_control)},
                      {"X-Content-Type-Options", "nosniff"},
                      // A room's code is in its path.
                      {"Referrer-Policy", "no-referrer"}},
          .body = std::move(body)};
}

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

/// Its name holds a hash of its content, so it never changes.
PageResponse asset_response(const WebAsset& asset, const PageRequest& request) {
  const bool gzip = accepts_gzip(request.accept_encoding);
  PageResponse response = response_of(asset.content_type, "public, max-age=31536000, immutable",
                                      std::string(gzip ? asset.gzipped : asset.bytes));
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

/// The app's pages, which it tells apart itself. It also says what is wrong with a mistyped code.
bool is_page(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.starts_with("t/")) path.remove_prefix(2);
  const std::size_t dot = path.find('.');
  const bool is_file =
      !path.starts_with('@') && dot != std::string_view::npos && dot + 1 < path.size();
  return !path.contains('/') && !is_file;
}

/// All of the page's links are relative to its base, so it works under any prefix.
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

PageResponse text_page(unsigned status, std::string_view sentence) {
  PageResponse response =
      response_of("text/plain; charset=utf-8", "no-store", fmt::format("{}\n", sentence));
  response.status = status;
  response.headers.emplace_back("Content-Security-Policy",
                                "default-src 'none'; frame-ancestors 'none'");
  return response;
}

PageResponse Site::respond(const PageRequest& request) const {
  if (request.method != "GET" && request.method != "HEAD") {
    PageResponse response = text_page(405, "Use GET.");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return response;
  }
  if (request.has_body) return text_page(413, "A request has no body here.");
  std::string_view path = request.target.substr(0, request.target.find('?'));
  if (!path.starts_with('/')) return text_page(400, "A path begins with a slash.");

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
    const nlohmann::json links{
        {"links", request.is_local ? reachable_links() : std::vector<std::string>()}};
    return response_of("application/json", "no-store", links.dump());
  }
  const WebAsset* index = find_asset(assets, "index.html");
  if (index == nullptr) return text_page(404, "This server was built without its page.");
  if (path == index->path || is_page(path)) return page_response(*index, path, request);
  if (const WebAsset* asset = find_asset(assets, path)) return asset_response(*asset, request);
  return text_page(404, "There is no such page. Check the link.");
}

}  // namespace connectn::server
