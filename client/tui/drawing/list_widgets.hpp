#pragma once

#include <functional>
#include <string_view>
#include "client/tui/drawing/widgets.hpp"

/// The parts that the menu, the forms and the lists share.
namespace connectn::client {

inline constexpr KeyHint choose_hint{"↑↓", "choose"};
inline constexpr KeyHint back_hint{"Esc", "back", Key{Key::Kind::escape}};

/// An area of at most this size, in the middle of what the status and key lines leave.
Rect middle_area(const Canvas& canvas, Size wanted);

/// Calls `draw(index, line)` for the items around the chosen one, as many as `area` has lines.
void draw_list(Canvas& canvas, Rect area, int count, int chosen,
               const std::function<void(int, Rect)>& draw);

}  // namespace connectn::client
