#include "client/players/game_list.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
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
  return {.invite = {server, game.room.value_or("")},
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
/// ones, and then a few `unknown_to_server` ones.
std::vector<SavedSeat> seats_to_ask_about(const std::vector<SavedSeat>& seats, int most_finished) {
  std::vector<SavedSeat> chosen;
  int finished = 0;
  for (const SavedSeat& seat : seats) {
    if (!seat.unknown_to_server && (!seat.finished || ++finished <= most_finished))
      chosen.push_back(seat);
  }
  std::ranges::move(unknown_seats_to_ask_about(seats, milliseconds_since_1970()),
                    std::back_inserter(chosen));
  return chosen;
}

/// The seat as it is to be saved, now that the server has shown this record of its room, or none.
SavedSeat with_answer(SavedSeat seat, const proto::Record* record) {
  if (record != nullptr) seat.finished = proto::has_ended(*record);
  seat.unknown_to_server = record == nullptr;
  if (seat.unknown_to_server) seat.asked_at = milliseconds_since_1970();
  return seat;
}

int urgency(const GameSummary& game) {
  if (game.waits_for_me()) return 3;
  if (game.status == Status::playing) return 2;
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
          .due_in = room.due_in,
          .challenged = room.opponent};
}

std::vector<GameSummary> in_list_order(std::vector<GameSummary> games) {
  std::ranges::stable_sort(games, std::greater(), [](const GameSummary& game) {
    // A game without a deadline is being played now, and so is the most pressing.
    return std::tuple(urgency(game), game.ended_at, -game.due_in.value_or(Millis::zero()));
  });
  return games;
}

/// Asks one server for its share of the list, and hangs up once every request has been answered.
class GameList::Source final : public Conversation<std::monostate> {
 public:
  Source(GameList& list, const proto::Server& server)
      : Conversation(list.services_, with_certificates(server, list.wanted_.ca_file)),
        list_(list),
        earlier_games_left_(list.wanted_.limit) {}

  /// The guest's seats on this server.
  std::vector<SavedSeat> seats;
  /// This server has only `unknown_to_server` seats, so a failure to reach it is not reported.
  bool is_optional = false;

 private:
  void link_ready() override {
    if (list_.wanted_.player) {
      return expect<proto::Profile>(proto::request::Profile{*list_.wanted_.player},
                                    [this](const proto::Profile& it) {
                                      list_.profile_ = it;
                                      ask_for_history(it.player.name, list_.wanted_.limit, {});
                                    });
    }
    const Login& login = link().login();
    if (login.key_is_for_other_server) {
      list_.notes_.push_back(login.warning);
    } else if (!login.warning.empty()) {
      list_.problems_.push_back({login.warning});
    }
    keep_seats_to_ask_about();
    if (login.player) {
      ask_for_open_rooms();
      ask_for_history(login.player->name, list_.wanted_.limit, {});
    }
    for (const SavedSeat& seat : seats) look_at_seat(seat);
    if (unanswered_ == 0) finish({});
  }

  void link_failed(const ServerError& error) override {
    auto& problems = list_.problems_;
    if (!is_optional)
      problems.insert(error.password_needed ? problems.begin() : problems.end(), error);
    finish({});
  }

  void ask(const proto::Request& request, MessageHandler on_reply) override {
    ++unanswered_;
    Conversation::ask(request, [this, on_reply = std::move(on_reply)](const proto::Message& reply) {
      on_reply(reply);
      if (--unanswered_ == 0) finish({});
    });
  }

  void keep_seats_to_ask_about() {
    const auto is_hidden = [&](const SavedSeat& seat) {
      return !link().contact().owns(seat.server_id);
    };
    const auto open = std::ranges::find_if(seats, [&](const SavedSeat& seat) {
      return is_hidden(seat) && !seat.finished && !seat.unknown_to_server;
    });
    if (open != seats.end())
      list_.notes_.push_back(
          other_server_text("Your seat in room " + open->invite.room, link().address()));
    std::erase_if(seats, is_hidden);
    seats = seats_to_ask_about(seats, list_.wanted_.limit);
  }

  void ask_for_open_rooms() {
    expect<proto::Rooms>(proto::request::Mine{}, [this](const proto::Rooms& mine) {
      for (const proto::ListedRoom& room : mine.rooms) {
        if (room.status != Status::over) list_.add(summary_of(link().address(), room));
      }
      if (mine.more)
        list_.problems_.push_back(
            {"You are in more rooms on " + link().address().text() + " than it lists."});
    });
  }

  void ask_for_history(const std::string& name, int wanted, std::optional<std::int64_t> before) {
    const proto::request::Games request{.player = list_.wanted_.player,
                                        .before = before,
                                        .limit = std::min(wanted, proto::Bounds::listed_games),
                                        .with_private = list_.wanted_.player.has_value()};
    expect<proto::Games>(request, [=, this](const proto::Games& page) {
      for (const proto::ListedGame& game : page.games) {
        list_.add(summary_of(link().address(), game, seat_named(game.players, name, true)));
      }
      // A page may be short. An empty page counts as one game, so that a server cannot keep this
      // going for ever.
      const int left = wanted - std::max(1, static_cast<int>(page.games.size()));
      if (page.next && left > 0) ask_for_history(name, left, page.next);
    });
  }

  void look_at_seat(const SavedSeat& seat, std::optional<int> game = {}) {
    const proto::request::Record request{seat.invite.room, game};
    ask(request, [this, &seat, game](const proto::Message& reply) {
      if (is_error(reply, proto::ErrorCode::no_such_room))
        return list_.services_.seats.update(seat, with_answer(seat, nullptr));
      // A game without a move leaves no record.
      if (is_error(reply, proto::ErrorCode::bad_request)) return;
      const auto* record = std::get_if<proto::Record>(&reply);
      if (record == nullptr && seat.unknown_to_server) return;
      if (record == nullptr) return fail_because_of(reply);
      if (!game) list_.services_.seats.update(seat, with_answer(seat, record));
      const auto side = seat.side ? seat.side : seat_named(record->players, seat.name, false);
      const GameSummary summary =
          summary_of(link().address(), proto::listed_game(*record, false), side);
      if (record->result) {
        list_.add(summary);
      } else {
        look_into_room(summary);
      }
      if (game) return;
      for (int earlier = record->game - 1; earlier > 0 && earlier_games_left_ > 0; --earlier) {
        --earlier_games_left_;
        look_at_seat(seat, earlier);
      }
    });
  }

  /// A record does not tell a running game from one whose room has closed, nor when a move is due.
  void look_into_room(GameSummary unfinished) {
    ask(proto::request::Watch{unfinished.invite.room}, [](const proto::Message& /*joined*/) {});
    ask(proto::request::State{},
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
          list_.add(game);
        });
  }

  GameList& list_;
  int unanswered_ = 0;
  /// A room with rematches has several games. This is how many more of those earlier games may be
  /// fetched.
  int earlier_games_left_;
};

GameList::GameList(const Services& services, ListGames wanted)
    : services_(services), wanted_(std::move(wanted)) {
  if (wanted_.player) {
    source_at(*wanted_.server);
  } else {
    if (!wanted_.server) add_local_games();
    find_own_sources();
  }
}

GameList::~GameList() = default;

void GameList::add_local_games() {
  for (const int number : services_.local_games.numbers()) {
    if (std::ssize(games_) == wanted_.limit) return;
    const auto saved = services_.local_games.read(number);
    if (!saved) {
      notes_.push_back(saved.error());
      continue;
    }
    games_.push_back(summary_of({}, proto::listed_game(saved->record, false), saved->side));
    games_.back().local = {number, saved->record};
  }
}

void GameList::find_own_sources() {
  const KeyStore& keys = services_.credentials.keys();
  const auto& only = wanted_.server;
  for (const SavedKey& key : keys.all()) {
    if (!only || is_key_for(key, *only)) source_at(key.server);
  }
  std::vector<SavedSeat> seats = services_.seats.guest_seats();
  std::erase_if(seats, [&](const SavedSeat& seat) { return only && !route_to(seat, *only); });
  const std::vector<SavedSeat> listed = seats_to_ask_about(seats, wanted_.limit);
  for (const SavedSeat& seat : listed) {
    if (!seat.unknown_to_server) source_at(seat.invite.server);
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
      return is_same_way(seat.invite.server, source.link().contact().asked);
    });
  }
}

GameList::Source& GameList::source_at(const proto::Server& server) {
  for (Source& source : sources_) {
    if (is_same_way(source.link().contact().asked, server)) return source;
  }
  return sources_.emplace_back(*this, server);
}

void GameList::add(GameSummary game) {
  const auto matches = [&](const GameSummary& other) { return other.is_same_as(game); };
  if (game.is_private() || std::ranges::none_of(games_, matches)) games_.push_back(std::move(game));
}

bool GameList::is_complete() const {
  return std::ranges::all_of(sources_, [](const Source& it) { return it.answer().has_value(); });
}

std::vector<GameSummary> GameList::games() const {
  std::vector<GameSummary> games = in_list_order(games_);
  const auto open =
      std::ranges::count_if(games, [](const auto& it) { return it.status != Status::over; });
  games.resize(std::min(games.size(), static_cast<std::size_t>(open + wanted_.limit)));
  return games;
}

}  // namespace connectn::client
