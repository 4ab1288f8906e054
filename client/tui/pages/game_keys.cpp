#include <fmt/format.h>

#include <algorithm>

#include "client/game/practice.hpp"
#include "client/tui/pages/aim.hpp"
#include "client/tui/pages/game_page.hpp"
#include "client/tui/pages/review_page.hpp"
#include "client/tui/pictures/game_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// Longer than the time between the letters of a word.
constexpr Millis stray_text_pause{300};

}  // namespace

void GamePage::press(const Key& key) {
  if (overlay_ && !overlay_->closing_status()) return overlay_->press(key);
  std::visit([&](auto& mode) { press_in(mode, key); }, scene_.mode);
}

void GamePage::press_in(const game_mode::Help& /*help*/, const Key& /*key*/) {
  scene_.mode = game_mode::Board{};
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
    scene_.mode = game_mode::Board{};
  }
}

void GamePage::press_in(const game_mode::Board& /*board*/, const Key& key) {
  const Key command = key.as_command();
  if (key.is_text() && !command.is_digit() && stack_.now() < stray_text_until_)
    return note_stray_input();
  if (scene_.status.is_error) scene_.status = {};
  const bool has_board = view().state && !view().is(Status::waiting);
  if (has_board && press_on_board(command)) return;
  scene_.digits.clear();
  if (command.is(Key::Kind::unknown)) aim_in_doubt_ = true;
  if (view().is(Status::waiting) && press_while_waiting(command.character)) return;
  if (command.is_text() && !press_letter(command.character)) note_stray_input();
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
  if (!scene_.is_in<game_mode::Chat>()) {
    scene_.close<game_mode::Question>();
    scene_.digits.clear();
    aim_in_doubt_ = true;
    if (!pasted.bracketed) note_stray_input();
    return false;
  }
  for (const Key& key : keys) {
    if (auto* chat = std::get_if<game_mode::Chat>(&scene_.mode)) press_in(*chat, key);
  }
  return true;
}

void GamePage::note_stray_input() {
  aim_in_doubt_ = true;
  stray_text_until_ = stack_.now() + stray_text_pause;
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
    return show_status({fmt::format("A key was not taken. Choose a column, or Enter drops in {}.",
                                    scene_.column + 1),
                        true});
  }
  session_->act(proto::request::Move{column});
}

bool GamePage::press_while_waiting(char32_t letter) {
  const Invitation& invitation = view().invitation;
  if (letter == U'c') {
    copy(invitation.command);
  } else if (letter == U'x' && view().seat) {
    ask_to_close_room();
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

bool GamePage::press_letter(char32_t letter) {
  switch (letter) {
    case U'?': scene_.mode = game_mode::Help{}; break;
    case U'q': ask_to_leave(); break;
    case U'v': show_status({fmt::format("Theme: {}", stack_.next_theme())}); break;
    case U'b':
      stack_.toggle_bell();
      show_status({stack_.bell_is_on() ? "The bell rings on your turn." : "The bell is off."});
      break;
    case U'r': view().is(Status::over) ? offer(OfferKind::rematch) : ask_to_resign(); break;
    case U'x': ask_to_abort(); break;
    case U'd': offer(OfferKind::draw); break;
    case U'u': take_back(); break;
    case U's': ask_to_swap(); break;
    case U'y':
    case U'n': session_->answer_offer(letter == U'y'); break;
    case U'a': start_review(); break;
    case U'i':
      hints_.ask();
      if (hints_.thinking()) show_status({"Looking for a hint..."});
      break;
    case U'c': session_->act(proto::request::Claim{}); break;
    case U't': open_chat(); break;
    default: return false;
  }
  return true;
}

void GamePage::copy(const std::string& text) {
  stack_.terminal_requests().copied = text;
  show_status({"Copied, if your terminal allows it. If not, select the line with the mouse."});
}

void GamePage::open_chat() {
  if (!view().state) return;
  if (!view().invite) return show_status({"Chat is for games on a server.", true});
  if (!view().has_chat) return show_status({"The host has turned chat off.", true});
  if (!view().seat) return show_status({"You are watching, and only the players can chat.", true});
  if (view().is(Status::waiting)) return show_status({"There is nobody to talk to yet.", true});
  scene_.mode = game_mode::Chat{LineEditor("", proto::Bounds::chat_length)};
}

void GamePage::offer(OfferKind what) {
  const auto make = [this, what] { session_->act(proto::request::Offer{what}); };
  // At one keyboard nobody else is asked, and a slip would end the game.
  if (what == OfferKind::draw && view().shared_keyboard && view().is(Status::playing)) {
    return ask("Do you both agree to a draw?", make);
  }
  make();
}

void GamePage::ask(std::string question, std::function<void()> on_yes) {
  scene_.mode = game_mode::Question{std::move(question), std::move(on_yes)};
}

void GamePage::ask_to_swap() {
  const auto swap = [this] { session_->act(proto::request::Swap{}); };
  if (!view().allowed().swap) {
    // The `s` may as well be the start of a word that was typed with no field open.
    note_stray_input();
    return swap();
  }
  const proto::State& state = *view().state;
  ask(fmt::format("Swap? The first piece becomes yours, and {} moves again.",
                  proto::name_of(state.players, other(*state.turn))),
      swap);
}

void GamePage::ask_to_resign() {
  const auto resign = [this] { session_->act(proto::request::Resign{}); };
  if (!view().allowed().resign) return resign();
  const proto::State& state = *view().state;
  ask(view().seat ? "Resign this game?"
                  : proto::name_of(state.players, *state.turn) + ", resign this game?",
      resign);
}

void GamePage::ask_to_abort() {
  const auto abort = [this] { session_->act(proto::request::Abort{}); };
  // If the game cannot be aborted, no question is asked, and the session says why.
  if (!view().allowed().abort) return abort();
  ask("Abort this game? Nobody wins or loses.", abort);
}

void GamePage::ask_to_leave() {
  const auto leave = [this] { session_->leave(); };
  if (!view().state || !view().is_player() || view().is(Status::over)) return leave();
  if (view().is(Status::waiting)) {
    // A slow game's room waits without its creator, so the page closes without `leave`, which would
    // close the room.
    return view().state->days ? close({exit_text()}) : ask_to_close_room();
  }
  if (view().tournament) return ask("Quit? Your game goes on, and you can return to it.", leave);
  if (view().invite) {
    const std::string question = "Leave the game? Your seat is kept. " + leaving_warning(view());
    return ask(std::string(proto::trimmed(question)), leave);
  }
  if (view().state->ply == 0) return leave();
  ask("Leave? A local game is not saved, but its position is printed.", leave);
}

void GamePage::ask_to_close_room() {
  ask("Close this room? The invite will stop working.", [this] { session_->leave(); });
}

void GamePage::take_back() {
  if (!view().undoes_loss_locally()) return offer(OfferKind::takeback);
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
