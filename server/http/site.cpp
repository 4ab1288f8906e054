#include "server/http/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proto/address/invite.hpp"
#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"
#include "server/http/kept_text.hpp"
#include "server/http/monitoring.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

/// Where the page may connect to, beyond its own origin. Each source begins with a space.
std::string other_connect_sources(const PageRequest& request, const proto::WebAddress& web) {
  const auto own = proto::parse_exact_server(fmt::format("http://{}", request.asked_host()));
  // A policy cannot name an IPv6 address.
  if (!own || own->host.contains(':') || request.asked_host().contains('/')) return {};
  // Safari before 15.4 does not count a WebSocket as 'self'.
  std::string sources = fmt::format(" ws://{0} wss://{0}", request.asked_host());
  // The plain page tries the HTTPS one before it leads there.
  if (web.tls_port) {
    const auto& named = web.named_url();
    const auto url = named ? PublicUrl::parse(*named) : std::nullopt;
    sources += url ? ' ' + url->origin : fmt::format(" https://{}:{}", own->host, *web.tls_port);
  }
  return sources;
}

std::string security_policy(const PageRequest& request, const proto::WebAddress& web) {
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
      "manifest-src 'self'; "
      "connect-src 'self'{}; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
      other_connect_sources(request, web));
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

/// A name in `assets/` holds a hash of the content, so browsers may cache that file for ever.
PageResponse asset_response(const WebAsset& asset, const PageRequest& request) {
  const bool gzip = !asset.gzipped.empty() && accepts_gzip(request.accept_encoding);
  const std::string_view caching =
      asset.path.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  PageResponse response =
      response_of(asset.content_type, caching, std::string(gzip ? asset.gzipped : asset.bytes));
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

std::string escape_attribute(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("&\"'<>").contains(letter)) {
      escaped += fmt::format("&#{};", int{letter});
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

/// A chat app fetches a preview's picture only from an absolute URL. That begins with the host's
/// `--public-url`, or else with the address that the page was asked for at.
void make_preview_absolute(std::string& html, const PageRequest& request,
                           const proto::WebAddress& web) {
  constexpr std::string_view before_picture = R"(<meta property="og:image" content=")";
  const auto root = PublicUrl::parse(web.url.value_or(
      fmt::format("{}://{}", request.is_https ? "https" : "http", request.asked_host())));
  if (const auto at = html.find(before_picture); at != std::string::npos && root) {
    html.insert(at + before_picture.size(), escape_attribute(root->text()) + '/');
  }
}

/// All of the page's links are relative to its base, so the page works under any prefix.
PageResponse page_response(const WebAsset& index, std::string_view path, const PageRequest& request,
                           const proto::WebAddress& web) {
  constexpr std::string_view usual_base = R"(<base href="./">)";
  std::string up;
  for (auto depth = std::ranges::count(path, '/'); depth > 0; --depth) up += "../";
  std::string html(index.bytes);
  if (const auto at = html.find(usual_base); at != std::string::npos && !up.empty()) {
    html.replace(at, usual_base.size(), fmt::format(R"(<base href="{}">)", up));
  }
  make_preview_absolute(html, request, web);
  PageResponse response = response_of(index.content_type, "no-cache", std::move(html));
  response.headers.emplace_back("Content-Security-Policy", security_policy(request, web));
  return response;
}

PageResponse file_response(std::span<const WebAsset> assets, std::string_view path,
                           const PageRequest& request, const proto::WebAddress& web) {
  const WebAsset* index = find_asset(assets, "index.html");
  if (index == nullptr) return text_page(404, "This server was built without its page.");
  if (path == index->path || is_page(path)) return page_response(*index, path, request, web);
  if (const WebAsset* asset = find_asset(assets, path)) return asset_response(*asset, request);
  if (!request.accept.contains("text/html"))
    return text_page(404, "There is no such page. Check the link.");
  // For a person, the page itself says that the link is wrong, and offers a way on.
  PageResponse response = page_response(*index, path, request, web);
  response.status = 404;
  return response;
}

PageResponse links_response(std::vector<std::string> links) {
  for (std::string& link : links) link = proto::json_string(link);
  return response_of("application/json", "no-store",
                     fmt::format(R"({{"links":[{}]}})", fmt::join(links, ",")));
}

/// Refuses a page of another site, which must not play in its visitor's name. More often the page
/// is our own, and a proxy has hidden the name that the browser used.
std::optional<PageResponse> refuse_foreign_page(const PageRequest& request,
                                                const std::optional<PublicUrl>& public_url) {
  if (!request.origin || is_own_origin(*request.origin, request.host, public_url) ||
      is_own_origin(*request.origin, request.forwarded_host, public_url)) {
    return std::nullopt;
  }
  constexpr int longest_quote = 300;
  const std::string sentence = fmt::format(
      "The page is from {}, but this server was asked for as {}. If that page is this server's, "
      "behind a proxy, the proxy must pass the Host header on. In nginx that is "
      "\"proxy_set_header Host $http_host;\". Or start the server with --public-url and the page's "
      "address.",
      proto::clean_text(*request.origin, longest_quote),
      proto::clean_text(request.asked_host(), longest_quote));
  log::rate_limited(log::Level::warning, "Refused {}. {}", request.client, sentence);
  return text_page(403, sentence);
}

PageResponse websocket_response(const PageRequest& request,
                                const std::optional<PublicUrl>& public_url) {
  if (!request.wants_websocket) {
    PageResponse response = text_page(
        426, "This is a WebSocket. A proxy must pass the Upgrade and Connection headers on.");
    response.headers.emplace_back("Upgrade", "websocket");
    return response;
  }
  return refuse_foreign_page(request, public_url)
      .value_or(PageResponse{.status = PageResponse::switching_protocols});
}

/// A script cannot see why a WebSocket was refused, so it asks here. Only a POST has an Origin.
PageResponse check_response(const PageRequest& request,
                            const std::optional<PublicUrl>& public_url) {
  if (request.method != "POST") return wrong_method("POST");
  return refuse_foreign_page(request, public_url).value_or(no_content());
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

  if (path == "ws/check") return check_response(request, public_url);
  if (path.starts_with("keep/")) {
    if (auto refusal = refuse_foreign_page(request, public_url)) return *std::move(refusal);
    return kept_text_response(request, service.welcome().server_id.value());
  }
  if (!request.only_reads()) return wrong_method("GET, HEAD");
  if (path == "ws") return websocket_response(request, public_url);
  if (path == "healthz") return health_response(service);
  if (path == "addresses") {
    return links_response(request.is_local ? reachable_links() : std::vector<std::string>());
  }
  return file_response(assets, path, request, service.welcome().web.value());
}

}  // namespace connectn::server
