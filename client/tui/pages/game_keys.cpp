#include <fmt/format.h>

#include <algorithm>

#include "client/game/practice.hpp"
#include "client/ladder/alert_text.hpp"
#include "client/tui/input/aim.hpp"
#include "client/tui/pages/form_page.hpp"
#include "client/tui/pages/game_page.hpp"
#include "client/tui/pages/review_page.hpp"
#include "client/tui/pictures/game_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// The letters that do something on the board, apart from those that aim.
constexpr std::u32string_view command_letters = U"abcdimnoqrstuvwxy";
/// Those of them whose effect depends on how the game stands.
constexpr std::u32string_view game_letters = U"cdnrsuxy";

constexpr const char* close_room_question = "Close this room? The invite will stop working.";

}  // namespace

void GamePage::press(const Key& key) {
  if (overlay_ && !overlay_->closing_status()) return overlay_->press(key);
  std::visit([&](auto& mode) { press_in(mode, key); }, scene_.mode);
}

KeyUse GamePage::use_of(const Key& key) const {
  if (overlay_ && !overlay_->closing_status()) return overlay_->use_of(key);
  if (takes_text()) return {KeyUse::Kind::text};
  if (!key.is_text()) return {};
  if (const auto* question = std::get_if<game_mode::Question>(&scene_.mode)) {
    return use_in_question(key, question->text);
  }
  // A character that closes the help or a link may be the start of a word.
  return scene_.is_in<game_mode::Board>() ? use_on_board(key)
                                          : KeyUse{KeyUse::Kind::may_begin_word};
}

KeyUse GamePage::use_on_board(const Key& key) const {
  using enum KeyUse::Kind;
  const char32_t letter = key.as_command().character;
  const auto& state = view().state;
  if (key.as_command().is(Key::Kind::enter)) {
    // A space behind a number may be that of "2 more minutes".
    return scene_.digits.empty() ? KeyUse{} : KeyUse{command, scene_.digits};
  }
  // These two scroll only in a review, and "<3" is no move.
  if (letter == U'<' || letter == U'>') return {none};
  if (is_steering(key)) return {may_begin_word};
  const bool opens_chat = letter == U't' && objection_to_chat().empty();
  if (letter == U'?' || opens_chat || question_for(letter)) return {at_once};
  if (!command_letters.contains(letter)) return {none};
  if (!state || !game_letters.contains(letter)) return {command};
  const auto offer = view().offer_to_me();
  return {command,
          fmt::format("{} {} {} {}", state->room, state->game, proto::enum_name(state->status),
                      offer ? proto::enum_name(*offer) : "")};
}

void GamePage::note_stray_text() {
  if (overlay_) return overlay_->note_stray_text();
  scene_.close<game_mode::Question>();
  scene_.digits.clear();
  aim_in_doubt_ = true;
  show_status({objection_to_chat().empty() ? "Typed words do nothing here. To chat, press t first."
                                           : "Typed words do nothing here. Press ? for the keys.",
               true});
}

void GamePage::press_in(const game_mode::Help& /*help*/, const Key& key) {
  scene_.mode = game_mode::Board{};
  // "??" and Enter open the help, close it, and must not drop a piece.
  if (key.is_text()) aim_in_doubt_ = true;
}

void GamePage::press_in(game_mode::Question& question, const Key& key) {
  const std::function<void()> on_yes = std::move(question.on_yes);
  scene_.mode = game_mode::Board{};
  if (key.as_command().is(U'y')) on_yes();
}

void GamePage::press_in(const game_mode::QrCode& /*code*/, const Key& key) {
  if (key.as_command().is(U'i')) {
    scene_.light_terminal = !scene_.light_terminal;
  } else {
    press_in(game_mode::Help{}, key);
  }
}

void GamePage::press_in(const game_mode::Handover& handover, const Key& key) {
  const Invitation& invitation = handover.offer.invitation;
  const Key command = key.as_command();
  if (command.is(U'c')) return copy(invitation.command);
  if (command.is(U'w') && !invitation.link.empty()) return copy(invitation.link);
  press_in(game_mode::QrCode{}, key);
}

void GamePage::press_in(const game_mode::Board& /*board*/, const Key& key) {
  const Key command = key.as_command();
  if (scene_.status.is_error) scene_.status = {};
  const bool has_board = view().state && !view().is(Status::waiting);
  // Only Enter confirms an aim that is in doubt, as a space may be the next of a sentence.
  if (has_board && key.is_text() && command.is(Key::Kind::enter) && aim_in_doubt_) {
    drop_piece();
    aim_in_doubt_ = true;
    return;
  }
  if (has_board && press_on_board(command)) {
    // "k" and "jk" are words, and choose no column.
    if (key.is_text() && (command.is(Key::Kind::up) || command.is(Key::Kind::down))) {
      aim_in_doubt_ = true;
    }
    return;
  }
  scene_.digits.clear();
  if (command.is(Key::Kind::unknown)) aim_in_doubt_ = true;
  if (auto question = question_for(command.character)) {
    scene_.mode = *std::move(question);
  } else if (!view().is(Status::waiting) || !press_while_waiting(command.character)) {
    press_letter(command.character);
  }
}

bool GamePage::paste(const Paste& pasted) {
  if (overlay_) return overlay_->paste(pasted);
  auto keys = pasted.as_one_line();
  // Over a slow link, the key for chat comes together with the first letters.
  const bool opens_chat = !pasted.bracketed && scene_.is_in<game_mode::Board>() && !keys.empty() &&
                          keys.front().as_command().is(U't');
  if (opens_chat) {
    open_chat();
    keys.erase(keys.begin());
  }
  if (!scene_.is_in<game_mode::Chat>()) return false;
  for (const Key& key : keys) {
    if (auto* chat = std::get_if<game_mode::Chat>(&scene_.mode)) press_in(*chat, key);
  }
  return true;
}

void GamePage::press_in(game_mode::Chat& chat, const Key& key) {
  if (key.is(Key::Kind::escape)) return scene_.close<game_mode::Chat>();
  if (!key.is(Key::Kind::enter)) return chat.line.press(key);
  // The line is kept until there is a link to send it on.
  if (view().reconnecting) return;
  const std::string text(proto::trimmed(chat.line.text()));
  scene_.close<game_mode::Chat>();
  if (!text.empty()) session_->act(proto::request::Chat{text});
}

bool GamePage::press_on_board(const Key& key) {
  const proto::State& state = *view().state;
  if (key.is_digit()) {
    type_digit(key.character);
  } else if (key.is(Key::Kind::backspace) && !scene_.digits.empty()) {
    scene_.digits.pop_back();
    const auto number = proto::parse_whole_number(scene_.digits, 1, state.shape.cols);
    if (number) aim_at(scene_, stack_.window(), state, *number - 1);
  } else if (key.is(Key::Kind::enter)) {
    drop_piece();
  } else if (key.is(Key::Kind::pick)) {
    scene_.digits.clear();
    aim_in_doubt_ = false;
    aim_at(scene_, stack_.window(), state, key.index);
    drop_piece();
  } else if (key.is(U'[') || key.is(U']')) {
    const int lines =
        count_log_lines(scene_, game_layout(stack_.window(), state.shape, scene_).sidebar.width);
    scene_.log_scroll =
        std::clamp(scene_.log_scroll + (key.is(U'[') ? 3 : -3), 0, std::max(0, lines - 1));
  } else if (key.is(U'm')) {
    scene_.digits.clear();
    find_last_move(scene_, stack_.window(), state);
  } else if (steer(scene_, stack_.window(), state, key)) {
    aim_in_doubt_ = false;
    scene_.digits.clear();
  } else {
    return false;
  }
  return true;
}

void GamePage::type_digit(char32_t digit) {
  // Out of turn the session refuses and says why, and the digit is not kept.
  if (!view().my_turn()) {
    aim_in_doubt_ = true;
    return session_->act(proto::request::Move{});
  }
  // On a wide board, what was missed may have been this number's first digit.
  if (view().state->shape.cols < 10) aim_in_doubt_ = false;
  if (scene_.digits.size() < 5) scene_.digits += static_cast<char>(digit);
  const auto number = proto::parse_whole_number(scene_.digits, 1, view().state->shape.cols);
  if (number) aim_at(scene_, stack_.window(), *view().state, *number - 1);
}

void GamePage::drop_piece() {
  const std::string digits = std::exchange(scene_.digits, "");
  // The turn has come, but is not on the screen yet: this key was pressed out of turn.
  if (view().seat && view().my_turn() && (!seen_ || seen_->turn != view().seat)) return;
  const int column = digits.empty() ? scene_.column : std::stoi(digits) - 1;
  if (view().my_turn() && std::exchange(aim_in_doubt_, false)) {
    return show_status({fmt::format("A key was ignored. Choose a column, or Enter drops in {}.",
                                    scene_.column + 1),
                        true});
  }
  session_->act(proto::request::Move{column});
}

bool GamePage::press_while_waiting(char32_t letter) {
  const Invitation& invitation = view().invitation;
  if (letter == U'c') {
    copy(invitation.command);

  } else if (letter != U'w' && letter != U's') {
    return false;
  } else if (invitation.link.empty()) {
    show_status({"This server has no page for browsers.", true});
  } else if (letter == U'w') {
    copy(invitation.link);
  } else {
    scene_.mode = game_mode::QrCode{};
  }
  return true;
}

/// Where an action is not allowed, nothing is asked, and the session says why.
void GamePage::press_letter(char32_t letter) {
  switch (letter) {
    case U'?': scene_.mode = game_mode::Help{}; break;
    case U'q': leave(); break;
    case U'v': show_status({fmt::format("Theme: {}", stack_.next_theme())}); break;
    case U'b':
      stack_.toggle_bell();
      show_status({stack_.bell_is_on() ? "The bell rings on your turn." : "The bell is off."});
      break;
    case U'r':
      if (view().is(Status::over)) return session_->act(proto::request::Offer{OfferKind::rematch});
      return session_->act(proto::request::Resign{});
    case U'x': session_->act(proto::request::Abort{}); break;
    case U'd': session_->act(proto::request::Offer{OfferKind::draw}); break;
    case U'u': take_back(); break;
    case U's': session_->act(proto::request::Swap{}); break;
    case U'y': answer_offer(true); break;
    case U'n':
      return follows_games() && !view().offer_to_me() ? go_to_next_game() : answer_offer(false);
    case U'a': start_review(); break;
    case U'i':
      hints_.ask();
      if (hints_.thinking()) show_status({"Looking for a hint..."});
      break;
    case U'c':
      if (view().should_challenge_for_rematch()) return challenge_for_rematch();
      return session_->act(proto::request::Claim{});
    case U'o': hand_over_seat(); break;
    case U't': open_chat(); break;
    default: break;
  }
}

void GamePage::copy(const std::string& text) {
  stack_.terminal_requests().copied = text;
  show_status({"Copied, if your terminal allows it. If not, select the line with the mouse."});
}

std::string_view GamePage::objection_to_chat() const {
  if (!view().state) return "There is no connection just now.";
  if (!view().invite) return "Chat is for games on a server.";
  if (!view().has_chat) return "The host has turned chat off.";
  if (!view().seat) return "You are watching, and only the players can chat.";
  return view().is(Status::waiting) ? "There is nobody to talk to yet." : "";
}

void GamePage::open_chat() {
  const std::string_view objection = objection_to_chat();
  if (!objection.empty()) return show_status({std::string(objection), true});
  scene_.mode = game_mode::Chat{LineEditor("", proto::Bounds::chat_length)};
}

void GamePage::answer_offer(bool accept) {
  if (session_->offer_has_just_changed(stack_.now())) {
    return show_status(
        {"The offer changed just as you answered. Answer again, if you mean this one.", true});
  }
  session_->answer_offer(accept);
}

std::optional<game_mode::Question> GamePage::question_for(char32_t letter) const {
  if (!view().state) return std::nullopt;
  const proto::State& state = *view().state;
  const proto::AllowedActions allowed = view().allowed();
  const auto before = [this](const proto::Request& action, std::string text) {
    return game_mode::Question{std::move(text), [this, action] { session_->act(action); }};
  };
  if (letter == U'q') return leaving_question();
  if (letter == U'x' && view().seat && view().is(Status::waiting)) {
    return game_mode::Question{
        view().is_own_challenge() ? "Withdraw your challenge?" : close_room_question,
        [this] { session_->leave(); }};
  }
  if (letter == U'x' && allowed.abort) {
    return before(proto::request::Abort{}, "Abort this game? Nobody wins or loses.");
  }
  if (letter == U'r' && allowed.resign) {
    return before(proto::request::Resign{},
                  view().seat ? "Resign this game?"
                              : proto::name_of(state.players, *state.turn) + ", resign this game?");
  }
  if (letter == U's' && allowed.swap) {
    return before(proto::request::Swap{},
                  fmt::format("Swap? The first piece becomes yours, and {} moves again.",
                              proto::name_of(state.players, other(*state.turn))));
  }
  // At one keyboard nobody else is asked, and a slip would end the game.
  if (letter == U'd' && view().shared_keyboard && view().is(Status::playing)) {
    return before(proto::request::Offer{OfferKind::draw}, "Do you both agree to a draw?");
  }
  return std::nullopt;
}

std::optional<game_mode::Question> GamePage::leaving_question() const {
  const auto asking = [this](std::string_view text) {
    return game_mode::Question{std::string(text), [this] { session_->leave(); }};
  };
  if (!view().is_player() || view().is(Status::over)) return std::nullopt;
  if (view().is(Status::waiting)) {
    return view().waits_without_player() ? std::nullopt
                                         : std::optional(asking(close_room_question));
  }
  if (view().tournament) return asking("Quit? Your game goes on, and you can return to it.");
  if (view().invite) {
    return asking(proto::trimmed("Leave the game? Your seat is kept. " + leaving_warning(view())));
  }
  if (view().state->ply == 0) return std::nullopt;
  return asking(view().is_kept ? "Leave? The game stays in My games, and its position is printed."
                               : "Leave? A practice game is not kept.");
}

void GamePage::leave() {
  // A slow game's room and a challenge wait without their creator, so the page closes without
  // `leave`, which would close the room.
  if (view().is_player() && view().is(Status::waiting)) return close({exit_text()});
  session_->leave();
}

void GamePage::go_to_next_game() {
  // Leaving now could lose the move that is on its way.
  if (view().acting) return show_status({"The server has yet to answer.", true});
  const std::vector<GameSummary> waiting = stack_.watch().waiting_games_after(view().state->room);
  if (waiting.empty()) return show_status({other_games_text(0)});
  stack_.open_next(activity_for(waiting.front()));
  close();
}

void GamePage::challenge_for_rematch() {
  const proto::State& state = *view().state;
  const Challenge challenge{view().invite->server,
                            proto::name_of(state.players, other(*view().seat)),
                            {.shape = state.shape, .rules = proto::rules_of(state)}};
  stack_.open(std::make_unique<FormPage>(stack_, stack_.menu().challenge_form(challenge)));
}

void GamePage::hand_over_seat() {
  session_->hand_over([this](const MadeHandover& offer) {
    if (!offer) return show_status({offer.error(), true});
    // A chat line that was begun meanwhile is not thrown away.
    if (takes_text()) return;
    scene_.status = {};
    scene_.mode = game_mode::Handover{*offer};
  });
}

void GamePage::take_back() {
  if (!view().undoes_loss_locally()) {
    return session_->act(proto::request::Offer{OfferKind::takeback});
  }
  request_retry(*session_, [this](const PracticeGame& retry) {
    if (!retry) return show_status({retry.error(), true});
    overlay_ = std::make_unique<GamePage>(stack_, *retry, retry_text);
  });
}

void GamePage::start_review() {
  session_->request_review([this](const FetchedRecord& record) {
    if (!record) return show_status({record.error(), true});
    overlay_ = std::make_unique<ReviewPage>(stack_, *record);
  });
}

}  // namespace connectn::client
