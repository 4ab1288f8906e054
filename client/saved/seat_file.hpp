#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "client/saved/saved_seats.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// Tells the user something that stops nothing, such as that a saved file is damaged.
using Notify = std::function<void(std::string text)>;

/// Keeps the file of a running session's seat up to date. A session that has no seat, such as a
/// spectator's, has an empty SeatFile, and the `note_` functions then do nothing.
///
/// A file that cannot be written does not stop the game. The user is told of it once.
class SeatFile {
 public:
  SeatFile(const SeatStore& store, Notify notify) : store_(store), notify_(std::move(notify)) {}

  explicit operator bool() const { return held_.has_value(); }
  const SavedSeat& seat() const { return held_->seat(); }
  const std::filesystem::path& path() const { return held_->path(); }

  /// Goes on with a seat that was saved earlier, or with none. The file before stays on disk.
  void hold(std::optional<HeldSeat> seat) { held_ = std::move(seat); }
  /// Writes the seat. When an unanswered request becomes a seat in a room, the request's file is
  /// deleted only after the seat's has been written.
  void save(SavedSeat seat);
  /// Deletes the file.
  void forget();

  /// Saves whether the game is over, and who sits in the seat.
  void note_state(const proto::State& state);
  void note_finished();
  /// Saves that the server knew nothing of the seat just now.
  void note_unknown_to_server();

 private:
  const SeatStore& store_;
  Notify notify_;
  std::optional<HeldSeat> held_;
  bool has_told_of_failure_ = false;
};

}  // namespace connectn::client
