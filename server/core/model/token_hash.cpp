#include "server/core/model/token_hash.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <cstring>
#include <stdexcept>

namespace connectn::server {

TokenHash TokenHash::of(std::string_view token) {
  TokenHash hash;
  if (EVP_Digest(token.data(), token.size(), hash.bytes.data(), nullptr, EVP_sha256(), nullptr) !=
      1) {
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  }
  return hash;
}

std::uint64_t TokenHash::prefix() const {
  std::uint64_t prefix = 0;
  std::memcpy(&prefix, bytes.data(), sizeof prefix);
  return prefix;
}

bool TokenHash::operator==(const TokenHash& other) const {
  return CRYPTO_memcmp(bytes.data(), other.bytes.data(), bytes.size()) == 0;
}

}  // namespace connectn::server
