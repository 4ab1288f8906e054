#pragma once

#include <optional>

#include "client/menu/menu.hpp"
#include "client/tui/drawing/line_editor.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "client/tui/pictures/list_pictures.hpp"

/// The screens before a game. A click on an item or field picks its index.
namespace connectn::client {

/// `waiting` says what waits for the user, if anything does.
void draw_menu(Canvas& canvas, std::span<const MenuItem> items, int chosen,
               std::string_view waiting = {});

/// `editor` holds the text of the chosen field, which is shown as selected while `untouched`.
void draw_form(Canvas& canvas, const Form& form, int chosen, const LineEditor& editor,
               bool untouched);

/// With `number`, the guess has been made.
void draw_over_under(Canvas& canvas, Guess guess, std::optional<int> number);

}  // namespace connectn::client
