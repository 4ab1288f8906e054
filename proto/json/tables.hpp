#pragma once

#include <boost/pfr/tuple_size.hpp>
#include <optional>
#include <type_traits>
#include <variant>

#include "proto/messages/fields.hpp"

/// What the writer, the readers and the schema share to walk a table of fields.
namespace connectn::proto {

/// Calls `visit` with each row of a type's table.
template <typename Type, typename Visit>
void for_each_field([[maybe_unused]] Visit visit) {
  if constexpr (!std::is_empty_v<Type>) {
    static_assert(fields_of<Type>.size == boost::pfr::tuple_size_v<Type>,
                  "Every member of a request or message needs a row in its `fields`.");
    fields_of<Type>.for_each(visit);
  }
}

/// Calls `visit.operator()<Type>()` for each type in a variant.
template <typename Variant, typename Visit>
void for_each_type(Visit visit) {
  [&]<typename... Types>(std::type_identity<std::variant<Types...>> /*variant*/) {
    (visit.template operator()<Types>(), ...);
  }(std::type_identity<Variant>());
}

/// Whether a member's being empty is told by its field's being missing or null.
template <typename Value, typename Format>
inline constexpr bool is_optional_field = false;
template <typename Value, typename Format>
inline constexpr bool is_optional_field<std::optional<Value>, Format> =
    !std::is_same_v<Format, as::OpenEnumName>;

}  // namespace connectn::proto
