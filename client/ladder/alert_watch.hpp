#pragma once

#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/ladder/alert_source.hpp"

namespace connectn::client {

/// Follows the user's games and challenges on every server where they have a key or a guest's seat.
/// A user who has neither connects to nobody.
class AlertWatch {
 public:
  /// Another window may save a key or a seat at any time, so the files are read again this often.
  static constexpr Millis read_files_every{5'000};
  /// How long a person or a shell prompt is kept waiting for a server's first answer.
  static constexpr Millis patience{3'000};

  /// With `only`, no other server is followed.
  AlertWatch(const Services& services, std::string ca_file, std::optional<proto::Server> only = {});
  AlertWatch(const AlertWatch&) = delete;
  AlertWatch& operator=(const AlertWatch&) = delete;

  /// Follows what is saved now, in place of what was saved before.
  void read_saved_files();
  /// While the result is held, `read_saved_files` is called from time to time.
  [[nodiscard]] Subscription keep_reading_saved_files();

  const std::list<AlertSource>& sources() const { return sources_; }
  /// Whether every server has answered or failed, or else has had its time to.
  bool has_settled() const;

  /// The open games and challenges, `in_list_order`.
  std::vector<GameSummary> open_games() const;
  /// Those that wait for the user's move or answer.
  std::vector<GameSummary> waiting_games() const;
  /// The waiting games other than this room's, beginning with the one that comes after that room.
  std::vector<GameSummary> waiting_games_after(const std::string& room) const;
  /// `games` with the open games of each followed server as they are now.
  std::vector<GameSummary> brought_up_to_date(std::vector<GameSummary> games) const;

  /// The latest alerts since the last call, oldest first.
  std::vector<proto::Alert> take_alerts() { return std::exchange(alerts_, {}); }
  /// A number that grows whenever a list of finished games may have become out of date.
  int endings() const { return endings_; }

 private:
  std::vector<SavedAtServer> saved_at_servers() const;
  void read_files_later(const std::weak_ptr<Subscription>& timer);
  void note(const proto::Alert& alert);

  Services services_;
  std::string ca_file_;
  std::optional<proto::Server> only_;
  std::list<AlertSource> sources_;
  std::vector<proto::Alert> alerts_;
  int endings_ = 0;
  /// Is held while a new source has time left for its first answer.
  Subscription patience_;
};

/// Whether a watch could find anything besides this room. For a guest with one game, it cannot.
bool may_have_other_games(const Services& services, const std::string& room);

}  // namespace connectn::client
