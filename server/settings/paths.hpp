#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Which files the host's settings mean.
namespace connectn::server {

/// The file that a setting names. No shell has read a config file, so `~/`, `$NAME` and `${NAME}`
/// are expanded here. Throws a UsageError, whose text follows "must be", for anything else that a
/// shell would have changed.
std::string path_from(std::string_view written);

/// Which database `admin` means, where no setting says: the user's `own` default one, or that of
/// the `service`, if the service is installed. Where there are both, it is the one that a server is
/// using. Throws UsageError if that does not decide it.
std::string administered_database(const std::string& own,
                                  const std::optional<std::string>& service);

}  // namespace connectn::server
