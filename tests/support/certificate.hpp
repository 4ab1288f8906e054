#pragma once

#include <string>

#include "tests/support/temp_folder.hpp"

namespace connectn::test {

/// The paths of a self-signed certificate and its key.
struct Certificate {
  std::string chain;
  std::string key;
};

/// Makes one for `subject`, such as `DNS:localhost` or `IP:127.0.0.1`, in place of the folder's
/// last.
Certificate make_certificate(const TempFolder& folder, const std::string& subject);

}  // namespace connectn::test
