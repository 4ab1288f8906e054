#include "server/core/model/random.hpp"

#include <fmt/format.h>

#include "proto/messages/bounds.hpp"

namespace connectn::server {

std::string random_token(Random& random) {
  const std::uint64_t high = random.random_bits();
  return fmt::format("{:016x}{:016x}", high, random.random_bits());
}

std::string given_or_new_token(Random& random, const std::optional<std::string>& given) {
  return given ? *given : random_token(random);
}

/// A code takes 30 of the 64 bits, which makes the bias of the remainders immeasurable.
std::string random_room_code(Random& random) {
  std::uint64_t bits = random.random_bits();
  std::string code(proto::room_code_length, ' ');
  for (char& c : code) {
    c = proto::room_code_alphabet[bits % proto::room_code_alphabet.size()];
    bits /= proto::room_code_alphabet.size();
  }
  return code;
}

}  // namespace connectn::server
