// Text mode's input: from typed words to requests. text_mode_output.cpp has the other direction.
#include "server/text/text_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/unicode.hpp"
#include "proto/text/board_text.hpp"
#include "server/text/text_mode_entry.hpp"

namespace connectn::server {
namespace {

TextMode::Action print_at_once(std::string_view text) {
  return {.output = std::string(text) + '\n'};
}

}  // namespace

TextMode::TextMode(const proto::Welcome& welcome)
    : web_(welcome.web), has_password_(std::ranges::count(welcome.features, "password") > 0) {}

std::string TextMode::greeting() const {
  return fmt::format("Welcome to Connect-N. Type one of these, or help:\n{}\n{}",
                     proto::words_help(proto::HelpSection::rooms),
                     has_password_ ? std::string(password_prompt) + '\n' : "");
}

TextMode::Action TextMode::read(std::string_view line) {
  using proto::Keyword;
  line = proto::trimmed(proto::without_byte_order_mark(line));
  if (line.empty()) return {};
  proto::TypedWords typed = proto::parse_words(line);
  const bool is_pasted_invite =
      typed.word == Keyword::unknown && !state_ && line.contains('/') && !line.starts_with('{');
  if (is_pasted_invite) typed = {Keyword::join, line};

  if (auto entry = entry_request(typed, name_)) {
    if (*entry) return ask(**std::move(entry));
    return print_at_once(is_pasted_invite && has_password_ ? unknown_text(line) : entry->error());
  }
  if (auto action = read_game_word(typed)) return *std::move(action);
  switch (typed.word) {
    case Keyword::name: return print_at_once(take_name(typed.rest));
    case Keyword::password: return give_password(typed.rest);
    case Keyword::board_off:
    case Keyword::board_on:
      wants_board_ = typed.word == Keyword::board_on;
      return print_at_once(proto::board_setting_text(wants_board_));
    case Keyword::hint:
      return print_at_once(
          "Hints need the connectn program, which gives them against the computer.");
    case Keyword::replay:
    case Keyword::analyze: return print_at_once(where_to_analyze());
    case Keyword::help: return print_at_once(help());
    case Keyword::leave: return ask(proto::request::Leave{});
    case Keyword::json:
      return {.output = "Back to JSON. Type text for words again.\n", .leave_text_mode = true};
    case Keyword::quit: return {.output = proto::as_text(way_back()) + "Goodbye.\n", .quit = true};
    default: return print_at_once(unknown_text(line));
  }
}

TextMode::Action TextMode::ask(proto::Request request) {
  if (state_) proto::set_revision(request, state_->revision);
  asked_ = request;
  return {.request = std::move(request)};
}

std::optional<TextMode::Action> TextMode::read_game_word(const proto::TypedWords& typed) {
  using proto::Keyword;
  if (typed.word == Keyword::say) {
    const auto fault = proto::text_fault(typed.rest, proto::Bounds::chat_length);
    if (fault) return print_at_once("The message " + *fault + '.');
  }
  if (auto request = proto::game_request(typed)) return ask(*std::move(request));
  if (proto::answers(typed, state_ && state_->offer ? state_->offer->what : std::nullopt)) {
    return answer_offer(typed.word == Keyword::accept);
  }
  if (typed.word != Keyword::board && typed.word != Keyword::column &&
      typed.word != Keyword::moves) {
    return std::nullopt;
  }
  // A fresh state has the clocks as they are now. In no room, the service says so.
  if (typed.word == Keyword::board || !state_) return ask(proto::request::State{});
  if (typed.word == Keyword::column) return print_at_once(proto::column_text(*state_, typed.rest));
  if (state_->ply == 0) return print_at_once(proto::no_moves_text);
  return ask(proto::request::Record{state_->room, state_->game});
}

TextMode::Action TextMode::answer_offer(bool accept) {
  if (state_ && state_->offer && state_->offer->what && state_->offer->by != seat()) {
    const OfferKind what = *state_->offer->what;
    return accept ? ask(proto::request::Accept{what}) : ask(proto::request::Decline{what});
  }
  // The question after a game is whether to play again.
  if (accept && state_ && state_->result) return ask(proto::request::Offer{OfferKind::rematch});
  return print_at_once("There is no offer to answer.");
}

TextMode::Action TextMode::give_password(std::string_view password) {
  if (!has_password_) return print_at_once("This server needs no password.");
  if (password.empty())
    return print_at_once("Add the password on the same line, as in: password PASSWORD");
  if (const auto fault = proto::text_fault(password, proto::Bounds::password_length)) {
    return print_at_once("The password " + *fault + '.');
  }
  return ask(proto::request::Login{.password = std::string(password)});
}

std::string TextMode::take_name(std::string_view name) {
  if (name.empty()) return "Add your name, as in: name Ada";
  if (const auto fault = proto::text_fault(name, proto::Bounds::name_length)) {
    return "The name " + *fault + '.';
  }
  if (!proto::has_visible_character(name)) return "A name needs a visible character.";
  name_ = name;
  return seat() ? fmt::format("You will be {} in your next room.", name)
                : fmt::format("Hello, {}.", name);
}

/// In two parts, since all the words together would not fit 24 lines.
std::string TextMode::help() const {
  using proto::HelpSection;
  const std::string words = proto::words_help(state_ ? HelpSection::game : HelpSection::rooms) +
                            '\n' + proto::words_help(HelpSection::text_mode);
  return words + (state_ ? "\nBetween games: name, create, join, computer, match, list, watch."
                         : "\nIn a room, help lists the words for playing.");
}

std::string TextMode::where_to_analyze() const {
  const std::string room = state_ ? state_->room : "CODE";
  const auto link = page_link(web_, room);
  return fmt::format(
      "Text mode has no analysis. After the game, use:\n    connectn replay HOST:PORT/{}{}", room,
      link ? "\n    or " + *link : "");
}

std::string TextMode::unknown_text(std::string_view line) const {
  if (line.starts_with('{')) return "This is text mode. To send JSON, first type json.";
  if (proto::ascii_lower(line) == "text") return "This is text mode already. Type help.";
  // It may be the password, typed bare or after a mistyped word, and so is not repeated.
  if (has_password_) {
    return "That is not a command. Type help, or give the password as: password PASSWORD";
  }
  if (state_ && state_->turn) return proto::not_a_column_text(line);
  if (proto::is_room_code(line)) return fmt::format("To join that room, type: join {}", line);
  return fmt::format(R"("{}" is not a command. Type help for the list.)",
                     proto::clean_text(line, 40));
}

}  // namespace connectn::server
