#include "client/tournament/tournament_entry.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/platform/system/random.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr int most_namesakes = 99;

}  // namespace

TournamentEntry::TournamentEntry(const SeatStore& seats, proto::Invite tournament, Entrant entrant,
                                 Notify notify)
    : entries_(entry_store(seats)),
      tournament_(std::move(tournament)),
      entrant_(std::move(entrant)),
      notify_(std::move(notify)) {
  find_or_add();
}

void TournamentEntry::find_or_add() {
  server_ = tournament_.server;
  saved_.reset();
  SeatSearch search = entries_.take(tournament_.room, entrant_.name, [&](const SavedSeat& saved) {
    return route_to(saved, tournament_.server) &&
           (entrant_.name_is_chosen ? saved.name == entrant_.name
                                    : saved.engine == entrant_.engine);
  });
  for (const FileFault& fault : search.faults) notify_(fault.message);
  acceptance_ = search.seat ? Acceptance::accepted : Acceptance::impossible;
  if (!search.seat) {
    if (search.hidden)
      hidden_entry_text_ = other_server_text("Your entry in " + tournament_.room, server_);
    held_ = entries_.add({.invite = tournament_, .token = random_token(), .name = entrant_.name});
  } else {
    held_ = std::move(search.seat);
    saved_ = held_->seat();
    server_ = with_certificates(*route_to(*saved_, server_), server_.ca_file);
  }
  held_->seat().engine = entrant_.engine;
}

// Somebody who has mistyped their name is likely to run the same command with the right one.
void TournamentEntry::point_out_other_entry() {
  const SeatSearch other = entries_.take(tournament_.room, "", [&](const SavedSeat& saved) {
    return route_to(saved, tournament_.server) && saved.engine == entrant_.engine &&
           saved.token != token();
  });
  if (!other.seat) return;
  notify_(
      fmt::format("This is a second entry, beside your entry as {}. If that one was a mistake, "
                  "take it out with "
                  "`connectn tournament withdraw`.",
                  other.seat->seat().name));
}

bool TournamentEntry::greeted_by(const ServerLink& link) {
  // A new entry has no id yet, and is meant for whichever server answers.
  if (saved_ && !link.contact().may_get(held_->seat())) {
    entries_.hide_other_servers(link.contact());
    held_.reset();
    find_or_add();
    return false;
  }
  if (acceptance_ != Acceptance::accepted) link.note_sent(held_->seat());
  return true;
}

proto::request::Enter TournamentEntry::request() {
  save();
  const SavedSeat& entry = held_->seat();
  return {entry.invite.room, entry.name.empty() ? std::nullopt : std::optional(entry.name),
          entry.token};
}

bool TournamentEntry::try_next_name() {
  if (!is_for_engine() || entrant_.name_is_chosen || is_logged_in_) return false;
  if (++name_number_ > most_namesakes) return false;
  held_->seat().name = fmt::format(
      "{} {}", proto::clean_text(entrant_.name, proto::Bounds::name_length - 3), name_number_);
  return true;
}

void TournamentEntry::entered(const proto::Entered& entered, const ServerLink& link) {
  SavedSeat& entry = held_->seat();
  if (std::exchange(acceptance_, Acceptance::accepted) != Acceptance::accepted) {
    entry.registered = is_logged_in_;
    point_out_other_entry();
  }
  if (!entry.registered || entry.name.empty()) entry.name = entered.name;
  link.note_sent(entry);
  save();
}

void TournamentEntry::reply_lost() {
  if (acceptance_ == Acceptance::impossible) acceptance_ = Acceptance::unknown;
}

void TournamentEntry::refused() {
  if (acceptance_ == Acceptance::impossible) held_->forget();
}

void TournamentEntry::save() {
  if (saved_ == held_->seat()) return;
  const auto written = held_->save();
  saved_ = held_->seat();
  if (!written && !std::exchange(save_failed_, true)) {
    notify_(written.error() + " You can play, but not return after quitting.");
  }
}

}  // namespace connectn::client
