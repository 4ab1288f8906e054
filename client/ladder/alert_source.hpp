#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "client/link/server_link.hpp"
#include "client/players/game_list.hpp"

namespace connectn::client {

/// What is saved on this device for one address.
struct SavedAtServer {
  proto::Server server;
  std::vector<std::string> keys;
  /// The guest's seats, with the most important first.
  std::vector<SavedSeat> seats;

  /// Whether the same secrets would go to the same address.
  bool is_same_as(const SavedAtServer& other) const;
};

/// Follows the user's rooms on one server by `alerts`, through any number of lost connections. It
/// takes no seat. Where the user has neither a player nor an open room, it hangs up.
class AlertSource final : private ServerLink::Listener {
 public:
  /// A server that has never answered is dialled again after a pause that doubles up to this.
  static constexpr Millis slowest_redial{30'000};

  enum class Stage : std::uint8_t {
    connecting,
    following,
    /// The server cannot be reached just now, and the source goes on trying.
    unreachable,
    /// The source has hung up for good.
    ended,
  };

  struct Handlers {
    std::function<void(const proto::Alert&)> on_alert;
    /// A game has ended, or may have while there was no connection.
    std::function<void()> on_ending;
  };

  AlertSource(const Services& services, SavedAtServer saved, Handlers handlers);

  const SavedAtServer& saved() const { return saved_; }
  const ServerLink& link() const { return link_; }
  Stage stage() const { return stage_; }
  /// Whether the server has answered, and turned out to have no alerts.
  bool is_too_old() const { return link_.server_id() && !link_.objection_to_ladder().empty(); }
  /// Why the server is unreachable, or what ended the source. It may be empty.
  const std::string& problem() const { return problem_; }

  /// The rooms that wait or play, as they were last heard of, with their deadlines as of now.
  std::vector<GameSummary> open_games() const;
  /// Whether a move or a challenge could still come from this server.
  bool may_alert() const;

 private:
  struct Row {
    GameSummary game;
    TimePoint heard_at;
  };

  void link_ready() override;
  void link_received(const proto::Message& event) override;
  void link_interrupted(const std::optional<std::string>& notice) override;
  void link_failed(const ServerError& error) override;
  bool wants_saved_key() const override { return !saved_.keys.empty(); }
  bool wants_to_reconnect() const override { return true; }

  void subscribed(const proto::Message& reply);
  void update(const proto::RoomUpdate& update);
  void add(const proto::ListedRoom& room);
  void end(std::string why);

  Scheduler& scheduler_;
  SavedAtServer saved_;
  Handlers handlers_;
  ServerLink link_;
  Stage stage_ = Stage::connecting;
  std::string problem_;
  std::vector<Row> rows_;
  Millis redial_pause_{1'000};
  Subscription redial_;
};

}  // namespace connectn::client
