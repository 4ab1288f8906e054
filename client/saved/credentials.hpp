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

/// Whether a key may be shown there: where it was saved, or at a link that its server gave, but
/// never without the TLS that it was saved with.
bool may_go_to(const SavedKey& key, const proto::Server& server);

/// The links that a server's welcome names.
std::vector<proto::Server> links_of(const proto::Server& server, const proto::Welcome& welcome);

/// A password as it was typed, or what is wrong with it.
std::expected<std::string, std::string> parse_password(std::string_view text);

/// A folder with one file for each key. A new key never replaces another: a server that refuses a
/// key today may know it again when its host has put the right database back.
class KeyStore {
 public:
  explicit KeyStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  /// Latest first.
  std::vector<SavedKey> all() const;
  /// What is wrong with the files that `all` leaves out.
  std::vector<std::string> faults() const;
  /// The keys for an address, of whichever server. The latest is first, but those that were saved
  /// at the address come before those whose server has named it as a link.
  std::vector<SavedKey> keys_at(const proto::Server& address) const;
  /// Those of `keys_at` that may be sent to the server with this id, in the order to try them.
  std::vector<SavedKey> keys_for(const proto::Server& address, std::string_view server_id) const;
  /// The first of `keys_at`. It tells how to connect, before the server has said who it is.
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

/// What this user can show to servers: saved keys, and passwords, which last for one run.
class Credentials {
 public:
  explicit Credentials(std::filesystem::path key_folder) : keys_(std::move(key_folder)) {}

  const KeyStore& keys() const { return keys_; }

  /// The one that was typed, or for the default server `$CONNECTN_PASSWORD`.
  std::optional<std::string> password_for(const proto::Server& server) const;
  void set_password(const proto::Server& server, std::string password);
  /// It is not sent again, as each try counts as a wrong guess.
  void note_wrong_password(const proto::Server& server);

  /// Whether the user has typed a password for this server, or the server has refused one.
  bool has_tried_password(const proto::Server& server) const {
    return passwords_.contains(server.text());
  }

 private:
  KeyStore keys_;
  /// By `Server::text`. Nothing where it was wrong.
  std::map<std::string, std::optional<std::string>> passwords_;
};

}  // namespace connectn::client
