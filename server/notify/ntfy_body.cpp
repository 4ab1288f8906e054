#include "server/notify/ntfy_body.hpp"

#include <nlohmann/json.hpp>

namespace connectn::server::notify {

std::string ntfy_body(const Push& push, const std::optional<std::string>& page) {
  // ntfy's priorities run from 1 to 5. The usual one is 3, and 4 pops up over other apps.
  constexpr int high_priority = 4;
  nlohmann::json body{{"topic", push.topic}, {"title", push.title}, {"message", push.text}};
  if (push.kind == proto::AlertKind::due_soon) body["priority"] = high_priority;
  if (page) body["click"] = *page + '/' + push.room.value_or("");
  return body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace connectn::server::notify
