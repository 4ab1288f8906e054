#include "server/store/tables/identity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <memory>

namespace connectn::server {
namespace {

using KeyPair = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;

std::vector<unsigned char> der_of(const KeyPair& pair,
                                  int (*encode)(const EVP_PKEY*, unsigned char**)) {
  const int size = pair ? encode(pair.get(), nullptr) : 0;
  if (size <= 0) throw StoreError("OpenSSL cannot make or encode the server's key");
  std::vector<unsigned char> der(static_cast<std::size_t>(size));
  unsigned char* end = der.data();
  encode(pair.get(), &end);
  return der;
}

}  // namespace

ServerKey new_server_key() { return der_of({EVP_EC_gen("P-256"), EVP_PKEY_free}, i2d_PrivateKey); }

std::string server_id_of(const ServerKey& key) {
  const unsigned char* next = key.data();
  const KeyPair pair(d2i_AutoPrivateKey(nullptr, &next, std::ssize(key)), EVP_PKEY_free);
  if (!pair) throw Corruption("the server's key is unreadable");
  const auto public_key = der_of(pair, i2d_PUBKEY);
  const TokenHash hash = TokenHash::of(std::string(public_key.begin(), public_key.end()));
  return fmt::format("{:02x}", fmt::join(std::span(hash.bytes).first(16), ""));
}

std::optional<ServerKey> read_server_key(sqlite::Database& database, std::string_view schema) {
  if (!database.has_table("identity", schema)) return std::nullopt;
  const std::string key = database.text(fmt::format("SELECT private_key FROM {}.identity", schema));
  return key.empty() ? std::nullopt : std::optional(ServerKey(key.begin(), key.end()));
}

void write_server_key(sqlite::Database& database, const ServerKey& key) {
  database.execute("CREATE TABLE IF NOT EXISTS main.identity (private_key BLOB NOT NULL) STRICT");
  sqlite::Statement(database, "INSERT INTO main.identity VALUES (?)").run(sqlite::Blob(key));
}

}  // namespace connectn::server
