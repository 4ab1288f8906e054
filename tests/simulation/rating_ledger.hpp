#pragma once

#include <map>

#include "tests/server/fakes/fake_disk.hpp"

namespace connectn::test {

/// Works the ratings out afresh from the results that are stored, each of them once, and from the
/// games that are made void and the seasons that are filed.
class RatingLedger {
 public:
  void count(const server::Changes& committed);
  /// The stored players must be as the stored results make them.
  void check_against(const FakeDisk& disk);
  std::size_t rated_games() const { return counted_.size(); }

 private:
  void count(const server::StoredGame& game);
  void give_back(const server::StoredGame& game);

  std::map<server::PlayerId, server::StoredPlayer> players_;
  std::map<std::pair<std::string, int>, server::StoredGame> counted_;
  int season_ = 0;
};

}  // namespace connectn::test
