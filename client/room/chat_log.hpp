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

  /// The end of a room's history that has not been shown. Lines have no numbers, so it is what
  /// follows the longest start of that history with which the log ends.
  std::span<const proto::Chat> missed(std::span<const proto::Chat> history) const {
    auto overlap = std::min(std::ssize(shown_), std::ssize(history));
    while (!std::equal(shown_.end() - overlap, shown_.end(), history.begin())) --overlap;
    return {history.begin() + overlap, history.end()};
  }

 private:
  std::deque<proto::Chat> shown_;
};

}  // namespace connectn::client
