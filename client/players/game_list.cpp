#include "client/players/game_list.hpp"

#include <algorithm>
#include <iterator>
#include "proto/messages/room_view.hpp"
#include "proto/text/state_facts.hpp"

namespace connectn::client {
namespace {

/// The seat of the player with this name and this `registered`. Nothing if both or neither fit.
std::optional<Seat> seat_named(const proto::Players& players, std::string_view name,
                               bool registered) {
  const auto fits = [&](Seat seat) {
    return players[seat] && players[seat]->name == name && players[seat]->registered == registered;
  };
  if (fits(Seat::x) == fits(Seat::o)) return std::nullopt;
  return fits(Seat::x) ? Seat::x : Seat::o;
}

GameSummary summary_of(const proto::Server& server, const proto::ListedGame& game,
                       std::optional<Seat> seat) {
  return {.invite = {server, game.room},
          .game = game.game,
          .settings = {game.shape, game.details.clock, game.details.rules},
          .players = game.players,
          .seat = seat,
          .result = game.result,
          .ended_at = game.details.ended_at};
}

bool is_error(const proto::Message& reply, proto::ErrorCode code) {
  const auto* error = std::get_if<proto::Error>(&reply);
  return error != nullptr && error->code == code;
}

/// Picks from `seats`, which have the latest first: every open seat, up to `most_finished` finished
/// ones, and then a few `unrecorded` ones.
std::vector<SavedSeat> seats_to_ask_about(const std::vector<SavedSeat>& seats, int most_finished) {
  std::vector<SavedSeat> chosen;
  int finished = 0;
  for (const SavedSeat& seat : seats) {
    if (!seat.unrecorded && (!seat.finished || ++finished <= most_finished)) chosen.push_back(seat);
  }
  std::ranges::move(unrecorded_seats_to_ask_about(seats, milliseconds_since_1970()),
                    std::back_inserter(chosen));
  return chosen;
}

/// The seat as it is to be saved, now that the server has shown this record of its room, or none.
SavedSeat with_answer(SavedSeat seat, const proto::Record* record) {
  if (record != nullptr) seat.finished = proto::has_ended(*record);
  seat.unrecorded = record == nullptr;
  if (seat.unrecorded) seat.asked_at = milliseconds_since_1970();
  return seat;
}

int urgency(const GameSummary& game) {
  if (game.status == Status::playing) return game.is_my_turn() ? 3 : 2;
  return game.status == Status::waiting ? 1 : 0;
}

}  // namespace

GameSummary summary_of(const proto::Server& server, const proto::ListedRoom& room) {
  return {.invite = {server, room.room},
          .settings = {room.shape, room.clock ? std::optional(room.clock->control) : std::nullopt,
                       room.rules},
          .players = room.players,
          .seat = room.seat,
          .status = room.status,
          .turn = room.turn,
          .due_in = room.due_in};
}

GameList::GameList(const Services& services, ListGames wanted)
    : services_(services), wanted_(std::move(wanted)) {
  if (wanted_.player) {
    source_at(*wanted_.server);
  } else {
    find_own_sources();
  }
  for (Source& source : sources_) {
    source.conversation.emplace(
        services_, with_certificates(source.server, wanted_.ca_file),
        [this, &source](const Login& login) { start(source, login); },
        [this, &source](const ServerError& error) {
          if (!source.is_optional) {
            problems_.insert(error.password_needed ? problems_.begin() : problems_.end(), error);
          }
          source.conversation.reset();
        });
  }
}

void GameList::find_own_sources() {
  const KeyStore& keys = services_.credentials.keys();
  const auto& only = wanted_.server;
  for (const SavedKey& key : keys.all()) {
    if (!only || may_go_to(key, *only)) source_at(key.server);
  }
  std::vector<SavedSeat> seats = services_.seats.guest_seats();
  std::erase_if(seats, [&](const SavedSeat& seat) { return only && !route_to(seat, *only); });
  const std::vector<SavedSeat> listed = seats_to_ask_about(seats, wanted_.limit);
  for (const SavedSeat& seat : listed) {
    if (!seat.unrecorded) source_at(seat.invite.server);
  }
  // A named server is always asked, so that a wrong address is not taken for a server without
  // games.
  if (only && sources_.empty()) source_at(*only);
  for (const SavedSeat& seat : listed) {
    const std::size_t needed = sources_.size();
    Source& source = source_at(seat.invite.server);
    if (sources_.size() > needed) source.is_optional = true;
  }
  // Which of an address's seats count is known only when its server has said who it is.
  for (Source& source : sources_) {
    std::ranges::copy_if(seats, std::back_inserter(source.seats), [&](const SavedSeat& seat) {
      return is_same_server(seat.invite.server, source.server);
    });
  }
}

void GameList::keep_seats_to_ask_about(Source& source) {
  const auto is_hidden = [&](const SavedSeat& seat) {
    return !may_belong_to(seat.server_id, *source.conversation->link().server_id());
  };
  const auto open = std::ranges::find_if(source.seats, [&](const SavedSeat& seat) {
    return is_hidden(seat) && !seat.finished && !seat.unrecorded;
  });
  if (open != source.seats.end())
    notes_.push_back(other_server_text("Your seat in room " + open->invite.room, source.server));
  std::erase_if(source.seats, is_hidden);
  source.seats = seats_to_ask_about(source.seats, wanted_.limit);
}

GameList::Source& GameList::source_at(const proto::Server& server) {
  for (Source& source : sources_) {
    if (is_same_server(source.server, server)) return source;
  }
  Source& added = sources_.emplace_back();
  added.server = server;
  added.earlier_games_left = wanted_.limit;
  return added;
}

void GameList::ask(Source& source, const proto::Request& request, MessageHandler on_reply) {
  if (!source.conversation) return;
  ++source.unanswered;
  source.conversation->ask(request,
                           [&source, on_reply = std::move(on_reply)](const proto::Message& reply) {
                             on_reply(reply);
                             if (--source.unanswered == 0) source.conversation.reset();
                           });
}

template <typename Reply>
void GameList::expect(Source& source, const proto::Request& request,
                      std::function<void(const Reply&)> on_reply) {
  ask(source, request, [&source, on_reply = std::move(on_reply)](const proto::Message& message) {
    if (const auto* reply = std::get_if<Reply>(&message)) return on_reply(*reply);
    source.conversation->fail_because_of(message);
  });
}

void GameList::start(Source& source, const Login& login) {
  source.server = source.conversation->link().address();
  if (wanted_.player) {
    return expect<proto::Profile>(source, proto::request::Profile{*wanted_.player},
                                  [this, &source](const proto::Profile& it) {
                                    profile_ = it.player;
                                    ask_for_history(source, it.player.name, wanted_.limit, {});
                                  });
  }
  if (login.key_is_for_other_server) {
    notes_.push_back(login.warning);
  } else if (!login.warning.empty()) {
    problems_.push_back({login.warning});
  }
  keep_seats_to_ask_about(source);
  if (login.player) {
    ask_for_open_rooms(source);
    ask_for_history(source, login.player->name, wanted_.limit, {});
  }
  for (const SavedSeat& seat : source.seats) look_at_seat(source, seat);
  if (source.unanswered == 0) source.conversation.reset();
}

void GameList::ask_for_open_rooms(Source& source) {
  expect<proto::Rooms>(source, proto::request::Mine{}, [this, &source](const proto::Rooms& mine) {
    for (const proto::ListedRoom& room : mine.rooms) {
      if (room.status != Status::over) add(summary_of(source.server, room));
    }
    if (mine.more)
      problems_.push_back({"You are in more rooms on " + source.server.text() + " than it lists."});
  });
}

void GameList::ask_for_history(Source& source, const std::string& name, int wanted,
                               std::optional<std::int64_t> before) {
  const proto::request::Games request{wanted_.player, before,
                                      std::min(wanted, proto::Bounds::listed_games)};
  expect<proto::Games>(source, request, [=, this, &source](const proto::Games& page) {
    for (const proto::ListedGame& game : page.games) {
      add(summary_of(source.server, game, seat_named(game.players, name, true)));
    }
    // A page may be short. An empty page counts as one game, so that a server cannot keep this
    // going for ever.
    const int left = wanted - std::max(1, static_cast<int>(page.games.size()));
    if (page.next && left > 0) ask_for_history(source, name, left, page.next);
  });
}

void GameList::look_at_seat(Source& source, const SavedSeat& seat, std::optional<int> game) {
  const proto::request::Record request{seat.invite.room, game};
  ask(source, request, [this, &source, &seat, game](const proto::Message& reply) {
    if (is_error(reply, proto::ErrorCode::no_such_room))
      return services_.seats.update(seat, with_answer(seat, nullptr));
    // A game without a move leaves no record.
    if (is_error(reply, proto::ErrorCode::bad_request)) return;
    const auto* record = std::get_if<proto::Record>(&reply);
    if (record == nullptr && seat.unrecorded) return;
    if (record == nullptr) return source.conversation->fail_because_of(reply);
    if (!game) services_.seats.update(seat, with_answer(seat, record));
    const auto side = seat.side ? seat.side : seat_named(record->players, seat.name, false);
    const GameSummary summary = summary_of(source.server, proto::without_moves(*record), side);
    if (record->result) {
      add(summary);
    } else {
      look_into_room(source, summary);
    }
    if (game) return;
    for (int earlier = record->game - 1; earlier > 0 && source.earlier_games_left > 0; --earlier) {
      --source.earlier_games_left;
      look_at_seat(source, seat, earlier);
    }
  });
}

/// A record does not tell a running game from one whose room has closed, nor when a move is due.
void GameList::look_into_room(Source& source, GameSummary unfinished) {
  ask(source, proto::request::Watch{unfinished.invite.room},
      [](const proto::Message& /*joined*/) {});
  ask(source, proto::request::State{},
      [this, game = std::move(unfinished)](const proto::Message& reply) mutable {
        const auto* state = std::get_if<proto::State>(&reply);
        if (state != nullptr && state->room == game.invite.room && state->game == game.game) {
          if (state->status != Status::over) game.game.reset();
          game.players = state->players;
          game.status = state->status;
          game.turn = state->turn;
          game.due_in = state->due_in;
          game.result = state->result;
        }
        add(game);
      });
}

void GameList::add(GameSummary game) {
  const auto matches = [&](const GameSummary& other) { return other.is_same_as(game); };
  if (std::ranges::none_of(games_, matches)) games_.push_back(std::move(game));
}

bool GameList::is_complete() const {
  return std::ranges::none_of(sources_,
                              [](const Source& it) { return it.conversation.has_value(); });
}

std::vector<GameSummary> GameList::games() const {
  std::vector<GameSummary> games = games_;
  std::ranges::stable_sort(games, std::greater(), [](const GameSummary& game) {
    return std::pair(urgency(game), game.ended_at);
  });
  const auto open =
      std::ranges::count_if(games, [](const auto& it) { return it.status != Status::over; });
  games.resize(std::min(games.size(), static_cast<std::size_t>(open + wanted_.limit)));
  return games;
}

}  // namespace connectn::client
