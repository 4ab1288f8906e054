#pragma once

#include <string>
#include <vector>
#include "client/link/conversation.hpp"

namespace connectn::client {

/// Becoming a player on a server: with a new name, or with the key of one that exists.
struct SignIn {
  proto::Server server;
  /// The name to register. Empty when logging in with a `key`.
  std::string name;
  std::string key;
};

/// A key as it was typed or pasted: in any case, in groups, or at the end of a link.
std::expected<std::string, std::string> parse_key(std::string_view text);

/// Registers or logs in, and saves the key. The result is what to tell the player, in lines.
class SignInAttempt final : public Conversation<std::string> {
 public:
  SignInAttempt(const Services& services, const SignIn& wanted);

 private:
  void link_ready() override;
  /// Why the key that the user has given must not go to this server; usually empty.
  std::string objection_to_sending_key() const;
  void register_name(const Login& login);
  void registration_answered(const proto::Message& reply);
  /// Saves the accepted key. Returns what to say of the key that was in use before, or why saving
  /// failed.
  std::expected<std::string, std::string> keep_key(const proto::RatedPlayer& player);
  void logged_in(const proto::Profile& profile);

  Services services_;
  SavedKey key_;
  /// The keys that were saved for this server before, with the one in use first.
  std::vector<SavedKey> earlier_keys_;
  /// The key was made for this attempt, so no earlier attempt can have registered it.
  bool key_is_new_ = false;
};

/// Deletes a key and its player's seats from this device.
std::expected<void, std::string> forget_player(const Services& services, const SavedKey& key);

/// Forgets the player, and returns what to tell them.
std::expected<std::string, std::string> sign_out(const Services& services, const SavedKey& key);

}  // namespace connectn::client
