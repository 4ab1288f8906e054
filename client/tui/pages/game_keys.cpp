#include <fmt/format.h>

#include <algorithm>

#include "client/tui/pages/aim.hpp"
#include "client/tui/pages/game_page.hpp"
#include "client/tui/pictures/game_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

void GamePage::press(const Key& key) {
  if (review_ && !review_->closing_remark()) return review_->press(key);
  if (scene_.chat) return press_in_chat(key);
  if (std::exchange(scene_.help, false)) return;
  if (!std::exchange(scene_.question, "").empty()) {
    if (key.is(U'y') || key.is(U'Y')) on_yes_();
    return;
  }
  if (scene_.remark.is_error) scene_.remark = {};
  const Key command = key.as_command();
  const bool has_board = view().state && !view().is(Status::waiting);
  if (has_board && press_on_board(command)) return;
  scene_.digits.clear();
  press_letter(command.character);
}

void GamePage::press_in_chat(const Key& key) {
  if (key.is(Key::Kind::escape)) return scene_.chat.reset();
  if (!key.is(Key::Kind::enter)) return scene_.chat->press(key);
  // The line is kept until there is a link to send it on.
  if (view().reconnecting) return;
  const std::string text(proto::trimmed(scene_.chat->text()));
  scene_.chat.reset();
  if (!text.empty()) game_.act(proto::request::Chat{text});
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
    scene_.digits.clear();
  } else {
    return false;
  }
  return true;
}

void GamePage::type_digit(char32_t digit) {
  // Out of turn the session refuses and says why, and the digit is not kept.
  if (!view().my_turn()) return game_.act(proto::request::Move{});
  if (scene_.digits.size() < 5) scene_.digits += static_cast<char>(digit);
  const auto number = proto::parse_whole_number(scene_.digits, 1, view().state->shape.cols);
  if (number) aim_at(scene_, stack_.window(), *view().state, *number - 1);
}

void GamePage::drop_piece() {
  const std::string digits = std::exchange(scene_.digits, "");
  // The turn has come, but is not on the screen yet: this key was pressed out of turn.
  if (view().seat && view().my_turn() && (!seen_ || seen_->turn != view().seat)) return;
  const int column = digits.empty() ? scene_.column : std::stoi(digits) - 1;
  game_.act(proto::request::Move{column});
}

void GamePage::press_letter(char32_t letter) {
  switch (letter) {
    case U'?': scene_.help = true; return;
    case U'q': return ask_to_leave();
    case U'v': return remark({fmt::format("Theme: {}", stack_.next_theme())});
    case U'b':
      stack_.toggle_bell();
      return remark({stack_.bell_is_on() ? "The bell rings on your turn." : "The bell is off."});
    case U'r': return view().is(Status::over) ? offer(OfferKind::rematch) : ask_to_resign();
    case U'd': return offer(OfferKind::draw);
    case U'u': return offer(OfferKind::takeback);
    case U'y':
    case U'n': game_.answer_offer(letter == U'y'); return;
    case U'a': return start_review();
    case U'i':
      game_.hints().ask();
      if (game_.hints().thinking()) remark({"Looking for a hint..."});
      return;
    case U'c':
      if (!view().is(Status::waiting)) return game_.act(proto::request::Claim{});
      stack_.effects().copied = view().invitation.command;
      return remark(
          {"Copied, if your terminal allows it. If not, select the line with the mouse."});
    case U't':
      if (view().is(Status::waiting) || !view().state) return;
      if (!view().invite || !view().seat)
        return remark({"Chat is for the players of a game on a server.", true});
      scene_.chat.emplace("", proto::Bounds::chat_length);
      return;
    default: return;
  }
}

void GamePage::offer(OfferKind what) {
  const auto make = [this, what] { game_.act(proto::request::Offer{what}); };
  // At one keyboard nobody else is asked, and a slip would end the game.
  if (what == OfferKind::draw && view().shared_keyboard && view().is(Status::playing)) {
    return ask("Do you both agree to a draw?", make);
  }
  make();
}

void GamePage::ask(std::string question, std::function<void()> on_yes) {
  scene_.question = std::move(question);
  on_yes_ = std::move(on_yes);
}

void GamePage::ask_to_resign() {
  const auto resign = [this] { game_.act(proto::request::Resign{}); };
  if (!view().is(Status::playing) || !view().is_player()) return resign();
  const proto::State& state = *view().state;
  ask(view().seat ? "Resign this game?"
                  : proto::name_of(state.players, *state.turn) + ", resign this game?",
      resign);
}

void GamePage::ask_to_leave() {
  const auto leave = [this] { game_.leave(); };
  if (!view().state || !view().is_player() || view().is(Status::over)) return leave();
  if (view().is(Status::waiting))
    return ask("Close this room? The invite will stop working.", leave);
  if (view().invite) return ask("Leave the game? Your seat is kept.", leave);
  if (view().state->ply == 0) return leave();
  ask("Leave? A local game is not saved.", leave);
}

void GamePage::start_review() {
  game_.request_review([this](const Answer<proto::Record>& record) {
    if (!record) return remark({record.error(), true});
    review_ = std::make_unique<ReviewPage>(stack_, *record);
  });
}

}  // namespace connectn::client
