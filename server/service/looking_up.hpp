#pragma once

#include "server/service/store.hpp"

namespace connectn::server {

/// Reads from the store what `lookup.query` asks for. This may throw StoreError.
void fill_in(Lookup& lookup, Store& store);

}  // namespace connectn::server
