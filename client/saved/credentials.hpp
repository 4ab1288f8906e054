#pragma once

#include <expected>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "client/address/server_identity.hpp"
#include "client/saved/saved_formats.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// Whether a key may be sent to this address. A key goes to the address that it was saved for and
/// to the links that its server gave. A key that was saved with TLS never goes without TLS.
bool may_go_to(const SavedKey& key, const proto::Server& server);

/// The addresses of the server's web page, as its welcome names them.
std::vector<proto::Server> links_of(const proto::Server& server, const proto::Welcome& welcome);

/// The typed password without surrounding spaces, or a sentence on what is wrong with it.
std::expected<std::string, std::string> parse_password(std::string_view text);

/// A folder with one file for each key. A new key never replaces another: a server that refuses a
/// key today may know it again when its host has put the right database back.
class KeyStore {
 public:
  explicit KeyStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  /// Every readable key, the latest first.
  std::vector<SavedKey> all() const;
  /// What is wrong with the files that `all` leaves out.
  std::vector<std::string> faults() const;
  /// The keys that may go to an address, whatever their `server_id`, the latest first. Keys that
  /// were saved for the address itself come before keys that only have it among their links.
  std::vector<SavedKey> keys_at(const proto::Server& address) const;
  /// Those of `keys_at` that may be sent to the server with this id, in the order to try them.
  std::vector<SavedKey> keys_for(const proto::Server& address, std::string_view server_id) const;
  /// The first of `keys_at`. This key tells which certificate to trust, before the server has sent
  /// its id.
  std::optional<SavedKey> key_for(const proto::Server& address) const;
  std::optional<SavedKey> key_for_default_server() const;
  /// For a command that names no server: the default server's key, or else the latest.
  std::optional<SavedKey> usual() const;

  std::expected<void, std::string> save(const SavedKey& key) const;
  std::expected<void, std::string> remove(const SavedKey& key) const;

 private:
  std::optional<std::filesystem::path> path_of(const SavedKey& key) const;

  std::filesystem::path folder_;
};

/// What this user can log in with: the saved keys, and passwords, which are kept for one run only.
class Credentials {
 public:
  explicit Credentials(std::filesystem::path key_folder) : keys_(std::move(key_folder)) {}

  const KeyStore& keys() const { return keys_; }

  /// The password that the user has typed. For the default server, `$CONNECTN_PASSWORD` stands in.
  std::optional<std::string> password_for(const proto::Server& server) const;
  void set_password(const proto::Server& server, std::string password);
  /// Keeps the password from being sent again, as the server counts each try as a wrong guess.
  void note_wrong_password(const proto::Server& server);

  /// Whether the user has typed a password for this server, or the server has refused one.
  bool has_tried_password(const proto::Server& server) const {
    return passwords_.contains(server.text());
  }

 private:
  KeyStore keys_;
  /// The password for each `Server::text`, or nothing if the server has refused it.
  std::map<std::string, std::optional<std::string>> passwords_;
};

}  // namespace connectn::client
