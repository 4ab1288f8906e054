#include "client/plain/plain_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "client/plain/commentary.hpp"
#include "client/plain/printouts.hpp"
#include "client/platform/process.hpp"
#include "client/session/positions.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view typed_words =
    "NUMBER           drop a piece in that column\n"
    "say TEXT         chat\n"
    "draw             offer a draw\n"
    "takeback         ask to take your last move back\n"
    "rematch          offer another game\n"
    "accept, decline  answer an offer\n"
    "resign           give this game up\n"
    "claim            win a game that the other player has left\n"
    "hint             in local games, and against the computer\n"
    "analyze          after a game: what each move was worth\n"
    "board            print the board again\n"
    "quit             stop, and keep your seat\n"
    "leave            the same, but close a room that is still waiting";

bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A script's next move is for the next game, if a rematch may yet begin one.
bool awaits_rematch(const SessionView& view) {
  if (!view.seat || view.state->offer != proto::StandingOffer{*view.seat, OfferKind::rematch}) {
    return false;
  }
  const auto& opponent = view.state->players[other(*view.seat)];
  return opponent && opponent->connected;
}

}  // namespace

PlainGame::PlainGame(Scheduler& scheduler, GameSession& session, Console& console, bool bell)
    : scheduler_(scheduler), game_(scheduler, session), console_(console), bell_(bell) {}

int PlainGame::play() {
  while (!step()) {
    if (!console_.wait()) quit(exit_failure);
  }
  return *status_;
}

std::optional<int> PlainGame::step() {
  const auto seat = game_.view().seat;
  turn_was_shown_ = !seat || (told_ && told_->turn == seat);
  while (!status_) {
    for (const SessionEvent& event : game_.take_events()) report(event);
    report_thoughts();
    if (status_ || !takes_input()) break;
    if (const auto line = console_.peek_line()) {
      console_.drop_line();
      obey(proto::trimmed(*line));
    } else {
      if (console_.input_ended()) input_ran_out();
      break;
    }
  }
  return status_;
}

void PlainGame::report(const SessionEvent& event) {
  const auto notice = [&](const Notice& it) {
    console_.say(it.text);
    const SessionView& view = game_.view();
    if (it.kind == Notice::Kind::refusal || view.reconnecting) chats_in_flight_ = 0;
    const bool awaits_move = view.my_turn() && !view.acting && !view.reconnecting;
    if (it.kind == Notice::Kind::refusal && awaits_move && it.rule != Refusal::bad_column) {
      console_.say(fmt::format("Choose a column from 1 to {}.", view.state->shape.cols));
    }
  };
  const auto chat = [&](const proto::Chat& it) {
    if (it.from == game_.view().seat && chats_in_flight_ > 0) --chats_in_flight_;
    console_.say(fmt::format("{} says: {}", it.name, it.text));
  };
  const auto closed = [&](const SessionClosed& it) {
    status_ = it.failed ? exit_failure : exit_success;
    if (it.failed) return console_.complain(it.text);
    if (!it.text.empty()) console_.say(it.text);
  };
  std::visit(Overloaded{notice, chat, closed, [&](const proto::State& it) { report_state(it); }},
             event);
}

void PlainGame::report_state(const proto::State& state) {
  // The session may be further on already, and each state gets its own sentences.
  SessionView view = game_.view();
  view.state = state;
  const bool is_new = !told_ || told_->revision != state.revision;
  // Scripts look for the result on the last line, whoever comes and goes after it.
  if (is_new || console_.interactive() || !view.is(Status::over) || told_->offer != state.offer) {
    for (const std::string& line : commentary(told_, view)) console_.say(line);
  }
  if (is_new && bell_ && view.seat && view.my_turn()) console_.ring();
  if (console_.interactive() && is_new && view.is(Status::over)) {
    console_.say(view.is_player() ? "Type rematch to play again, analyze, or quit."
                                  : "Type analyze or quit, or stay for a rematch.");
  } else if (console_.interactive() && !told_) {
    console_.say("Type help for the words that you can use.");
  }
  if (told_ && told_->game != state.game) review_.reset();
  announce_claim(view);
  told_ = state;
}

void PlainGame::announce_claim(const SessionView& view) {
  const auto wait = view.seat ? view.claim_in(other(*view.seat), scheduler_.now()) : std::nullopt;
  claim_reminder_.reset();
  if (!wait) claim_announced_ = false;
  if (!wait || claim_announced_) return;
  claim_reminder_ = scheduler_.after(*wait, [this] {
    claim_announced_ = true;
    console_.say("Type claim to win now, or wait for their return.");
  });
}

void PlainGame::report_thoughts() {
  if (const auto hint = game_.hints().take_hint()) console_.say(hint->text);
  if (!review_ || !review_->has_studied_all()) return;
  const Findings& findings = review_->findings();
  for (std::size_t ply = 0; ply < reviewed_.moves.size(); ++ply) {
    const auto mover =
        proto::name_of(reviewed_.players, mover_at(reviewed_, static_cast<int>(ply)));
    console_.say(fmt::format("Move {} was column {}. {}", ply + 1, reviewed_.moves[ply] + 1,
                             worths_text(mover, findings.worths[ply])));
  }
  console_.say(turning_points_text(reviewed_, findings));
  review_.reset();
}

bool PlainGame::takes_input() const {
  if (leaving_) return false;
  if (console_.interactive()) return true;
  const SessionView& view = game_.view();
  if (view.is(Status::over) && view.reconnecting) return console_.input_ended();
  if (!view.state || view.reconnecting || view.acting || chats_in_flight_ > 0 ||
      game_.hints().thinking() || game_.awaits_review() || review_) {
    return false;
  }
  const auto line = console_.peek_line();
  const bool is_move = line && is_number(proto::trimmed(*line));
  if (!view.is(Status::over)) return view.my_turn() || (view.offer_to_me() && !is_move);
  return !(is_move && awaits_rematch(view));
}

void PlainGame::input_ran_out() {
  const SessionView& view = game_.view();
  if (view.is(Status::over) || (view.state && !view.is_player())) return quit(exit_success);
  // An offer need not be answered, so only a move is missed.
  if (!console_.interactive() && !view.my_turn()) return;
  console_.complain("The input ended before the game did.");
  quit(exit_failure);
}

void PlainGame::obey(std::string_view line) {
  const auto space = std::min(line.find_first_of(" \t"), line.size());
  const std::string word = proto::ascii_lower(line.substr(0, space));
  const std::string_view rest = proto::trimmed(line.substr(space));
  const SessionView& view = game_.view();
  if (line.empty() || obey_game_word(word, rest)) return;
  if (word == "help" || word == "?") {
    console_.say(typed_words);
  } else if (word == "quit" || word == "exit" || word == "q") {
    quit(exit_success);
  } else if (word == "leave") {
    leaving_ = true;
    game_.leave();
  } else if (word == "hint") {
    game_.hints().ask();
  } else if (word == "analyze" || word == "analyse") {
    start_review();
  } else if (word == "board" && view.state) {
    console_.say(board_text(*view.state));
  } else {
    report(Notice{Notice::Kind::refusal,
                  fmt::format(R"("{}" is not a column. Type help for the other words.)",
                              proto::clean_text(line, 40))});
  }
}

bool PlainGame::obey_game_word(const std::string& word, std::string_view rest) {
  namespace request = proto::request;
  if (word == "say") {
    ++chats_in_flight_;
    game_.act(request::Chat{std::string(rest)});
    return true;
  }
  // "resign?" and "draw later" must not be taken at their first word; "accept draw" may.
  const auto standing = game_.view().offer_to_me();
  const bool names_the_offer = standing && proto::word_for(*standing) == proto::ascii_lower(rest);
  if (word == "accept" || word == "decline" || word == "yes" || word == "y" || word == "no" ||
      word == "n") {
    if (!rest.empty() && !names_the_offer) return false;
    answer_offer(word == "accept" || word.starts_with('y'));
    return true;
  }
  if (!rest.empty()) return false;
  if (is_number(word)) {
    play_column(word);
  } else if (const auto kind = proto::from_word<OfferKind>(word == "undo" ? "takeback" : word)) {
    game_.act(request::Offer{*kind});
  } else if (word == "resign") {
    game_.act(request::Resign{});
  } else if (word == "claim") {
    game_.act(request::Claim{});
  } else {
    return false;
  }
  return true;
}

void PlainGame::play_column(std::string_view number) {
  const SessionView& view = game_.view();
  // A script seldom knows how many moves it needs, and looks for the result on the last line.
  if (!console_.interactive() && view.is(Status::over)) return;
  if (console_.interactive() && view.my_turn() && !turn_was_shown_) {
    return report(Notice{Notice::Kind::refusal, "That was typed before your turn."});
  }
  const int column =
      proto::parse_whole_number(number, 1, std::numeric_limits<int>::max()).value_or(0);
  game_.act(proto::request::Move{column - 1});
}

void PlainGame::answer_offer(bool accept) {
  if (game_.answer_offer(accept)) return;
  if (!game_.view().is(Status::over))
    return report(Notice{Notice::Kind::refusal, "No offer awaits you."});
  // The question after a game is whether to play again.
  if (accept) return game_.act(proto::request::Offer{OfferKind::rematch});
  quit(exit_success);
}

void PlainGame::start_review() {
  game_.request_review([this](const Answer<proto::Record>& record) {
    if (!record) return console_.say(record.error());
    console_.say("Working it out...");
    reviewed_ = *record;
    review_ = std::make_unique<GameReview>(scheduler_, reviewed_);
  });
}

void PlainGame::quit(int status) {
  status_ = status;
  const std::string words = how_to_return(game_.view());
  if (!words.empty()) console_.say(words);
}

}  // namespace connectn::client
