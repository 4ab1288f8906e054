#pragma once

#include <cstddef>
#include <optional>

#include "client/session/menu.hpp"
#include "client/tui/pictures/line_editor.hpp"
#include "client/tui/pictures/widgets.hpp"
#include "proto/messages/message.hpp"

/// The screens before a game. A click on an item, field or room picks its index.
namespace connectn::client {

void draw_menu(Canvas& canvas, std::span<const MenuItem> items, int chosen);

/// `editor` holds the text of the chosen field, which is shown as selected while `untouched`.
void draw_form(Canvas& canvas, const Form& form, int chosen, const LineEditor& editor,
               bool untouched);

/// Without `rooms`, they have yet to come.
void draw_lobby(Canvas& canvas, const proto::Server& server,
                const std::optional<proto::Rooms>& rooms, int chosen);

/// With `number`, the guess has been made.
void draw_over_under(Canvas& canvas, Guess guess, std::optional<int> number);

}  // namespace connectn::client
