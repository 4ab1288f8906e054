#include "client/tui/pages/leaderboard_page.hpp"

#include <algorithm>

#include "client/tui/pages/form_page.hpp"
#include "client/tui/pages/menu_page.hpp"
#include "client/tui/pictures/list_pictures.hpp"

namespace connectn::client {

LeaderboardPage::LeaderboardPage(PageStack& stack, ShowLeaderboard wanted)
    : stack_(stack), wanted_(std::move(wanted)), answered_at_(wanted_.server) {
  query_.emplace(stack.services(), wanted_);
}

void LeaderboardPage::update() {
  if (!query_ || !query_->answer()) return;
  const Answer<proto::Leaderboard>& answer = *query_->answer();
  if (!answer && !leaderboard_) return close_with_error(answer.error());
  if (answer) {
    show(*answer);
  } else {
    status_ = {answer.error().message, true};
    wanted_.season = leaderboard_->season;
  }
  query_.reset();
}

void LeaderboardPage::show(const proto::Leaderboard& leaderboard) {
  leaderboard_ = leaderboard;
  answered_at_ = query_->link().address();
  const Login& login = query_->link().login();
  status_ = {login.warning, true};
  const auto& players = leaderboard.players;
  const auto mine = login.player
                        ? std::ranges::find(players, login.player->name, &proto::RatedPlayer::name)
                        : players.end();
  chosen_ = mine != players.end() ? static_cast<int>(mine - players.begin()) : 0;
}

void LeaderboardPage::turn_season(int steps) {
  std::vector<std::optional<std::string>> seasons{std::nullopt};
  seasons.insert(seasons.end(), leaderboard_->seasons.begin(), leaderboard_->seasons.end());
  const auto place = std::ranges::find(seasons, wanted_.season) - seasons.begin() + steps;
  if (place < 0 || place >= std::ssize(seasons)) return;
  wanted_.season = seasons.begin()[place];
  query_.emplace(stack_.services(), wanted_);
}

void LeaderboardPage::press(const Key& key) {
  const Key command = key.as_command();
  status_ = {};
  if (command.goes_back()) return close();
  if (!leaderboard_) return;
  if (command.is(Key::Kind::left)) return turn_season(1);
  if (command.is(Key::Kind::right)) return turn_season(-1);
  const auto& players = leaderboard_->players;
  if (players.empty()) return;
  chosen_ = moved_in_list(chosen_, static_cast<int>(players.size()), command);
  const std::string& name = players[static_cast<std::size_t>(chosen_)].name;
  if (command.is(U'c')) {
    stack_.open(
        std::make_unique<FormPage>(stack_, stack_.menu().challenge_form({wanted_.server, name})));
  } else if (command.chooses()) {
    stack_.open(
        ListGames{.server = wanted_.server, .player = name, .limit = proto::Bounds::listed_games});
  }
}

void LeaderboardPage::draw(Canvas& canvas) const {
  draw_leaderboard(canvas, answered_at_, leaderboard_, chosen_);
  draw_status(canvas, status_);
}

}  // namespace connectn::client
