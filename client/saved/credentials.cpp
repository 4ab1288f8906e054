#include "client/saved/credentials.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "client/address/invitation.hpp"
#include "client/platform/system/process.hpp"
#include "client/platform/system/random.hpp"
#include "client/saved/preference_store.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

std::expected<std::string, std::string> parse_password(std::string_view text) {
  const std::string_view password = proto::trimmed(text);
  const auto fault = proto::text_fault(password, proto::Bounds::password_length);
  if (fault) return std::unexpected("The password " + *fault + '.');
  return std::string(password);
}

bool is_key_for(const SavedKey& key, const proto::Server& server) {
  return is_same_server(key.server, server) || has_same_server(key.links, server);
}

std::vector<proto::Server> links_of(const proto::Server& server, const proto::Welcome& welcome) {
  std::vector<proto::Server> links;
  if (!welcome.web) return links;
  if (const auto named = public_link(welcome.web)) links.push_back(*named);
  for (const bool tls : {true, false}) {
    if (const auto port = tls ? welcome.web->tls_port : welcome.web->port) {
      links.push_back({server.host, static_cast<std::uint16_t>(*port), tls, "", ""});
    }
  }
  return links;
}

std::vector<SavedKey> KeyStore::all() const {
  std::vector<SavedKey> keys;
  for (const auto& path : saved_files_in(folder_)) {
    if (auto key = read_key(path)) keys.push_back(*std::move(key));
  }
  std::ranges::sort(keys, std::greater(), &SavedKey::saved_at);
  return keys;
}

std::vector<std::string> KeyStore::faults() const {
  std::vector<std::string> faults;
  for (const auto& path : saved_files_in(folder_)) {
    if (const auto key = read_key(path); !key) faults.push_back(key.error().message);
  }
  return faults;
}

std::vector<SavedKey> KeyStore::keys_at(const proto::Server& address) const {
  std::vector<SavedKey> keys = all();
  std::erase_if(keys, [&](const SavedKey& key) { return !is_key_for(key, address); });
  // Any server can claim another server's address as its link, so a key that was saved at the
  // address comes first.
  std::ranges::stable_partition(
      keys, [&](const SavedKey& key) { return is_same_server(key.server, address); });
  return keys;
}

std::vector<SavedKey> KeyStore::keys_for(const proto::Server& address,
                                         std::string_view server_id) const {
  std::vector<SavedKey> keys = keys_at(address);
  std::erase_if(keys, [&](const SavedKey& key) {
    return would_expose(address, key.server, needs_encryption(key.key)) ||
           !may_belong_to(key.server_id, server_id);
  });
  return keys;
}

bool KeyStore::needs_encryption(std::string_view key) const {
  return std::ranges::any_of(all(),
                             [&](const SavedKey& it) { return it.key == key && it.encrypted; });
}

std::optional<SavedKey> KeyStore::key_for(const proto::Server& address) const {
  const std::vector<SavedKey> keys = keys_at(address);
  return keys.empty() ? std::nullopt : std::optional(keys.front());
}

std::optional<SavedKey> KeyStore::key_for_default_server() const {
  const auto server = proto::parse_server(default_server());
  return server ? key_for(*server) : std::nullopt;
}

std::optional<SavedKey> KeyStore::usual() const {
  if (auto key = key_for_default_server()) return key;
  const std::vector<SavedKey> keys = all();
  return keys.empty() ? std::nullopt : std::optional(keys.front());
}

std::expected<void, std::string> KeyStore::replace(const SavedKey& saved,
                                                   const SavedKey& changed) const {
  const auto path =
      path_of(saved).value_or(folder_ / fmt::format("key-{:.12}.json", random_token()));
  const auto written = FileLock::write(path, file_text(changed));
  if (!written) return std::unexpected(written.error());
  return {};
}

std::expected<void, std::string> KeyStore::remove(const SavedKey& key) const {
  const auto path = path_of(key);
  std::error_code error;
  if (path) std::filesystem::remove(*path, error);
  if (!error) return {};
  return std::unexpected(fmt::format("Cannot delete {}: {}.", path->string(), error.message()));
}

std::optional<std::filesystem::path> KeyStore::path_of(const SavedKey& key) const {
  for (const auto& path : saved_files_in(folder_)) {
    const auto saved = read_key(path);
    if (!saved || saved->key != key.key || !is_same_server(saved->server, key.server)) continue;
    if (!saved->server_id || saved->server_id == key.server_id) return path;
  }
  return std::nullopt;
}

std::optional<std::string> Credentials::password_for(const Contact& contact) const {
  const auto typed = passwords_.find({contact.address.text(), contact.server_id});
  if (typed != passwords_.end()) return typed->second;
  const auto password = environment_variable("CONNECTN_PASSWORD");
  const auto usual = proto::parse_server(default_server());
  if (!password || !usual || contact.is_suspect()) return std::nullopt;
  const bool is_usual =
      is_same_server(*usual, contact.address) || is_same_server(*usual, contact.asked);
  if (!is_usual || (usual->is_encrypted() && !contact.address.is_encrypted())) return std::nullopt;
  return std::string(proto::trimmed(*password));
}

void Credentials::set_password(const PasswordNeeded& asker, std::string password) {
  passwords_[{asker.server.text(), asker.server_id}] = std::move(password);
}

void Credentials::note_wrong_password(const Contact& contact) {
  passwords_[{contact.address.text(), contact.server_id}].reset();
}

}  // namespace connectn::client
