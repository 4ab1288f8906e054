#include "client/platform/network/http_proxy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "client/platform/system/process.hpp"
#include "proto/address/addresses.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

std::string variable_in_either_case(const std::string& name) {
  return environment_variable(name.c_str())
      .value_or(environment_variable(proto::ascii_upper(name).c_str()).value_or(""));
}

bool is_exempt(const std::string& host) {
  std::string list = proto::ascii_lower(variable_in_either_case("no_proxy"));
  std::ranges::replace(list, ',', ' ');
  std::istringstream domains(list);
  for (std::string domain; domains >> domain;) {
    domain.erase(0, domain.find_first_not_of("*."));
    if (domain.empty() || host == domain || host.ends_with('.' + domain)) return true;
  }
  return proto::reach_of(host) != proto::Reach::anywhere;
}

}  // namespace

std::expected<std::optional<proto::Server>, std::string> proxy_for(const proto::Server& server) {
  const std::string name = server.tls ? "https_proxy" : "http_proxy";
  const std::string setting = variable_in_either_case(name);
  if (!server.web_path || setting.empty() || is_exempt(server.host)) return std::nullopt;
  const auto proxy = proto::parse_server(setting.contains("://") ? setting : "http://" + setting);
  // The setting may hold a password, so it is not shown.
  if (proxy && !proxy->tls) return *proxy;
  return std::unexpected(fmt::format("${} is not http://HOST:PORT, with no login", name));
}

}  // namespace connectn::client
