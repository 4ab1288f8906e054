#include "client/link/message_channel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "proto/json/codec.hpp"

namespace connectn::client {
namespace {

/// Room for the record of a full board of the largest size.
constexpr std::size_t longest_server_line = std::size_t{8} << 20;

constexpr Millis prompt_after{500};
/// Requests count from 1, so a reply with this id is ignored. Any bytes at all show a sign of life.
constexpr std::int64_t ping_id = 0;
constexpr char tls_alert = '\x15';
constexpr std::string_view not_our_server = "it is not a Connect-N server";

}  // namespace

MessageChannel::MessageChannel(Scheduler& scheduler, Network& network, const proto::Server& server,
                               MessageHandler on_event, FailureHandler on_failure)
    : scheduler_(scheduler),
      on_event_(std::move(on_event)),
      on_failure_(std::move(on_failure)),
      framer_(longest_server_line),
      uses_tls_(server.tls) {
  const auto failed = [this,
                       scheme = server.web_path ? "https" : "tls"](ConnectionFailure failure) {
    if (failure.cause == ConnectionFailure::Cause::closed && !has_received_bytes_ && !uses_tls_) {
      failure.detail = fmt::format("If that is a TLS port, put {}:// in front.", scheme);
    }
    fail(failure);
  };
  connection_ = network.connect(server, {[this](auto bytes) { receive(bytes); }, failed});
  watch_for_silence();
  // A TLS port or a web server shows what it is only once it is spoken to.
  ping_timer_ = scheduler_.after(prompt_after, [this] {
    if (!has_received_bytes_) ping();
  });
}

void MessageChannel::ask(const proto::Request& request, MessageHandler on_reply) {
  if (!connection_) return;
  unanswered_[++last_id_] = std::move(on_reply);
  connection_->send(proto::encode_request(request, last_id_));
}

void MessageChannel::ping() {
  const auto within = welcome_ ? std::optional(longest_own_silence) : std::nullopt;
  connection_->send(proto::encode_request(proto::request::Ping{within}, ping_id));
}

void MessageChannel::send_heartbeats() {
  ping_timer_ = scheduler_.after(longest_own_silence / 3, [this] { send_heartbeats(); });
  ping();
}

void MessageChannel::receive(std::string_view bytes) {
  if (!std::exchange(has_received_bytes_, true) && !uses_tls_ && bytes.starts_with(tls_alert)) {
    return fail({ConnectionFailure::Cause::needs_tls});
  }
  // Until the welcome, bytes prove nothing: a stranger could trickle them for ever.
  if (welcome_) watch_for_silence();
  const std::weak_ptr<void> alive = alive_;
  while (const auto line = framer_.next_line(bytes)) {
    read_line(*line);
    if (alive.expired()) return;
  }
  if (framer_.overflowed())
    fail({ConnectionFailure::Cause::garbled, "it sent a line that never ends"});
}

void MessageChannel::read_line(std::string_view line) {
  const auto decoded = proto::decode_message(line);
  if (!decoded) {
    if (!welcome_ && line.starts_with("HTTP/")) return fail({ConnectionFailure::Cause::needs_http});
    return fail(
        {ConnectionFailure::Cause::garbled,
         welcome_ ? "it sent a faulty line, as " + decoded.error() : std::string(not_our_server)});
  }
  if (!welcome_) return read_greeting(decoded->message);
  if (std::holds_alternative<proto::Welcome>(decoded->message)) return;
  if (!decoded->id) return MessageHandler(on_event_)(decoded->message);
  const auto* id = std::get_if<std::int64_t>(&*decoded->id);
  if (id == nullptr) return;
  if (const auto asked = unanswered_.extract(*id)) asked.mapped()(decoded->message);
}

void MessageChannel::read_greeting(const proto::Message& message) {
  if (const auto* error = std::get_if<proto::Error>(&message)) {
    // Only a TLS port calls a request bad before it has said welcome.
    const bool about_tls = !uses_tls_ && error->code == proto::ErrorCode::bad_request;
    return fail(
        {about_tls ? ConnectionFailure::Cause::needs_tls : ConnectionFailure::Cause::rejected,
         error->message});
  }
  const auto* welcome = std::get_if<proto::Welcome>(&message);
  if (welcome == nullptr)
    return fail({ConnectionFailure::Cause::garbled, std::string(not_our_server)});
  if (welcome->protocol != proto::protocol_version) {
    return fail({ConnectionFailure::Cause::garbled,
                 fmt::format("it speaks protocol {} and this program {}, so upgrade connectn",
                             welcome->protocol, proto::protocol_version)});
  }
  if (!welcome->server_id) return fail({ConnectionFailure::Cause::too_old});
  welcome_ = *welcome;
  watch_for_silence();
  send_heartbeats();
  MessageHandler{on_event_}(message);
}

void MessageChannel::watch_for_silence() {
  // The wait has two timers, so that a program that was suspended still pings the server and gives
  // it time to answer.
  silence_timer_ = scheduler_.after(ping_after, [this] {
    if (welcome_) ping();
    silence_timer_ = scheduler_.after(give_up_after - ping_after,
                                      [this] { fail({ConnectionFailure::Cause::timed_out}); });
  });
}

void MessageChannel::fail(const ConnectionFailure& failure) {
  alive_.reset();
  silence_timer_.reset();
  ping_timer_.reset();
  connection_.reset();
  std::exchange(on_failure_, nullptr)(failure);
}

bool has_feature(const proto::Welcome& welcome, std::string_view feature) {
  return std::ranges::count(welcome.features, feature) > 0;
}

}  // namespace connectn::client
