#pragma once

#include <optional>

#include "client/net/query.hpp"
#include "client/pages/stage.hpp"

namespace connectn::client {

/// A server's public rooms, kept up to date while they are on show.
class LobbyPage final : public Page {
 public:
  static constexpr Millis refresh_every{3'000};

  LobbyPage(Stage& stage, Server server) : stage_(stage), server_(std::move(server)) {}

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  std::optional<Millis> next_frame() const override { return Millis(500); }
  void uncovered(const Remark& remark) override;

 private:
  void show(const proto::Rooms& rooms);
  void go_in(bool only_to_watch);
  void create_public_room();

  Stage& stage_;
  Server server_;
  std::optional<Query<proto::Rooms>> query_;
  TimePoint next_refresh_;
  std::optional<proto::Rooms> rooms_;
  int chosen_ = 0;
  Remark remark_;
  /// Why the latest refresh failed, if it did.
  std::string outage_;
};

}  // namespace connectn::client
