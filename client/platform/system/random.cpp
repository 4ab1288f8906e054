#include "client/platform/system/random.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "proto/messages/bounds.hpp"

namespace connectn::client {

int random_between(int least, int most) {
  std::random_device device;
  return std::uniform_int_distribution(least, most)(device);
}

std::string random_token() {
  std::array<unsigned char, proto::token_length / 2> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot make a seat token");
  }
  std::string token;
  for (const unsigned char byte : bytes) token += fmt::format("{:02x}", byte);
  return token;
}

}  // namespace connectn::client
