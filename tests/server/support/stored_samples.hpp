#pragma once

#include "server/core/model/stored.hpp"

namespace connectn::test {

using namespace std::chrono_literals;

/// Version 1's fixture holds these, written through its store. Every later one must read them.
inline std::vector<server::StoredRoom> sample_rooms() {
  const server::Owner ada{"Ada'); DROP TABLE rooms; --",
                          server::TokenHash::of(std::string(32, 'a'))};
  const server::Owner bo{"棋士 \"Bo\"", server::TokenHash::of(std::string(32, 'b'))};
  return {{1, "AAAAA2", true, "192.0.2.1", {.x = ada}, {.first = Seat::o}},
          {2,
           "AAAAA3",
           false,
           "2001:db8::/64",
           {ada, bo},
           {.settings = {{9, 200, 5}, TimeControl{180s, 1500ms}},
            .number = 2,
            .revision = 13,
            .status = Status::playing,
            .first = Seat::o,
            .moves = {199, 0, 130},
            .wins = {1, 0},
            .time_left = {180s, 170250ms}}},
          {4,
           "AAAAA4",
           false,
           "192.0.2.1",
           {ada, server::Owner{.name = "Computer", .bot = 5}},
           {.revision = 3,
            .status = Status::over,
            .moves = {3},
            .wins = {0, 1},
            .offer = Offer{Seat::x, OfferKind::rematch},
            .offers_made = 4,
            .result = Result{Seat::o, EndReason::resigned}}}};
}

inline constexpr WallTime sample_end(1798182388s);

inline server::StoredGame sample_game(const std::string& room = "AAAAA3") {
  return {room,
          1,
          {{1, 3, 2}, TimeControl{180s, 1500ms}},
          Seat::x,
          {0, 2, 1},
          {{.name = "Ada", .wins = 1}, {.name = "Computer", .bot = 2}},
          Result{Seat::x, EndReason::line},
          false,
          {sample_end},
          {},
          {{0, 0}, {0, 1}}};
}

/// Version 2's fixture holds the samples of version 1, and these.
inline server::Changes club_samples() {
  const server::StoredPlayer cy{1,
                                server::PlayerName::of("Cy"),
                                server::TokenHash::of("c"),
                                {1741.25, 80.5, 0.09},
                                sample_end,
                                3,
                                2,
                                1};
  const server::StoredPlayer di{
      2, server::PlayerName::of("Di"), server::TokenHash::of("d"), {}, sample_end};
  const Settings settings{.rules = {.rated = true, .swap = true, .days = 3}};
  const server::GameEnd end{sample_end, proto::RatingChanges{{1500, 1741}, {1500, 1259}}};
  return {
      .rooms = {{.id = 5,
                 .code = "AAAAA5",
                 .creator = "192.0.2.1",
                 .owners = {server::Owner{"Cy", cy.key, {}, 1}, server::Owner{"Di", di.key, {}, 2}},
                 .game = {.settings = settings,
                          .number = 2,
                          .revision = 6,
                          .status = Status::playing,
                          .moves = {3},
                          .time_left = {72h, 71h},
                          .swapped = true},
                 .time_left_at = sample_end + 5ms},
                {.id = 6,
                 .code = "AAAAA6",
                 .creator = "192.0.2.1",
                 .owners = sample_rooms()[0].owners,
                 .game = {.settings = {.rules = {.opening = {3, 4}}}, .moves = {3, 4}}}},
      .games = {{"AAAAA5",
                 1,
                 settings,
                 Seat::x,
                 {},
                 {{"Cy", 1, {}, 1}, {"Di", 0, {}, 2}},
                 Result{Seat::x, EndReason::resigned},
                 false,
                 end}},
      .players = {cy, di},
      .bans = {{{"@Di", sample_end + 1h, "Rude."}}}};
}

/// Version 2's fixture also holds this tournament, whose second game is running.
inline server::Changes tournament_samples() {
  const Settings settings{.clock = TimeControl{60s, 1s}};
  server::StoredGame first_game = sample_game("AAAAA7");
  first_game.tournament = 4;
  return {.rooms = {{.id = 8,
                     .code = "AAAAA8",
                     .creator = "a tournament",
                     .owners = {server::Owner{"Eve", server::TokenHash::of("e")},
                                server::Owner{"Cy", server::TokenHash::of("f"), {}, 1}},
                     .game = {.settings = settings, .revision = 1, .status = Status::playing},
                     .tournament_game = server::TournamentGame{4, {1, 0}, 30s}}},
          .games = {first_game},
          .tournaments = {{4,
                           "T4N8WD",
                           "192.0.2.1",
                           server::TokenHash::of("o"),
                           {proto::TournamentFormat::arena, "Club night", settings, {}, 20, 2},
                           -7,
                           proto::TournamentStatus::running,
                           sample_end,
                           20min}},
          .entrants = {{4, 0, "Cy", server::TokenHash::of("f"), 1},
                       {4, 1, "Eve", server::TokenHash::of("e"), {}, true}},
          .results = {{4, 0, competition::GameResult::played(0, 1, 2)}}};
}

/// What only version 3 can hold: a slow game's chat, and a tournament that ended at a known time.
inline server::Changes archive_samples() {
  server::StoredRoom slow_room = club_samples().rooms[0];
  slow_room.id = 9;
  slow_room.code = "AAAAA9";
  slow_room.chat = {{Seat::o, "Di", "X marks 'the' spot, 棋士"}, {Seat::x, "Cy", "Tomorrow?"}};
  return {.rooms = {slow_room},
          .tournaments =
              {{.id = 3,
                .code = "T3N8WD",
                .creator = "192.0.2.1",
                .organizer = server::TokenHash::of("p"),
                .plan = {.title = "CS 101", .settings = {.clock = TimeControl{60s}}, .games = 1},
                .status = proto::TournamentStatus::over,
                .ended_at = sample_end}},
          .entrants = {{3, 0, "Di", server::TokenHash::of("g"), 2},
                       {3, 1, "Eve", server::TokenHash::of("h")}},
          .results = {{3, 0, competition::GameResult::played(0, 1, 1)}}};
}

}  // namespace connectn::test
