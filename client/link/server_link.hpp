#pragma once

#include <optional>
#include <string>

#include "client/address/server_error.hpp"
#include "client/link/login.hpp"
#include "client/link/message_channel.hpp"
#include "client/link/services.hpp"

namespace connectn::client {

/// The client's only way to a server. A ServerLink dials, logs in, keeps the connection alive with
/// pings, and dials again when the connection is lost. Once a server has answered at an address,
/// the link talks to no server with another `server_id` there. In place of an `http://` link, it
/// takes an encrypted way to the same server if it can find one.
///
/// The link's owner hears of all this as its `Listener`. Any of the listener's functions may
/// destroy the link, close it, or dial another address.
class ServerLink {
 public:
  static constexpr Millis first_retry{250};
  static constexpr Millis slowest_retry{5'000};
  /// How long a link's likely game port has to answer, as a firewall may drop its packets.
  static constexpr Millis game_port_patience{3'000};

  class Listener {
   public:
    /// A new connection has logged in, and takes requests.
    virtual void link_ready() = 0;
    /// A message that is no reply, such as the `state` after the opponent's move. A `bye` comes
    /// here only if another connection has taken this one's place.
    virtual void link_received(const proto::Message& /*event*/) {}
    /// The connection is gone with its unanswered requests, and the link will dial again. `notice`
    /// is for the user, and is left out if the attempt before failed in the same way.
    virtual void link_interrupted(const std::optional<std::string>& /*notice*/) {}
    /// The link has given up, and does nothing more until the next `dial`.
    virtual void link_failed(const ServerError& error) = 0;

    /// Asked before each login. Without a saved key, the connection logs in as a guest.
    virtual bool wants_saved_key() const = 0;
    /// Asked when a connection is lost. An address that has never answered is not tried again.
    virtual bool wants_to_reconnect() const = 0;

   protected:
    ~Listener() = default;
  };

  ServerLink(const Services& services, Listener& listener)
      : services_(services), listener_(listener) {}
  ServerLink(const ServerLink&) = delete;
  ServerLink& operator=(const ServerLink&) = delete;

  /// Drops any connection, and connects to this address at once.
  void dial(proto::Server address);
  /// Logs in again on the same connection, for example with a key after a start as a guest.
  void log_in();
  /// Drops the connection and dials again after a pause, which doubles with each attempt.
  void reconnect_later(const std::string& why);
  /// The owner has what it reconnected for, such as its seat, so the next pause is short again.
  /// A login alone does not prove that: even a full server sends a welcome.
  void mark_recovered();
  /// Hangs up, without a word to the listener.
  void close();

  /// If the connection is lost first, or there is none, `on_reply` is never called.
  void ask(const proto::Request& request, MessageHandler on_reply);
  /// What to tell the user of a reply that is an error, or is not of the expected type.
  ServerError explain(const proto::Message& reply) const;

  /// True from an interruption until `mark_recovered`.
  bool is_reconnecting() const { return last_interruption_.has_value(); }
  /// The address in use, with the certificates that are trusted there.
  const proto::Server& address() const { return contact_.address; }
  const Contact& contact() const { return contact_; }

  /// Notes in a seat that its token is this server's, and has gone over this connection. That is
  /// for a new token before it is sent, and for a saved one once it has been accepted.
  void note_sent(SavedSeat& seat) const;

  /// Says that another server than the known one has answered, unless the user has heard of that
  /// server before. Usually it is empty.
  std::string take_news_of_change();
  /// Nothing until a server has answered. The id is still known after a failure.
  const std::optional<std::string>& server_id() const { return server_id_; }
  /// The welcome and the login of the latest connection.
  const proto::Welcome& welcome() const { return welcome_; }
  const Login& login() const { return login_; }
  /// Says that the server has no challenges, alerts or seasons. It is empty if the server has them.
  std::string objection_to_ladder() const;

 private:
  /// A link's likely game port is being tried, and must prove the id that the link has claimed.
  struct GamePortTrial {
    std::string server_id;
    Subscription deadline;
  };

  void connect();
  void try_game_port(const proto::Server& address, const std::string& server_id);
  void stay_with_link();
  void receive(const proto::Message& event);
  void welcomed(const proto::Welcome& welcome);
  void dismissed(const proto::Bye& bye);
  void connection_failed(ConnectionFailure failure);
  void connection_lost(const std::string& why);
  void give_up(const ServerError& error);

  Services services_;
  Listener& listener_;
  Contact contact_;
  std::optional<GamePortTrial> trial_;
  std::optional<std::string> server_id_;
  proto::Welcome welcome_;
  Login login_;
  std::optional<MessageChannel> channel_;
  /// Why the latest attempt failed, while the link is reconnecting.
  std::optional<std::string> last_interruption_;
  Millis retry_pause_ = first_retry;
  Subscription retry_;
};

/// Whether the same request may well succeed in a moment.
bool is_temporary(const proto::Error& error);

/// The sentence of a reply that is an error, or one that says that the reply makes no sense.
std::string refusal_message(const proto::Message& reply);

}  // namespace connectn::client
