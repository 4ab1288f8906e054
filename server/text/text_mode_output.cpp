// Text mode's output: from the service's messages to sentences.
#include <fmt/format.h>

#include "proto/messages/overloaded.hpp"
#include "proto/text/allowed_actions.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/wording.hpp"
#include "server/text/text_mode.hpp"
#include "server/text/text_mode_entry.hpp"

namespace connectn::server {
namespace {

using proto::Lines;

void append_lines(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::string resume_line(const proto::Joined& joined) {
  return fmt::format("    resume {} {}", joined.room, joined.token.value_or(""));
}

Lines lobby_lines(const proto::Rooms& rooms) {
  if (rooms.rooms.empty()) return {"No public rooms. To open one, type: create public"};
  return {proto::rooms_table(rooms, "CODE", std::identity()), "Type join or watch, and a code."};
}

std::string logged_in_text(const proto::RatedPlayer& player) {
  return fmt::format("Hello, {}. Your rating is {}{}.", player.name, player.rating,
                     player.provisional ? ", and provisional" : "");
}

/// The rule behind each error whose sentence may count from 0, or speak of seats or fields.
std::optional<Refusal> rule_behind(proto::ErrorCode code) {
  switch (code) {
    case proto::ErrorCode::stale: return Refusal::stale;
    case proto::ErrorCode::game_over: return Refusal::game_over;
    case proto::ErrorCode::not_your_turn: return Refusal::not_your_turn;
    case proto::ErrorCode::bad_column: return Refusal::bad_column;
    case proto::ErrorCode::column_full: return Refusal::column_full;
    default: return std::nullopt;
  }
}

}  // namespace

std::string TextMode::write(const DecodedLine& line, LineKind kind) {
  if (!line.message) return "The server sent something that text mode cannot show.\n";
  const auto closed = [this](const proto::Closed& it) {
    joined_.reset();
    state_.reset();
    return Lines{it.message};
  };
  const auto bye = [this](const proto::Bye& it) {
    using enum proto::ByeReason;
    Lines lines{it.message};
    if (it.reason != replaced && it.reason != kicked) append_lines(lines, way_back());
    return lines;
  };
  return proto::as_text(std::visit(
      Overloaded{[&](const proto::Joined& it) { return tell(it); },
                 [&](const proto::State& it) { return tell(it, line.board, kind); },
                 [](const proto::Chat& it) { return Lines{proto::chat_text(it)}; },
                 [](const proto::Rooms& it) { return lobby_lines(it); },
                 [](const proto::Record& it) { return Lines{proto::moves_text(it)}; },
                 [&](const proto::Left& /*it*/) { return tell_of_leaving(); },
                 [&](const proto::Error& it) { return Lines{error_text(it)}; },
                 [](const proto::Notice& it) { return Lines{proto::notice_text(it)}; },
                 [](const proto::Admitted& /*it*/) { return Lines{"You are in."}; },
                 [](const proto::Profile& it) { return Lines{logged_in_text(it.player)}; }, bye,
                 closed, [](const auto& /*other*/) { return Lines{}; }},
      *line.message));
}

Lines TextMode::tell(const proto::Joined& joined) {
  joined_ = proto::Joined{joined.room, joined.seat, joined.token};
  state_.reset();
  Lines lines;
  if (joined.token) {
    lines = {"Keep this line to yourself. It gets your seat back if you are cut off:",
             resume_line(joined)};
  }
  for (const proto::Chat& chat : joined.chat) lines.push_back("Earlier, " + proto::chat_text(chat));
  return lines;
}

Lines TextMode::tell(const proto::State& state, const std::string& board, LineKind kind) {
  if (state_ && state_->room != state.room) state_.reset();
  proto::Reader reader = reader_of(state);
  reader.drawn_board = board;
  Lines lines = state_ ? Lines{} : introduce(state);
  append_lines(lines, proto::commentary(state_, state, reader));
  append_lines(lines, what_next(state));
  const bool asked_for_board =
      kind == LineKind::reply && std::holds_alternative<proto::request::State>(asked_);
  if (asked_for_board && (state_ || !wants_board_)) {
    lines.push_back(board);
    if (state.turn) lines.push_back(proto::turn_text(state, reader));
  }
  state_ = state;
  return lines;
}

Lines TextMode::introduce(const proto::State& state) const {
  Lines lines = proto::introduction("Room " + state.room, state, seat());
  if (joined_ && !seat()) lines.emplace_back("You are watching.");
  if (!seat() || state.status != Status::waiting) return lines;
  if (state.opponent) {
    lines.push_back(
        fmt::format("Your challenge to {} waits, even if you quit. To withdraw it, type leave.",
                    *state.opponent));
    return lines;
  }
  const auto* create = std::get_if<proto::request::Create>(&asked_);
  if (create != nullptr ? create->is_public
                        : std::holds_alternative<proto::request::Match>(asked_)) {
    lines.emplace_back("Anyone in the lobby can join.");
  }
  append_lines(lines, ways_to_join(state.room, web_));
  if (state.days) lines.emplace_back("You can quit: the room waits without you.");
  return lines;
}

Lines TextMode::what_next(const proto::State& state) const {
  const bool is_new = !state_ || state_->revision != state.revision;
  if (!is_new) {
    const bool was_declined = state_->offer && state_->offer->by == seat() && !state.offer;
    return was_declined && state.result ? Lines{"Type create for a new room, or quit."} : Lines{};
  }
  const proto::AllowedActions allowed = proto::allowed_actions(state, seat());
  if (allowed.offer_rematch) return {"Type rematch to play again, leave, or quit."};
  if (state.result) {
    const bool may_see_rematch = !seat() && !state.in_tournament;
    return {may_see_rematch ? "Stay for a rematch, or type leave or quit." : "Type leave or quit."};
  }
  if (allowed.claim) return {std::string(proto::claim_prompt)};
  return {};
}

Lines TextMode::tell_of_leaving() {
  Lines lines{"You have left the room."};
  if (seat() && state_ && state_->status == Status::waiting) {
    lines = {fmt::format("Room {} is closed.", state_->room)};
  } else {
    append_lines(lines, way_back());
  }
  joined_.reset();
  state_.reset();
  return lines;
}

Lines TextMode::way_back() const {
  if (!seat() || !state_ || state_->result) return {};
  Lines lines;
  if (auto warning = proto::absence_warning(*state_, *seat()); !warning.empty()) {
    lines.push_back(std::move(warning));
  }
  lines.emplace_back("Your seat is kept. To return, type this in text mode:");
  lines.push_back(resume_line(*joined_));
  return lines;
}

std::string TextMode::error_text(const proto::Error& error) const {
  using proto::ErrorCode;
  if (const auto rule = rule_behind(error.code)) {
    if (!state_) return "That cannot be done now. Type board to see the game.";
    const auto* move = std::get_if<proto::request::Move>(&asked_);
    const std::string text = proto::refusal_text(
        *rule, {.cols = state_->shape.cols,
                .mover = proto::name_of(state_->players, state_->turn.value_or(Seat::x)),
                .column = move != nullptr ? move->column : 0});
    return rule == Refusal::column_full ? text + '\n' + proto::column_prompt(state_->shape) : text;
  }
  const auto* join = std::get_if<proto::request::Join>(&asked_);
  switch (error.code) {
    case ErrorCode::not_in_room: return "You are in no room. Type create, join CODE or help.";
    case ErrorCode::already_in_room: return "You have a seat in this room. Type leave first.";
    case ErrorCode::password_needed: return std::string(password_prompt);
    case ErrorCode::room_full:
      return fmt::format(
          "Both seats are taken. Type watch {}, or your resume line if one is yours.",
          join != nullptr ? join->room : "CODE");
    case ErrorCode::bad_request:
      // Every other field has been checked on the way in.
      if (std::holds_alternative<proto::request::Create>(asked_) ||
          std::holds_alternative<proto::request::Match>(asked_)) {
        return "That board is too large for this server. Give fewer rows and columns.";
      }
      if (std::holds_alternative<proto::request::Resume>(asked_)) {
        return "Type the whole resume line that you were given: resume CODE TOKEN. If you are "
               "registered, first type: login KEY";
      }
      return error.message;
    default: return error.message;
  }
}

proto::Reader TextMode::reader_of(const proto::State& state) const {
  const proto::AllowedActions allowed = proto::allowed_actions(state, seat());
  return {.seat = seat(),
          .is_player = seat().has_value(),
          .has_the_turn = allowed.move,
          .wants_board = wants_board_,
          .may_abort = allowed.abort};
}

}  // namespace connectn::server
