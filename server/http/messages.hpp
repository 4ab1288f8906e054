#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// HTTP requests and responses as the routes see them, so that no route has to include Beast.
namespace connectn::server {

/// A GET or HEAD request without a body. The HttpServer itself refuses any other.
struct PageRequest {
  /// Begins with a slash, and has no query.
  std::string_view path;
  std::string_view host;
  std::string_view accept_encoding;
  std::optional<std::string_view> origin;
  bool wants_websocket = false;
  /// The request came from the server's own machine, and through no proxy.
  bool is_local = false;
};

struct PageResponse {
  static constexpr unsigned switching_protocols = 101;

  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
  /// The connection ends after this response, even if the client asked to keep it alive.
  bool closes_connection = false;
};

/// A response with the security headers that everything on the web port has.
PageResponse response_of(std::string_view content_type, std::string_view cache_control,
                         std::string body);

/// A response that is one plain sentence.
PageResponse text_page(unsigned status, std::string_view sentence);

}  // namespace connectn::server
