#include "client/plain/pages/plain_game.hpp"

#include <fmt/format.h>

#include "client/address/server_identity.hpp"
#include "client/game/practice.hpp"
#include "client/ladder/alert_text.hpp"
#include "client/plain/pages/plain_trainer.hpp"
#include "client/platform/system/process.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using proto::Keyword;

/// Text mode has no such word, as netcat saves nothing that it could hand over.
constexpr std::string_view handover_word = "handover";

void invite_a_friend(Console& console, const SessionView& view) {
  if (view.is_public) console.say("Anyone in the lobby can join.");
  console.say("Send this line to a friend:");
  console.say("    " + view.invitation.command);
  if (!view.invitation.caveat.empty()) console.say(view.invitation.caveat);
  if (view.invitation.link.empty()) return;
  console.say("Or send this link, for any browser:");
  console.say("    " + view.invitation.link);
  const std::string& caveat = view.invitation.link_caveat;
  if (!caveat.empty() && caveat != view.invitation.caveat) console.say(caveat);
}

void introduce_game(Console& console, const SessionView& view, TimePoint now) {
  const std::string place = view.invite ? "Room " + view.state->room : "Local game";
  for (const auto& line : proto::introduction(place, *view.state, view.seat)) console.say(line);
  if (view.invite && !view.tournament) console.say(encryption_sentence(view.invite->server));
  if (!view.is_player()) console.say("You are watching.");
  if (!view.seat || !view.is(Status::waiting)) return;
  if (view.is_own_challenge()) {
    console.say(fmt::format("You have challenged {}, who finds it in My games, or accepts with:",
                            *view.state->opponent));
    console.say("    " + view.invitation.command);
    return console.say(challenge_waits_text(view, now) + " Type leave to withdraw it.");
  }
  invite_a_friend(console, view);
  if (view.state->days) console.say("You can quit: the room waits without you.");
}

std::string_view choices_after_game(const SessionView& view) {
  if (!view.is_player()) return "Type analyze, replay or quit, or stay for a rematch.";
  if (view.can_undo_loss()) return "Type undo to try again, rematch, analyze, replay, or quit.";
  return view.allowed().offer_rematch && !view.should_challenge_for_rematch()
             ? "Type rematch to play again, analyze, replay, or quit."
             : "Type analyze, replay or quit.";
}

/// Whether this player has offered a rematch that may yet be accepted. A script's next move is then
/// kept for the next game.
bool awaits_rematch(const SessionView& view) {
  if (!view.seat || view.state->offer != proto::StandingOffer{*view.seat, OfferKind::rematch}) {
    return false;
  }
  const auto& opponent = view.state->players[other(*view.seat)];
  return opponent && opponent->connected;
}

/// In a slow game a script sends its lines and leaves, as the next turn may be days away.
bool is_slow_game(const SessionView& view) {
  return view.seat && view.state && view.state->days && !view.is(Status::over);
}

}  // namespace

PlainGame::PlainGame(Scheduler& scheduler, GameSession& session, Console& console, Options options)
    : scheduler_(scheduler),
      game_(session),
      hints_(scheduler, session),
      console_(console),
      options_(std::move(options)),
      aftermath_(scheduler, session, console) {}

PlainGame::PlainGame(Scheduler& scheduler, const LocalGame& practice, Console& console,
                     bool wants_board)
    : scheduler_(scheduler),
      own_session_(std::make_unique<LocalSession>(scheduler, practice)),
      game_(*own_session_),
      hints_(scheduler, game_),
      console_(console),
      options_{.wants_board = wants_board},
      aftermath_(scheduler, game_, console) {}

Attempt PlainGame::play() {
  while (!step()) {
    if (!console_.wait()) quit(exit_failure);
  }
  return result();
}

std::optional<int> PlainGame::step() {
  const auto seat = game_.view().seat;
  const bool turn_was_shown = !seat || (told_ && told_->turn == seat);
  while (!is_finished()) {
    for (const SessionEvent& event : game_.take_events()) report(event);
    if (const auto hint = hints_.take_hint()) console_.say(hint->text);
    aftermath_.report_analysis();
    announce_other_games();
    if (!is_finished() && ends_with_game() && game_.view().is(Status::over)) {
      phase_ = Finished{exit_success};
    }
    if (is_finished() || !step_aftermath() || !takes_input()) break;
    if (const auto line = console_.peek_line()) {
      console_.drop_line();
      obey(proto::trimmed(*line), turn_was_shown);
    } else {
      if (console_.input_ended()) input_ran_out();
      break;
    }
  }
  if (!is_finished()) return std::nullopt;
  return result().value_or(exit_failure);
}

bool PlainGame::step_aftermath() {
  PlainPage* page = aftermath_.page();
  if (page == nullptr) return true;
  if (!page->step()) return false;
  aftermath_.end();
  if (console_.interactive() && !console_.input_ended()) {
    console_.say(fmt::format("Back at the end of the game. {}", choices_after_game(game_.view())));
  }
  return true;
}

bool PlainGame::stops_with_input() const {
  return options_.stay == Stay::until_input_ends || is_slow_game(game_.view()) ||
         game_.view().is_own_challenge();
}

void PlainGame::report(const SessionEvent& event) {
  const auto chat = [&](const proto::Chat& it) {
    if (it.from == game_.view().seat && requests_in_flight_ > 0) --requests_in_flight_;
    console_.say(proto::chat_text(it));
  };
  const auto closed = [&](const SessionClosed& it) {
    if (it.failed) {
      phase_ = Finished{report_failure(console_, {it.text, it.password_needed})};
      return;
    }
    phase_ = Finished{exit_success};
    if (!it.text.empty()) console_.say(it.text);
  };
  std::visit(Overloaded{chat, closed, [&](const Notice& it) { report_notice(it); },
                        [&](const proto::State& it) { report_state(it); }},
             event);
}

void PlainGame::report_notice(const Notice& notice) {
  console_.say(notice.text);
  const SessionView& view = game_.view();
  const bool is_refusal = notice.kind == Notice::Kind::refusal;
  if (is_refusal || view.reconnecting) requests_in_flight_ = 0;
  if (!is_refusal) return;
  if (!console_.interactive() && stops_with_input()) return quit(exit_failure);
  const bool awaits_move = view.my_turn() && !view.acting && !view.reconnecting && !engine_plays();
  if (awaits_move && notice.rule != Refusal::bad_column) {
    console_.say(proto::column_prompt(view.state->shape));
  }
}

void PlainGame::report_state(const proto::State& state) {
  // The session may be further on already, and each state gets its own sentences.
  SessionView view = game_.view();
  view.state = state;
  // A match that was sent again may have led into another room.
  if (told_ && told_->room != state.room) told_.reset();
  const bool is_new = !told_ || told_->revision != state.revision;
  if (!told_) introduce_game(console_, view, scheduler_.now());
  // Scripts look for the result on the last line, whoever comes and goes after it.
  if (is_new || is_person_typing() || !view.is(Status::over) || told_->offer != state.offer) {
    const proto::Reader reader{.seat = view.seat,
                               .is_player = view.is_player(),
                               .has_the_turn = view.my_turn() && !engine_plays(),
                               .wants_board = options_.wants_board,
                               .may_abort = is_person_typing() && view.allowed().abort,
                               .how_to_replay = local_position_text(view)};
    for (const std::string& line : proto::commentary(told_, state, reader)) console_.say(line);
  }
  if (is_new && options_.bell && view.seat && view.my_turn()) console_.ring();
  const bool offer_has_ended = told_ && told_->offer && !state.offer;
  if (is_person_typing() && view.is(Status::over) && (is_new || offer_has_ended)) {
    if (view.should_challenge_for_rematch()) console_.say(challenge_for_rematch_text(view));
    if (!ends_with_game() && is_new && state.ply > 0) console_.say(retry_advice);
    if (!ends_with_game()) console_.say(choices_after_game(view));
  } else if (is_person_typing() && !told_) {
    console_.say("Type help for the words that you can use.");
  }
  if (!view.is(Status::over)) aftermath_.end();
  announce_claim(view);
  told_ = state;
}

void PlainGame::announce_claim(const SessionView& view) {
  const auto wait = view.seat ? view.claim_in(other(*view.seat), scheduler_.now()) : std::nullopt;
  if (!wait || engine_plays()) {
    claim_reminder_ = std::monostate();
  } else if (!std::holds_alternative<ClaimAnnounced>(claim_reminder_)) {
    claim_reminder_ = ClaimAwaited{scheduler_.after(*wait, [this] {
      console_.say(proto::claim_prompt);
      claim_reminder_ = ClaimAnnounced{};
    })};
  }
}

bool PlainGame::may_go_to_other_game() const {
  return options_.other_games && told_ && is_person_typing() && game_.view().waits_without_player();
}

void PlainGame::announce_other_games() {
  if (is_finished() || !may_go_to_other_game()) return;
  const std::size_t waiting = options_.other_games().waiting_games_after(told_->room).size();
  // The user first makes the move that they came for.
  const std::size_t count = game_.view().my_turn() ? 0 : waiting;
  if (std::exchange(told_other_games_, count) >= count) return;
  console_.say(fmt::format("{} Type {} to go there.", other_games_text(count), next_game_word));
}

void PlainGame::go_to_next_game() {
  if (game_.view().acting) return console_.say(one_at_a_time);
  const std::vector<GameSummary> waiting = options_.other_games().waiting_games_after(told_->room);
  if (waiting.empty()) return console_.say(other_games_text(0));
  next_game_ = waiting.front();
  phase_ = Finished{exit_success};
}

bool PlainGame::takes_input() const {
  if (std::holds_alternative<Leaving>(phase_) || engine_plays()) return false;
  if (console_.interactive()) return true;
  const SessionView& view = game_.view();
  if (view.is(Status::over) && view.reconnecting) return console_.input_ended();
  if (!view.state || view.reconnecting || view.acting || requests_in_flight_ > 0 ||
      hints_.thinking() || game_.awaits_record() || aftermath_.is_analyzing()) {
    return false;
  }
  if (is_slow_game(view) && (console_.input_ended() || !view.plays_computer())) return true;
  const auto line = console_.peek_line();
  const Keyword word = line ? proto::parse_words(*line).word : Keyword::unknown;
  const bool is_move = word == Keyword::move || word == Keyword::swap;
  // A challenge may wait for days, so only a script with moves to make stays for the answer.
  const bool is_going = console_.input_ended() || word == Keyword::quit || word == Keyword::leave;
  if (view.is_own_challenge() && is_going) return true;
  if (options_.stay == Stay::until_input_ends && (console_.input_ended() || word == Keyword::quit))
    return true;
  // `abort` and `handover` do not wait for the script's turn, which may never come.
  if (word == Keyword::abort && view.allowed().abort) return true;
  if (line && proto::ascii_lower(proto::trimmed(*line)) == handover_word) return true;
  if (!view.is(Status::over)) return view.my_turn() || (view.offer_to_me() && !is_move);
  return !(is_move && awaits_rematch(view));
}

void PlainGame::input_ran_out() {
  const SessionView& view = game_.view();
  if (view.is(Status::over) || (view.state && !view.is_player())) return quit(exit_success);
  if (stops_with_input() && (has_moved_ || !view.my_turn())) return quit(exit_success);
  // An offer need not be answered, so only a move is missed.
  if (!console_.interactive() && !view.my_turn()) return;
  console_.complain("The input ended before the game did.");
  quit(exit_failure);
}

void PlainGame::obey(std::string_view line, bool turn_was_shown) {
  if (line.empty()) return;
  if (proto::ascii_lower(line) == handover_word) return hand_over_seat();
  if (proto::ascii_lower(line) == next_game_word && may_go_to_other_game())
    return go_to_next_game();
  if (asks_for_retry(line)) return aftermath_.start_mistakes(options_.wants_board);
  const proto::TypedWords typed = proto::parse_words(line);
  if (typed.word == Keyword::takeback && game_.view().undoes_loss_locally())
    return aftermath_.start_retry(options_.wants_board);
  if (const auto request = proto::game_request(typed)) return act(*request, turn_was_shown);
  if (proto::answers(typed, game_.view().offer_to_me())) {
    return answer_offer(typed);
  }
  switch (typed.word) {
    case Keyword::help:
      console_.say(proto::words_help(proto::HelpSection::game));
      console_.say(proto::words_help(proto::HelpSection::plain_mode));
      console_.say(fmt::format("{:<17} after a game: try its deciding moves again", "retry"));
      if (may_go_to_other_game()) {
        console_.say(fmt::format("{:<17} go to the next game that waits for you", next_game_word));
      }
      return console_.say(
          fmt::format("{:<17} get a link that moves your seat to another device", handover_word));
    case Keyword::quit: return quit(exit_success);
    case Keyword::leave: phase_ = Leaving{}; return game_.leave();
    case Keyword::hint: return hints_.ask();
    case Keyword::analyze: return aftermath_.start_analysis();
    case Keyword::replay: return aftermath_.start_replay(options_.wants_board);
    case Keyword::board_off:
    case Keyword::board_on:
      options_.wants_board = typed.word == Keyword::board_on;
      return console_.say(proto::board_setting_text(options_.wants_board));
    case Keyword::board:
    case Keyword::column:
    case Keyword::moves: return read_out(typed);
    default: return report_notice({Notice::Kind::refusal, proto::not_a_column_text(line)});
  }
}

void PlainGame::act(const proto::Request& request, bool turn_was_shown) {
  const SessionView& view = game_.view();
  if (std::holds_alternative<proto::request::Chat>(request)) ++requests_in_flight_;
  if (std::holds_alternative<proto::request::Move>(request) ||
      std::holds_alternative<proto::request::Swap>(request)) {
    // A script seldom knows how many moves it needs, and looks for the result on the last line. But
    // a script that came to make a single move has to hear that the move was not played.
    const bool came_too_late = !has_moved_ && (options_.stay == Stay::until_input_ends ||
                                               (view.state && view.state->days));
    if (!console_.interactive() && view.is(Status::over)) {
      if (!came_too_late) return;
      console_.complain("The game is over, so that move was not played.");
      return quit(exit_failure);
    }
    if (console_.interactive() && view.my_turn() && !turn_was_shown) {
      return report_notice(
          {Notice::Kind::refusal, "That move was typed before your turn, so it was not played."});
    }
    has_moved_ = true;
  }
  game_.act(request);
}

void PlainGame::read_out(const proto::TypedWords& typed) {
  const auto& state = game_.view().state;
  if (!state) return console_.say("There is no game to show yet.");
  if (typed.word == Keyword::board) return console_.say(proto::board_text(*state));
  if (typed.word == Keyword::column) return console_.say(proto::column_text(*state, typed.rest));
  if (state->ply == 0) return console_.say(proto::no_moves_text);
  if (game_.awaits_record()) return console_.say(one_at_a_time);
  game_.request_record([this](const FetchedRecord& record) {
    console_.say(record ? proto::moves_text(*record) : record.error());
  });
}

void PlainGame::hand_over_seat() {
  ++requests_in_flight_;
  game_.hand_over([this](const MadeHandover& offer) {
    if (!offer) return report_notice({Notice::Kind::refusal, offer.error()});
    if (requests_in_flight_ > 0) --requests_in_flight_;
    console_.say(offer->text());
  });
}

void PlainGame::answer_offer(const proto::TypedWords& typed) {
  const bool accept = typed.word == Keyword::accept;
  if (console_.interactive() && typed.rest.empty() &&
      game_.offer_has_just_changed(scheduler_.now())) {
    return console_.say(
        "The offer changed just as you answered. Answer again, if you mean this one.");
  }
  if (game_.answer_offer(accept)) return;
  if (!game_.view().is(Status::over))
    return report_notice({Notice::Kind::refusal, "There is no offer to answer."});
  // The question after a game is whether to play again.
  if (accept) return game_.act(proto::request::Offer{OfferKind::rematch});
  quit(exit_success);
}

void PlainGame::quit(int status) {
  phase_ = Finished{status};
  const std::string words = how_to_return(game_.view());
  if (!words.empty()) console_.say(words);
}

}  // namespace connectn::client
