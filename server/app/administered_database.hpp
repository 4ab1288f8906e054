#pragma once

#include <optional>
#include <string>

namespace connectn::server {

/// Which database `admin` means, where no setting says: the user's `own` default one, or that of
/// the `service`, if the service is installed. Where there are both, it is the one that a server is
/// using. Throws UsageError if that does not decide it.
std::string administered_database(const std::string& own,
                                  const std::optional<std::string>& service);

}  // namespace connectn::server
