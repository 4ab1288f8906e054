#include "server/notify/delivery_policy.hpp"

#include <algorithm>
#include <boost/beast/http/status.hpp>
#include <nlohmann/json.hpp>

namespace connectn::server::notify {
namespace {

using HttpStatus = boost::beast::http::status;

bool has_status(const PostResult& result, HttpStatus status) {
  return result && result->status == std::to_underlying(status);
}

/// Whether the same request could work later. One that is refused or redirected cannot.
bool is_temporary(const PostResult& result) {
  return !result || result->status / 100 == 5 || has_status(result, HttpStatus::request_timeout) ||
         has_status(result, HttpStatus::too_many_requests);
}

bool may_have_arrived(const PostResult& result) {
  return result ? has_status(result, HttpStatus::gateway_timeout)
                : result.error().step == NoAnswer::Step::exchange;
}

/// Slack and Discord give the seconds in a header, and Discord also in the body. ntfy gives none.
/// None of them gives a date, which the header could also hold.
Millis pause_asked_for(const HttpAnswer& answer, Millis longest) {
  using Seconds = std::chrono::duration<double>;
  auto number = nlohmann::json::parse(answer.retry_after, nullptr, false);
  if (!number.is_number()) {
    const auto body = nlohmann::json::parse(answer.body, nullptr, false);
    const auto field = body.find("retry_after");
    if (field == body.end() || !field->is_number()) return {};
    number = *field;
  }
  return std::chrono::ceil<Millis>(
      std::clamp<Seconds>(Seconds(number.get<double>()), Seconds::zero(), longest));
}

}  // namespace

Tries::Next Tries::after(const PostResult& result) {
  if (is_delivered(result)) return {.pause = policy_.spacing};
  ++failed_;
  if (may_have_arrived(result)) ++unanswered_;
  const Millis asked = result ? pause_asked_for(*result, policy_.longest_pause) : Millis{};
  const Millis pause = std::max(backoff_, asked);
  backoff_ = std::min(2 * backoff_, policy_.longest_pause);
  return {.try_again = is_temporary(result) && failed_ < policy_.most_tries &&
                       unanswered_ < policy_.most_unanswered_tries,
          .pause = pause};
}

}  // namespace connectn::server::notify
