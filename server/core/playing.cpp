#include <fmt/core.h>

#include <stdexcept>

#include "server/core/guards.hpp"
#include "server/core/handlers.hpp"
#include "server/core/upkeep.hpp"

namespace connectn::server {
namespace {

proto::Error in_words(Refusal refusal, const Game& game) {
  using enum proto::ErrorCode;
  switch (refusal) {
    case Refusal::not_started: return {not_started, "The game starts when a second player joins."};
    case Refusal::game_over: return {game_over, "The game is over. You can offer a rematch."};
    case Refusal::stale:
      return {stale,
              fmt::format(R"(The game has moved on: its "revision" is now {}.)", game.revision())};
    case Refusal::not_your_turn:
      return {not_your_turn, fmt::format("It is {}'s turn.", letter(game.turn()))};
    case Refusal::bad_column:
      return {bad_column,
              fmt::format(R"(The "column" must be from 0 to {}.)", game.settings().shape.cols - 1)};
    case Refusal::column_full: return {column_full, "That column is full. Choose another."};
    case Refusal::no_such_offer: return {not_allowed, "The other player has made no such offer."};
    case Refusal::offer_repeated:
      return {not_allowed, "You have already made that offer in this position."};
    case Refusal::nothing_to_take_back: return {not_allowed, "You have no move to take back."};
    case Refusal::rematch_before_end:
      return {not_allowed, "A rematch has to wait until this game is over."};
    case Refusal::claim_before_both_moved: break;
  }
  return {not_allowed, "A win can only be claimed once both players have moved."};
}

/// The caller's seat, if the game takes this kind of action at this revision.
std::expected<Sitting, proto::Error> admit(Context& context, Caller caller,
                                           request::Revision revision,
                                           std::optional<OfferKind> what = {}) {
  auto sitting = seat_of(context, caller);
  if (!sitting) return sitting;
  const Game& game = sitting->room.game();
  const auto admitted = game.admits(what == OfferKind::rematch, revision);
  if (!admitted) return std::unexpected(in_words(admitted.error(), game));
  return sitting;
}

/// Does `action` to the room's game, and publishes the result unless the game refuses.
template <typename Action>
Outcome act(Context& context, Room& room, std::optional<Caller> caller, Change change,
            Action action) {
  Game& game = context.world.edit(room).game;
  const bool was_playing = game.status() == Status::playing;
  if (const auto done = action(game); !done) return std::unexpected(in_words(done.error(), game));
  const bool ended = was_playing && game.status() == Status::over;
  publish(context, room, ended ? Change::ending : change, caller);
  return {};
}

Outcome play(Context& context, Sitting sitting, std::optional<Caller> caller, int column) {
  auto played = act(context, sitting.room, caller, Change::move,
                    [&](Game& game) { return game.play(sitting.seat, column, context.game_time); });
  if (played) ++context.effects.tally.moves;
  return played;
}

/// A rematch is charged to whoever's request starts it.
Outcome spend_if_rematch(Context& context, Caller caller, Sitting sitting, OfferKind what) {
  const Room& room = sitting.room;
  const bool agreed = room.has_bot() || room.game().offer() == Offer{other(sitting.seat), what};
  return what == OfferKind::rematch && agreed ? spend_new_game(context, caller) : Outcome{};
}

/// The computer accepts takebacks and rematches, and declines draws.
Outcome answer_for_bot(Context& context, Room& room, OfferKind what) {
  return act(context, room, std::nullopt, Change::other, [&](Game& game) {
    return what == OfferKind::draw ? game.decline(Seat::o, what)
                                   : game.accept(Seat::o, what, context.game_time);
  });
}

Outcome has_been_gone_long_enough(Context& context, const Room& room, Seat absentee) {
  const auto from = room.claimable_from(absentee, context.limits);
  if (!from) return refuse(proto::ErrorCode::not_allowed, "The other player is here.");
  if (*from <= context.game_time) return {};
  const auto wait = std::chrono::ceil<std::chrono::seconds>(*from - context.game_time);
  return refuse(proto::ErrorCode::not_allowed,
                fmt::format("You can claim the win in {} s, if the other player is still gone.",
                            wait.count()));
}

}  // namespace

Outcome handle(Context& context, Caller caller, const request::Move& move) {
  const auto sitting = admit(context, caller, move.revision);
  if (!sitting) return std::unexpected(sitting.error());
  return play(context, *sitting, caller, move.column);
}

Outcome handle(Context& context, Caller caller, const request::Resign& resign) {
  const auto sitting = admit(context, caller, resign.revision);
  if (!sitting) return std::unexpected(sitting.error());
  return act(context, sitting->room, caller, Change::other,
             [&](Game& game) { return game.resign(sitting->seat, context.game_time); });
}

Outcome handle(Context& context, Caller caller, const request::Offer& offer) {
  const auto sitting = admit(context, caller, offer.revision, offer.what);
  if (!sitting) return std::unexpected(sitting.error());
  if (auto spent = spend_if_rematch(context, caller, *sitting, offer.what); !spent) return spent;
  auto made = act(context, sitting->room, caller, Change::other, [&](Game& game) {
    return game.make_offer(sitting->seat, offer.what, context.game_time);
  });
  if (!made || !sitting->room.has_bot()) return made;
  answer_for_bot(context, sitting->room, offer.what).value();
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Accept& accept) {
  const auto sitting = admit(context, caller, accept.revision, accept.what);
  if (!sitting) return std::unexpected(sitting.error());
  if (!sitting->room.has_bot()) {
    if (auto spent = spend_if_rematch(context, caller, *sitting, accept.what); !spent) return spent;
  }
  return act(context, sitting->room, caller, Change::other, [&](Game& game) {
    return game.accept(sitting->seat, accept.what, context.game_time);
  });
}

Outcome handle(Context& context, Caller caller, const request::Decline& decline) {
  const auto sitting = admit(context, caller, decline.revision, decline.what);
  if (!sitting) return std::unexpected(sitting.error());
  return act(context, sitting->room, caller, Change::other,
             [&](Game& game) { return game.decline(sitting->seat, decline.what); });
}

Outcome handle(Context& context, Caller caller, const request::Claim& claim) {
  const auto sitting = admit(context, caller, claim.revision);
  if (!sitting) return std::unexpected(sitting.error());
  if (sitting->room.game().both_have_moved()) {
    auto gone = has_been_gone_long_enough(context, sitting->room, other(sitting->seat));
    if (!gone) return gone;
  }
  return act(context, sitting->room, caller, Change::other,
             [&](Game& game) { return game.claim(sitting->seat, context.game_time); });
}

Outcome handle(Context& context, Caller caller, const request::Chat& chat) {
  const auto sitting = seat_of(context, caller);
  if (!sitting) return std::unexpected(sitting.error());
  if (auto allowed = spend_chatter(context, *sitting); !allowed) return allowed;
  const auto& [room, seat] = *sitting;
  const proto::Chat message{seat, room.chair(seat)->owner.name, chat.text};
  context.tell_room(room, context.effects.encode(message), caller);
  return {};
}

void play_bot_move(Context& context, const input::BotMove& move) {
  Room* room = find_settled(context, move.room);
  if (room == nullptr || room->bot_to_move() != move.revision) return;
  if (const auto played = play(context, {*room, Seat::o}, std::nullopt, move.column); !played) {
    throw std::logic_error("the computer's move was refused: " + played.error().message);
  }
}

}  // namespace connectn::server
