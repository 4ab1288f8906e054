#include "client/saved/seat_file.hpp"

#include <tuple>

namespace connectn::client {

void SeatFile::save(SavedSeat seat) {
  // A file's name begins with its room's code, so a seat in a new room needs a new file.
  std::optional<HeldSeat> replaced;
  if (held_ && held_->seat().invite.room == seat.invite.room) {
    held_->seat() = std::move(seat);
  } else {
    replaced = std::exchange(held_, store_.add(std::move(seat)));
  }
  const auto saved = held_->save();
  if (saved && replaced) replaced->forget();
  if (!saved && !std::exchange(has_told_of_failure_, true)) {
    notify_(saved.error() + " You can play, but not return to this game after quitting.");
  }
}

void SeatFile::forget() {
  if (held_) held_->forget();
  held_.reset();
}

void SeatFile::note_state(const proto::State& state) {
  if (!held_) return;
  SavedSeat changed = seat();
  changed.finished = state.status == Status::over;
  if (const auto player = changed.side ? state.players[*changed.side] : std::nullopt) {
    changed.registered = player->registered;
    if (player->registered || changed.name.empty()) changed.name = player->name;
  }
  if (changed != seat()) save(std::move(changed));
}

void SeatFile::note_finished() {
  if (!held_ || seat().finished) return;
  SavedSeat changed = seat();
  changed.finished = true;
  save(std::move(changed));
}

void SeatFile::note_unknown_to_server() {
  if (!held_) return;
  held_->seat().unknown_to_server = true;
  held_->seat().asked_at = milliseconds_since_1970();
  // If the file cannot be written, the server gives the same answer next time.
  std::ignore = held_->rewrite();
}

}  // namespace connectn::client
