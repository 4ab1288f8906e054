#pragma once

#include <cstdint>
#include <string>

namespace connectn::client {

/// Whether anything listens on a port of one of this machine's numeric addresses.
bool has_listener(const std::string& host, std::uint16_t port);

}  // namespace connectn::client
