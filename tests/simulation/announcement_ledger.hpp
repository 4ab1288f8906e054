#pragma once

#include <map>
#include <set>
#include <string>

#include "server/core/model/notification.hpp"
#include "tests/server/fakes/fake_disk.hpp"

namespace connectn::test {

/// Holds every alert, notification and post against what had been committed when it went out.
class AnnouncementLedger {
 public:
  void note(const server::Changes& committed);

  void check(const proto::Alert& alert) const { check_cause(alert.room, alert.what); }
  /// Call this at the moment of sending. It also counts the notification, as none may come twice.
  void check(const server::Notification& notification);

 private:
  struct RoomFacts {
    std::set<proto::AlertKind> causes;
    std::int64_t revision = 0;
    std::set<server::PlayerId> players;
  };

  void note(const server::StoredRoom& room);
  void check_cause(const std::string& room, proto::AlertKind kind) const;
  void check_push(const server::Push& push);
  void check_post(const server::ChannelPost& post);

  std::map<std::string, RoomFacts> rooms_;
  std::map<server::RoomId, std::string> codes_;
  std::map<std::string, server::PlayerId> topics_;
  std::map<std::tuple<std::string, std::string, proto::AlertKind>, int> pushes_;
  /// How many posts of each kind have a committed cause and have not been sent, by a phrase of
  /// theirs.
  std::map<std::string_view, int> unposted_;
};

}  // namespace connectn::test
