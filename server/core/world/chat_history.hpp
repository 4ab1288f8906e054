#pragma once

#include <memory>
#include <vector>

#include "proto/messages/message.hpp"

namespace connectn::server {

/// The last few lines said in a room. Copies of a history share the lines, because the undo log
/// copies a room before every move.
class ChatHistory {
 public:
  void add(proto::Chat line) {
    std::vector<proto::Chat> longer = lines();
    if (longer.size() == proto::Bounds::kept_chat) longer.erase(longer.begin());
    longer.push_back(std::move(line));
    lines_ = std::make_shared<const std::vector<proto::Chat>>(std::move(longer));
  }

  void rename(Seat seat, const std::string& name) {
    std::vector<proto::Chat> renamed = lines();
    for (proto::Chat& line : renamed) {
      if (line.from == seat) line.name = name;
    }
    lines_ = std::make_shared<const std::vector<proto::Chat>>(std::move(renamed));
  }

  std::vector<proto::Chat> lines() const { return lines_ ? *lines_ : std::vector<proto::Chat>(); }

 private:
  std::shared_ptr<const std::vector<proto::Chat>> lines_;
};

}  // namespace connectn::server
