#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/list_pictures.hpp"

namespace connectn::client {

/// My games, or a player's profile. Choosing an open game returns to it, and choosing a finished
/// one replays it. In My games the open games change by event, and the list is fetched again when a
/// game has ended.
class GamesPage final : public Page {
 public:
  /// How often a list that no event keeps up to date is fetched again: a profile, or one with the
  /// games of a server that is too old for alerts. A guest's list takes a request for each game.
  static constexpr Millis refresh_every{30'000};

  GamesPage(PageStack& stack, ListGames wanted);

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  std::optional<Millis> next_frame() const override { return Millis(1'000); }
  void revealed(const StatusMessage& status) override;
  bool follows_games() const override { return !wanted_.player; }
  bool alerted(const proto::Alert& alert) override;

 private:
  bool is_out_of_date() const;
  void take_fetched_list();
  void show(std::vector<GameSummary> games, bool keeps_choice);
  const GameSummary& chosen() const {
    return scene_.games[static_cast<std::size_t>(scene_.chosen)];
  }
  void open_chosen();
  void challenge();

  PageStack& stack_;
  ListGames wanted_;
  std::optional<GameList> list_;
  std::vector<GameSummary> fetched_;
  /// When the latest fetch ended. It is reset to have the list fetched at once.
  std::optional<TimePoint> fetched_at_;
  /// The watch's count of endings when the latest fetch began.
  int endings_seen_ = 0;
  GamesScene scene_;
  StatusMessage status_;
  /// Why games may be missing, if they may.
  std::string problem_;
};

}  // namespace connectn::client
