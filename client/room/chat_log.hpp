#pragma once

#include <algorithm>
#include <deque>
#include <span>

#include "proto/messages/message.hpp"

namespace connectn::client {

/// The last chat lines that the player has been shown, so that a reconnect repeats none.
class ChatLog {
 public:
  void add(const proto::Chat& line) {
    if (shown_.size() == proto::Bounds::kept_chat) shown_.pop_front();
    shown_.push_back(line);
  }

  /// The lines at the end of a room's history that have not been shown. Lines have no numbers, so
  /// they are found by overlap: if the log ends with "a b" and the history is "a b c", this is "c".
  std::span<const proto::Chat> missed(std::span<const proto::Chat> history) const {
    auto overlap = std::min(std::ssize(shown_), std::ssize(history));
    while (!std::equal(shown_.end() - overlap, shown_.end(), history.begin())) --overlap;
    return {history.begin() + overlap, history.end()};
  }

 private:
  std::deque<proto::Chat> shown_;
};

}  // namespace connectn::client
