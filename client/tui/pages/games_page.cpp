#include "client/tui/pages/games_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/players/player_lists.hpp"
#include "client/tui/pages/form_page.hpp"
#include "client/tui/pages/menu_page.hpp"

namespace connectn::client {

GamesPage::GamesPage(PageStack& stack, ListGames wanted)
    : stack_(stack),
      wanted_(std::move(wanted)),
      scene_{.title = wanted_.player.value_or("My games"),
             .is_profile = wanted_.player.has_value()} {}

bool GamesPage::is_out_of_date() const {
  if (!fetched_at_) return true;
  const bool is_due = stack_.now() >= *fetched_at_ + refresh_every;
  if (!follows_games()) return is_due;
  const AlertWatch& watch = stack_.watch();
  return watch.endings() != endings_seen_ ||
         (is_due && std::ranges::any_of(watch.sources(), &AlertSource::is_too_old));
}

void GamesPage::update() {
  if (!list_ && is_out_of_date()) {
    if (follows_games()) endings_seen_ = stack_.watch().endings();
    list_.emplace(stack_.services(), wanted_);
  }
  const bool is_first_list = !scene_.is_complete;
  if (list_) take_fetched_list();
  // The choice stays with its game as the list shifts, but starts at the top.
  show(follows_games() ? stack_.watch().brought_up_to_date(fetched_) : fetched_,
       !is_first_list || scene_.chosen > 0);
}

void GamesPage::take_fetched_list() {
  // At first, one slow server does not hold up the others' games. Later, nothing should flicker.
  // A refresh that has only failed leaves the list as it was.
  std::vector<GameSummary> games = list_->games();
  const auto is_local = [](const GameSummary& game) { return game.local.has_value(); };
  const bool has_failed = std::ranges::all_of(games, is_local) && !list_->problems().empty();
  if (!scene_.is_complete || (list_->is_complete() && !has_failed)) fetched_ = std::move(games);
  if (!list_->is_complete()) return;
  problem_ = list_->problems().empty() ? "" : list_->problems().front().message;
  // Local games are worth showing without a server, unless it only needs its password.
  if (!scene_.is_complete && has_failed &&
      (fetched_.empty() || list_->problems().front().password_needed)) {
    return close_with_error(list_->problems().front());
  }
  if (problem_.empty() && !list_->notes().empty()) problem_ = list_->notes().front();
  if (const auto& profile = list_->profile()) {
    scene_.subtitle = standing_text(profile->player);
    if (profile->blocked) problem_ = blocked_text(profile->player.name);
  }
  scene_.is_complete = true;
  fetched_at_ = stack_.now();
  list_.reset();
}

void GamesPage::show(std::vector<GameSummary> games, bool keeps_choice) {
  const auto same = std::ranges::find_if(games, [&](const GameSummary& game) {
    return keeps_choice && !scene_.games.empty() && game.is_same_as(chosen());
  });
  scene_.chosen = same == games.end() ? 0 : static_cast<int>(same - games.begin());
  scene_.games = std::move(games);
}

void GamesPage::press(const Key& key) {
  const Key command = key.as_command();
  status_ = {};
  if (command.goes_back()) return close();
  if (command.is(U'c')) return challenge();
  if (scene_.games.empty()) return;
  scene_.chosen = moved_in_list(scene_.chosen, static_cast<int>(scene_.games.size()), command);
  if (command.chooses()) open_chosen();
}

void GamesPage::open_chosen() {
  if (chosen().is_private()) {
    status_ = {fmt::format("That game is {}.", private_game_text)};
    return;
  }
  list_.reset();
  stack_.open(activity_for(chosen()));
}

void GamesPage::challenge() {
  if (!wanted_.player && scene_.games.empty()) return;
  const auto challenge =
      wanted_.player ? Challenge{*wanted_.server, *wanted_.player} : challenge_after(chosen());
  if (!challenge) {
    status_ = {challenge.error(), true};
    return;
  }
  stack_.open(std::make_unique<FormPage>(stack_, stack_.menu().challenge_form(*challenge)));
}

void GamesPage::revealed(const StatusMessage& status) {
  status_ = status;
  fetched_at_.reset();
}

bool GamesPage::alerted(const proto::Alert& alert) {
  // The list itself shows a move or a challenge, for as long as that waits.
  if (follows_games() && alert.what == proto::AlertKind::ended) status_ = {alert.message};
  return follows_games();
}

void GamesPage::draw(Canvas& canvas) const {
  draw_games(canvas, scene_);
  draw_status(canvas, status_.text.empty() ? StatusMessage{problem_, true} : status_);
}

}  // namespace connectn::client
