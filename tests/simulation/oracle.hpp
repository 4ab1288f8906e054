#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "proto/messages/message.hpp"
#include "tests/server/fakes/fake_disk.hpp"
#include "tests/simulation/announcement_ledger.hpp"

namespace connectn::test {

/// A promise was broken.
struct Violation : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool holds, std::string_view promise, std::string_view evidence = "") {
  if (!holds) throw Violation(std::string(promise) + ": " + std::string(evidence));
}

/// Hears all that every client hears, and remembers it through crashes.
class Oracle {
 public:
  void grant_token(const std::string& token, int person) { token_owners_.emplace(token, person); }
  void check_for_tokens(std::string_view line, int hearer) const;

  /// The board must be legal, and agree with what anybody was ever shown of that revision.
  void observe(const proto::State& state, std::string_view line);

  /// Whatever has been shown must be on the disk.
  void check_against(const FakeDisk& disk) const;

  /// The codes that have been shown.
  const std::vector<std::string>& rooms() const { return codes_; }
  const std::vector<std::string>& tournaments() const { return tournaments_; }
  void note_tournament(const std::string& code) { tournaments_.push_back(code); }

  /// The rooms in which somebody has tried to take their seat.
  std::set<std::string> resumed_rooms;
  /// An exception has been raised in the core, which may cost a connection or a room.
  bool fault_was_planted = false;
  bool key_was_reset = false;
  AnnouncementLedger announcements;
  /// This is off while a planted bug is left for another check to find.
  bool checks_announcements = true;

 private:
  struct History {
    std::map<std::int64_t, proto::State> by_revision;
    std::map<int, proto::State> endings;
  };

  std::map<std::string, int, std::less<>> token_owners_;
  std::map<std::string, History> histories_;
  std::vector<std::string> codes_;
  std::vector<std::string> tournaments_;
};

}  // namespace connectn::test
