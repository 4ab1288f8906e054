#include "client/pages/stage.hpp"

#include <algorithm>

#include "client/pages/form_page.hpp"
#include "client/pages/game_page.hpp"
#include "client/pages/lobby_page.hpp"
#include "client/pages/menu_page.hpp"
#include "client/pages/review_page.hpp"
#include "client/table/remote_table.hpp"

namespace connectn::client {
namespace {

std::unique_ptr<Page> page_for(Stage& stage, const OpenMenu& /*menu*/) {
  return std::make_unique<MenuPage>(stage);
}

std::unique_ptr<Page> page_for(Stage& stage, const Entry& entry) {
  return std::make_unique<GamePage>(stage, std::make_unique<RemoteTable>(stage.services(), entry));
}

std::unique_ptr<Page> page_for(Stage& stage, const LocalGame& game) {
  Form names = form_for_names(game, stage.services().profile);
  if (names.fields.empty()) {
    return std::make_unique<GamePage>(
        stage, std::make_unique<LocalTable>(stage.services().scheduler, game));
  }
  return std::make_unique<FormPage>(stage, std::move(names),
                                    [game](const Form& form) { return with_names(game, form); });
}

std::unique_ptr<Page> page_for(Stage& stage, const ListRooms& list) {
  return std::make_unique<LobbyPage>(stage, list.server);
}

std::unique_ptr<Page> page_for(Stage& stage, const Replay& replay) {
  return std::make_unique<ReviewPage>(stage, replay);
}

std::unique_ptr<Page> page_for(Stage& /*stage*/, const PlayOverUnder& /*game*/) {
  return std::make_unique<OverUnderPage>();
}

}  // namespace

Stage::Stage(const Services& services, Switches switches, Abilities abilities, Size window)
    : services_(services), switches_(std::move(switches)), abilities_(abilities), window_(window) {}

void Stage::open(const Activity& activity) {
  open(std::visit([this](const auto& it) { return page_for(*this, it); }, activity));
}

void Stage::update() {
  while (!is_empty()) {
    pages_.back()->update();
    if (!top().closing_remark()) return;
    farewell_ = *top().closing_remark();
    pages_.pop_back();
    if (!is_empty()) pages_.back()->uncovered(farewell_);
  }
}

void Stage::press(const Key& key) {
  // Nobody should move blindly, but Ctrl-C works at any size.
  if (is_empty() || window_is_too_small()) return;
  pages_.back()->press(key);
  if (top().closing_remark()) update();
}

Canvas Stage::picture() const {
  Canvas canvas(window_, make_look(theme(), abilities_));
  if (window_is_too_small()) {
    draw_too_small(canvas);
  } else {
    top().draw(canvas);
  }
  return canvas;
}

Size Stage::window() const {
  return {std::max(window_.width, smallest_window.width),
          std::max(window_.height, smallest_window.height)};
}

bool Stage::bell_is_on() const { return switches_.bell || services_.profile.preferences().bell; }

void Stage::toggle_bell() {
  Preferences preferences = services_.profile.preferences();
  preferences.bell = !bell_is_on();
  services_.profile.remember(preferences);
  switches_.bell = false;
}

Theme Stage::theme() const {
  const std::string& saved = services_.profile.preferences().theme;
  return theme_called(switches_.theme.empty() ? saved : switches_.theme)
      .value_or(Theme::red_yellow);
}

std::string_view Stage::next_theme() {
  const std::string_view name =
      theme_names[(std::to_underlying(theme()) + 1U) % theme_names.size()];
  Preferences preferences = services_.profile.preferences();
  preferences.theme = name;
  services_.profile.remember(preferences);
  switches_.theme.clear();
  return name;
}

void Stage::follow_preferences() {
  switches_.theme.clear();
  switches_.bell = false;
}

}  // namespace connectn::client
