#include "client/session/local_session.hpp"

#include <limits>

#include "client/platform/random.hpp"
#include "client/session/profile.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr Seat computer_seat = Seat::o;

Seat first_seat(proto::FirstMover first) {
  if (first == proto::FirstMover::random) return random_between(0, 1) == 0 ? Seat::x : Seat::o;
  return first == proto::FirstMover::x ? Seat::x : Seat::o;
}

}  // namespace

LocalSession::LocalSession(Scheduler& scheduler, LocalGame setup)
    : scheduler_(scheduler),
      setup_(std::move(setup)),
      game_(setup_.settings, first_seat(setup_.first)),
      thinking_(scheduler) {
  if (setup_.bot) {
    setup_.names[computer_seat] = "Computer";
    view_.seat = other(computer_seat);
  } else {
    view_.shared_keyboard = true;
  }
  for (const Seat seat : both_seats) {
    if (proto::has_visible_character(setup_.names[seat])) continue;
    setup_.names[seat] = numbered_name(seat);
    tell(invisible_name_text(setup_.names[seat]));
  }
  game_.start();
  publish();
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
  } else if (const auto* made = std::get_if<proto::request::Offer>(&action)) {
    if (setup_.bot && !computer_accepts(made->what) && view_.is(Status::playing)) {
      view_.declined.insert(made->what);
      return tell("Computer declined " + proto::offer_text({seat, made->what}) + '.');
    }
    verdict = offer(made->what);
  } else if (std::holds_alternative<proto::request::Resign>(action)) {
    verdict = game_.resign(seat, scheduler_.now());
  } else if (std::holds_alternative<proto::request::Abort>(action)) {
    verdict = game_.abort(scheduler_.now());
  } else {
    return refuse("That is only for games on a server.");
  }
  if (!verdict) return refuse(verdict.error());
  publish();
}

Verdict LocalSession::play(Seat seat, int column) {
  const auto played = game_.play(seat, column, scheduler_.now());
  if (!played) return std::unexpected(played.error());
  return {};
}

Verdict LocalSession::offer(OfferKind what) {
  // At one keyboard a takeback undoes one move, so whoever made that move is the one who asks.
  const Seat asker = view_.seat.value_or(other(game_.turn()));
  if (const auto made = game_.make_offer(asker, what, scheduler_.now()); !made) return made;
  return game_.accept(other(asker), what, scheduler_.now());
}

void LocalSession::publish() {
  const TimePoint now = scheduler_.now();
  show(proto::make_state(game_, room_view(), now), now);
  thinking_.cancel();
  flag_fall_.reset();
  if (const auto falls_at = game_.clock().flag_falls_at()) {
    flag_fall_ = scheduler_.after(*falls_at - now, [this] {
      game_.check_flag(scheduler_.now());
      publish();
    });
  }
  if (setup_.bot && view_.state->turn == computer_seat) let_computer_move();
}

void LocalSession::let_computer_move() {
  std::optional<Millis> clock_left;
  if (setup_.settings.clock) clock_left = game_.clock().left(computer_seat, scheduler_.now());
  const auto seed = static_cast<std::uint64_t>(random_between(0, std::numeric_limits<int>::max()));
  thinking_.start(
      engine::think_time(*setup_.bot, game_.board(), clock_left),
      [this, board = game_.board(), level = *setup_.bot, seed](const engine::ShouldStop& stop) {
        return opponent_.choose(board, computer_seat, level, seed, stop);
      },
      [this](int column) {
        if (game_.check_flag(scheduler_.now()) || play(computer_seat, column)) publish();
      });
}

proto::RoomView LocalSession::room_view() const {
  using Occupant = proto::RoomView::Occupant;
  return {.occupants = {Occupant{.name = setup_.names.x, .connected = true},
                        Occupant{.name = setup_.names.o, .connected = true, .bot = setup_.bot}}};
}

}  // namespace connectn::client
