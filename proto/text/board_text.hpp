#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "proto/messages/message.hpp"

/// Boards and lists as plain text, without a newline at the end.
namespace connectn::proto {

/// The last piece is in (round) brackets, and the winning line in [square] ones.
std::string board_text(const State& state);

/// Such as "Column 4, from the bottom: X, O. 4 free cells.", or how to ask for one.
std::string column_text(const State& state, std::string_view typed_number);

/// Such as "3 moves, Ada (X) first: 4, 4, 5."
std::string moves_text(const Record& record);
inline constexpr std::string_view no_moves_text = "No moves yet.";

/// A line for each room. The first column, under `heading`, is what one types to get in.
std::string rooms_table(const Rooms& rooms, std::string_view heading,
                        const std::function<std::string(const std::string& code)>& label_of);

}  // namespace connectn::proto
