#include "client/tui/pages/game_page.hpp"

#include <algorithm>

#include "client/tui/input/aim.hpp"
#include "client/tui/pictures/game_picture.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr Millis drop_time{220};
constexpr Millis animation_frame{20};
constexpr Millis clock_frame{100};
constexpr Millis due_time_frame{20'000};
constexpr Millis status_time{6'000};
constexpr std::size_t longest_log = 200;

}  // namespace

GamePage::GamePage(PageStack& stack, std::unique_ptr<GameSession> session)
    : stack_(stack), session_(std::move(session)), hints_(stack.services().scheduler, *session_) {}

GamePage::GamePage(PageStack& stack, const LocalGame& practice, std::string_view introduction)
    : GamePage(stack, std::make_unique<LocalSession>(stack.services().scheduler, practice)) {
  show_status({std::string(introduction)});
}

void GamePage::update() {
  for (const SessionEvent& event : session_->take_events()) {
    std::visit([this](const auto& it) { follow(it); }, event);
  }
  if (const auto hint = hints_.take_hint()) {
    if (hint->column) aim_at(scene_, stack_.window(), *view().state, *hint->column);
    show_status({hint->text, !hint->column && !hint->swap});
  }
  scene_.other_games =
      follows_games() ? stack_.watch().waiting_games_after(view().state->room).size() : 0;
  if (overlay_) overlay_->update();
  if (overlay_ && overlay_->closing_status()) overlay_.reset();
  const Millis falling_for = dropped_at_ ? stack_.now() - *dropped_at_ : drop_time;
  scene_.fallen = std::min(1.0, std::chrono::duration<double>(falling_for) / drop_time);
}

void GamePage::follow(const proto::State& state) {
  // A match that was sent again may have led into another room.
  if (seen_ && seen_->room != state.room) {
    seen_.reset();
    scene_.close<game_mode::Question>();
  }
  if (!seen_ && view().waits_without_player()) {
    may_have_other_games_ = may_have_other_games(stack_.services(), state.room);
  }
  const bool is_new = !seen_ || seen_->revision != state.revision;
  if (!seen_ || seen_->game != state.game || seen_->shape != state.shape) {
    scene_.column = state.shape.cols / 2;
    scene_.focus = {0, scene_.column};
  }
  if (state.status != Status::over) overlay_.reset();
  if (seen_) {
    for (std::string& news : proto::news_between(*seen_, state, view().seat))
      log({.text = std::move(news)});
  }
  if (is_new) show_new_revision(state);
  seen_ = state;
}

void GamePage::show_new_revision(const proto::State& state) {
  dropped_at_.reset();
  if (seen_ && proto::is_next_move(*seen_, state)) dropped_at_ = stack_.now();
  // A yes meant for a running game must not close a finished one, nor the other way round. And
  // no link must hide that a game has begun.
  if (seen_ && seen_->status != state.status) {
    scene_.close<game_mode::Question>();
    scene_.close<game_mode::Handover>();
  }
  scene_.digits.clear();
  if (state.status != Status::waiting) scene_.close<game_mode::QrCode>();
  if (seen_) scene_.status = {};
  // A piece that changes colour needs explaining, also where the window has no log.
  if (seen_ && proto::was_swapped_between(*seen_, state))
    show_status({proto::swap_text(state.players, *proto::swapper(state))});
  if (const std::string ratings = state.result ? proto::ratings_text(state) : ""; !ratings.empty())
    show_status({ratings});
  find_last_move(scene_, stack_.window(), state);
  if (view().seat && state.turn == view().seat && stack_.bell_is_on())
    stack_.terminal_requests().bell = true;
}

void GamePage::follow(const proto::Chat& chat) { log({chat.from, chat.name, chat.text}); }

void GamePage::follow(const Notice& notice) {
  const bool is_refusal = notice.kind == Notice::Kind::refusal;
  // A screen without a board shows no log, so there the news stays on the status line.
  const bool has_log = view().state && !view().is(Status::waiting);
  // Retries would push the chat out of view, so their latest reason stays there too.
  if (!is_refusal && !view().reconnecting) log({.text = notice.text});
  show_status({notice.text, is_refusal || view().reconnecting});
  if ((!has_log || view().reconnecting) && !is_refusal) status_fades_.reset();
}

void GamePage::follow(const SessionClosed& closed) {
  if (closed.failed) return close_with_error({closed.text, closed.password_needed});
  close({closed.text.empty() ? exit_text() : closed.text});
}

bool GamePage::alerted(const proto::Alert& alert) {
  if (!follows_games() || alert.room == view().state->room) return false;
  show_status({alert.message});
  return true;
}

void GamePage::log(LogEntry entry) {
  scene_.log.push_back(std::move(entry));
  scene_.log_scroll = 0;
  if (scene_.log.size() > longest_log) scene_.log.pop_front();
}

void GamePage::show_status(StatusMessage status) {
  scene_.status = std::move(status);
  status_fades_ = stack_.services().scheduler.after(status_time, [this] { scene_.status = {}; });
}

void GamePage::draw(Canvas& canvas) const {
  if (!overlay_) return draw_game(canvas, view(), scene_, stack_.now());
  overlay_->draw(canvas);
  if (view().offer_to_me())
    draw_status(canvas, {"A rematch is offered. Press q to go back and answer."});
}

std::optional<Millis> GamePage::next_frame() const {
  if (overlay_) return overlay_->next_frame();
  if (scene_.fallen < 1) return animation_frame;
  if (view().is_own_challenge()) return due_time_frame;
  if (!view().is(Status::playing)) return std::nullopt;
  if (view().state->due_in) return view().state->days ? due_time_frame : clock_frame;
  const auto& clock = view().state->clock;
  const bool counts_down =
      view().seat && view().claim_in(other(*view().seat), stack_.now()) > Millis::zero();
  return (clock && clock->running) || counts_down ? std::optional(clock_frame) : std::nullopt;
}

std::string GamePage::exit_text() const {
  if (!view().is(Status::over)) return how_to_return(view());
  const proto::State& state = *view().state;
  std::string result = proto::headline(*state.result, state.players);
  const std::string ratings = proto::ratings_text(state);
  if (!ratings.empty()) result += ' ' + ratings;
  if (state.ply == 0) return result;
  if (!view().invite) return result + ' ' + local_position_text(view());
  return result + " To see it again: connectn replay " + view().invite->text();
}

}  // namespace connectn::client
