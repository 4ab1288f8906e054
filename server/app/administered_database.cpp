#include "server/app/administered_database.hpp"

#include <fmt/format.h>

#include "server/app/settings.hpp"
#include "server/store/files/database_file.hpp"
#include "server/store/files/files.hpp"

namespace connectn::server {

std::string administered_database(const std::string& own,
                                  const std::optional<std::string>& service) {
  if (!service) return own;
  if (!has_content(own) || companion_of(own, "") == companion_of(*service, "")) return *service;
  const bool own_is_in_use = is_in_use(own);
  if (own_is_in_use != is_in_use(*service)) return own_is_in_use ? own : *service;
  throw UsageError(
      fmt::format("This machine has two databases. Add --db {} for the service's, or --db {} for "
                  "the one of a server that you started yourself.",
                  *service, own));
}

}  // namespace connectn::server
