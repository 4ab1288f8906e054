#include "client/game/local_session.hpp"

#include <utility>

#include "client/game/built_in_engine.hpp"
#include "client/platform/system/random.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

Seat first_seat(proto::FirstMover first) {
  if (first == proto::FirstMover::random) return random_between(0, 1) == 0 ? Seat::x : Seat::o;
  return first == proto::FirstMover::x ? Seat::x : Seat::o;
}

}  // namespace

LocalSession::LocalSession(Scheduler& scheduler, LocalGame setup, const LocalGames* archive)
    : scheduler_(scheduler),
      setup_(std::move(setup)),
      game_(setup_.settings, first_seat(setup_.first)),
      engine_(setup_.program),
      archive_(archive) {
  if (setup_.bot) {
    setup_.names[setup_.bot_seat] = "Computer";
    engine_ = std::make_shared<BuiltInEngine>(scheduler, *setup_.bot);
    // The built-in opponent's level sets how long it thinks.
    setup_.move_time = Millis::max();
  }
  view_.shared_keyboard = !engine_;
  view_.is_kept = archive_ != nullptr;
  view_.plays_program = setup_.program != nullptr;
  if (engine_) {
    view_.seat = other(setup_.bot_seat);
    engine_->on_warning = [this](const std::string& text) { tell(text); };
  }
  for (const Seat seat : both_seats) {
    if (proto::has_visible_character(setup_.names[seat])) continue;
    setup_.names[seat] = numbered_name(seat);
    tell("That name has no visible character, so " + setup_.names[seat] + " is used.");
  }
  game_.start();
  publish();
}

LocalSession::~LocalSession() {
  try {
    if (!game_.result()) keep_game();
  } catch (...) {  // NOLINT(bugprone-empty-catch): nobody is left to tell.
  }
  if (!engine_) return;
  engine_->cancel();
  engine_->on_warning = [](const std::string& /*text*/) {};
}

void LocalSession::fetch_record(RecordHandler handler) {
  handler(proto::make_record(game_, room_view()));
}

void LocalSession::perform(const proto::Request& action) {
  if (game_.check_flag(scheduler_.now())) return publish();
  const Seat seat = view_.seat.value_or(game_.turn());
  Verdict verdict;
  if (const auto* move = std::get_if<proto::request::Move>(&action)) {
    verdict = play(seat, move->column);
  } else if (std::holds_alternative<proto::request::Swap>(action)) {
    verdict = play(seat, std::nullopt);
  } else if (const auto* made = std::get_if<proto::request::Offer>(&action)) {
    if (made->what == OfferKind::takeback && view_.can_undo_loss()) return undo_loss();
    if (engine_ && !computer_accepts(made->what) && view_.is(Status::playing)) {
      view_.declined.insert(made->what);
      return tell(setup_.names[setup_.bot_seat] + " declined " +
                  proto::offer_text({seat, made->what}) + '.');
    }
    verdict = offer(made->what);
  } else if (const auto* resign = std::get_if<proto::request::Resign>(&action)) {
    verdict = game_.resign(seat, scheduler_.now(), resign->cause);
  } else if (std::holds_alternative<proto::request::Abort>(action)) {
    verdict = game_.abort(scheduler_.now());
  } else {
    return refuse("You can only do that in a game on a server.");
  }
  if (!verdict) return refuse(verdict.error());
  publish();
}

Verdict LocalSession::play(Seat seat, std::optional<int> column) {
  if (!column) return game_.swap(seat, scheduler_.now());
  const auto played = game_.play(seat, *column, scheduler_.now());
  if (!played) return std::unexpected(played.error());
  return {};
}

Verdict LocalSession::offer(OfferKind what) {
  // At one keyboard a takeback undoes one move, so whoever made that move is the one who asks.
  const Seat asker = view_.seat.value_or(other(game_.turn()));
  if (const auto made = game_.make_offer(asker, what, scheduler_.now()); !made) return made;
  return game_.accept(other(asker), what, scheduler_.now());
}

/// A `Game` never reopens, so this goes on with a copy in which the loss did not happen.
void LocalSession::undo_loss() {
  SavedGame earlier = game_.save();
  const int plies = proto::plies_to_take_back(*view_.state, *view_.seat);
  earlier.moves.erase(earlier.moves.end() - plies, earlier.moves.end());
  earlier.status = Status::playing;
  earlier.result.reset();
  --earlier.wins[setup_.bot_seat];
  ++earlier.revision;
  game_ = Game::restore(earlier).value();
  game_.release_clock(scheduler_.now());
  publish();
}

void LocalSession::publish() {
  const TimePoint now = scheduler_.now();
  if (std::exchange(is_thinking_, false)) {
    const bool is_late = game_.result() && game_.result()->reason == EndReason::timeout;
    if (is_late) tell_of(engine_->time_out());
    engine_->cancel();
  }
  if (view_.state && view_.state->game != game_.number()) kept_as_.reset();
  if (game_.result()) keep_game();
  view_.local_moves = game_.board().moves();
  show(proto::make_state(game_, room_view(), now), now);
  flag_fall_.reset();
  if (const auto falls_at = game_.clock().flag_falls_at()) {
    flag_fall_ = scheduler_.after(*falls_at - now, [this] {
      game_.check_flag(scheduler_.now());
      publish();
    });
  }
  if (engine_ && view_.state->turn == setup_.bot_seat) let_engine_move();
}

void LocalSession::keep_game() {
  // The computer's first move alone, as in a rematch that is left at once, is no game.
  const int own_plies =
      game_.board().ply() - static_cast<int>(setup_.settings.rules.opening.size());
  const bool has_begun = own_plies >= 2 || (own_plies == 1 && game_.board().winner());
  if (archive_ == nullptr || !has_begun) return;
  const auto number =
      archive_->keep({proto::make_record(game_, room_view()), view_.seat}, kept_as_);
  if (!number) return tell("This game cannot be kept. " + number.error());
  kept_as_ = *number;
}

void LocalSession::let_engine_move() {
  Turn turn{game_.board(), game_.turn(), game_.swap_state(), setup_.move_time};
  turn.seed = random_seed();
  if (setup_.settings.clock) {
    turn.use_clock(game_.clock().left(turn.seat, scheduler_.now()), *setup_.settings.clock);
  }
  if (const auto falls_at = game_.clock().flag_falls_at())
    turn.cutoff = *falls_at - scheduler_.now();
  is_thinking_ = true;
  engine_->think(std::move(turn), [this](const Engine::Reply& reply) { engine_replied(reply); });
}

void LocalSession::engine_replied(const Engine::Reply& reply) {
  is_thinking_ = false;
  const Seat seat = setup_.bot_seat;
  const TimePoint now = scheduler_.now();
  if (!reply) tell_of(reply.error());
  if (game_.check_flag(now) ||
      (reply ? play(seat, reply->column) : game_.resign(seat, now, reply.error().cause))) {
    publish();
  }
}

void LocalSession::tell_of(const Forfeit& forfeit) {
  tell(forfeit_text(setup_.names[setup_.bot_seat], setup_.names[other(setup_.bot_seat)], forfeit));
}

proto::RoomView LocalSession::room_view() const {
  proto::RoomView room;
  for (const Seat seat : both_seats) {
    room.occupants[seat] = proto::RoomView::Occupant{.name = setup_.names[seat], .connected = true};
  }
  room.occupants[setup_.bot_seat]->bot = setup_.bot;
  return room;
}

}  // namespace connectn::client
