#pragma once

#include "tests/server/support/rig.hpp"

namespace connectn::test {

/// A server with one tournament. Change `plan` before anybody enters.
class TournamentRig : public Rig {
 protected:
  struct Entrant : Guest {
    request::Enter entry;

    /// The latest event of a type since the last request, if there was one.
    template <typename Event>
    std::optional<Event> latest() {
      std::optional<Event> found;
      for (const proto::Message& message : news()) {
        if (const auto* event = std::get_if<Event>(&message)) found = *event;
      }
      return found;
    }

    /// Entering again repeats a pairing that stands.
    std::optional<proto::Paired> pairing() {
      ok<proto::Entered>(entry);
      return latest<proto::Paired>();
    }

    Seat go_to_game() {
      return *ok<proto::Joined>(request::Resume{pairing().value().room, entry.token}).seat;
    }
  };

  const std::string& code() {
    if (!organized) organized = guest().ok<proto::Organized>(request::Organize{plan});
    return organized->tournament;
  }

  Entrant enter(Guest connection, const std::string& name) {
    const auto entered = connection.ok<proto::Entered>(request::Enter{code(), name});
    return {connection, {code(), name, entered.token}};
  }
  Entrant enter(const std::string& name) { return enter(guest(), name); }

  Entrant returned(const Entrant& former) {
    Entrant again{guest(), former.entry};
    again.ok<proto::Entered>(again.entry);
    return again;
  }

  proto::Standings start() { return guest().ok<proto::Standings>(start_request()); }
  request::Start start_request() { return {code(), organized->token}; }
  proto::Standings standings() { return guest().ok<proto::Standings>(request::Follow{code()}); }

  proto::Standings stop() {
    return guest().ok<proto::Standings>(request::Stop{code(), organized->token});
  }

  proto::Standing line_of(const std::string& name) {
    for (const proto::Standing& line : standings().players) {
      if (line.name == name) return line;
    }
    throw std::out_of_range(name + " is not in the standings");
  }

  using Points = std::map<std::string, double>;
  Points points() {
    Points points;
    for (const proto::Standing& line : standings().players) points[line.name] = line.points;
    return points;
  }

  /// Seats two who have been paired, and has each make a first move.
  static void open_game(Entrant& a, Entrant& b) {
    const bool a_is_x = a.go_to_game() == Seat::x;
    b.go_to_game();
    for (int column = 0; column < 2; ++column) {
      ((a.state().turn == Seat::x) == a_is_x ? a : b).ok(request::Move{column});
    }
  }

  static void beat(Entrant& winner, Entrant& loser) {
    open_game(winner, loser);
    loser.ok(request::Resign{});
  }

  proto::TournamentPlan plan{.settings = {.clock = TimeControl{60s}}};
  std::optional<proto::Organized> organized;
};

class RoundRobin : public TournamentRig {};

class Arena : public TournamentRig {
 protected:
  Arena() { plan.format = proto::TournamentFormat::arena; }
};

}  // namespace connectn::test
