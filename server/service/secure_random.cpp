#include "server/dice.hpp"

#include <fmt/core.h>

#include "server/log.hpp"

namespace connectn::server {
namespace {

/// A code takes 30 of the 64 bits, which makes the bias of the remainders immeasurable.
std::string code_from(std::uint64_t bits) {
  std::string code(proto::room_code_length, ' ');
  for (char& c : code) {
    c = proto::room_code_alphabet[bits % proto::room_code_alphabet.size()];
    bits /= proto::room_code_alphabet.size();
  }
  return code;
}

}  // namespace

std::string Dice::token() {
  const std::uint64_t high = number();
  return fmt::format("{:016x}{:016x}", high, number());
}

std::optional<std::string> Dice::room_code() {
  try {
    std::string code = code_from(number());
    while (store_.has_games(code)) code = code_from(number());
    return code;
  } catch (const StoreError& error) {
    log::rationed(log::Level::error, "Cannot read the archive: {}", error.what());
    return std::nullopt;
  }
}

}  // namespace connectn::server
