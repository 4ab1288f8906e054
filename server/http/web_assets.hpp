#pragma once

#include <span>
#include <string_view>

namespace connectn::server {

/// One file of the browser client.
struct WebAsset {
  /// `index.html`, `manifest.webmanifest`, or a name in `assets/` with a hash of the content in it,
  /// such as `assets/app-K3J2H5.js`.
  std::string_view path;
  std::string_view content_type;
  std::string_view bytes;
  /// Empty for a picture that is compressed already.
  std::string_view gzipped;
};

/// The build of client/web/ defines this. It is empty if the server was built without the page.
std::span<const WebAsset> web_assets();

}  // namespace connectn::server
