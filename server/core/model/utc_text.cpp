#include "server/core/model/utc_text.hpp"

#include <fmt/chrono.h>

namespace connectn::server {

std::string utc_text(WallTime time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace connectn::server
