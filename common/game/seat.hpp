#pragma once

#include <array>
#include <cstdint>

namespace connectn {

/// One of the two sides of a game. Whoever makes a room is X; either side may move first.
enum class Seat : std::uint8_t { x, o };

inline constexpr std::array<Seat, 2> both_seats{Seat::x, Seat::o};

constexpr Seat other(Seat seat) { return seat == Seat::x ? Seat::o : Seat::x; }

constexpr char letter(Seat seat) { return seat == Seat::x ? 'X' : 'O'; }

/// One value for each seat.
template <typename T>
struct PerSeat {
  T x{};
  T o{};

  constexpr T& operator[](Seat seat) { return seat == Seat::x ? x : o; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::x ? x : o; }
  bool operator==(const PerSeat&) const = default;
};

}  // namespace connectn
