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
constexpr char tls_alert = '\x15';
constexpr std::string_view not_our_server = "it is not a Connect-N server";

}  // namespace

Link::Link(Scheduler& scheduler, Network& network, const proto::Server& server,
           MessageHandler on_event, FailureHandler on_failure)
    : scheduler_(scheduler),
      on_event_(std::move(on_event)),
      on_failure_(std::move(on_failure)),
      framer_(longest_server_line),
      tls_(server.tls) {
  const auto failed = [this, scheme = server.web_path ? "https" : "tls"](Failure failure) {
    if (failure.cause == Failure::Cause::closed && !heard_ && !tls_) {
      failure.detail = fmt::format("If that is a TLS port, put {}:// in front.", scheme);
    }
    fail(failure);
  };
  connection_ = network.connect(server, {[this](auto bytes) { receive(bytes); }, failed});
  watch_for_silence();
  // A TLS port or a web server shows what it is only once it is spoken to.
  prompt_ = scheduler_.after(prompt_after, [this] {
    if (!heard_ && last_id_ == 0) ping();
  });
}

void Link::ask(const proto::Request& request, MessageHandler on_reply) {
  if (!connection_) return;
  unanswered_[++last_id_] = std::move(on_reply);
  connection_->send(proto::encode_request(request, last_id_));
}

void Link::keep_alive() {
  heartbeat_ = scheduler_.after(longest_own_silence / 3, [this] { keep_alive(); });
  ping();
}

void Link::ping() {
  const auto within = heartbeat_ ? std::optional(longest_own_silence) : std::nullopt;
  ask(proto::request::Ping{within}, [](const proto::Message& /*pong*/) {});
}

bool Link::has_feature(std::string_view feature) const {
  return welcome_ && std::ranges::count(welcome_->features, feature) > 0;
}

void Link::receive(std::string_view bytes) {
  if (!std::exchange(heard_, true) && !tls_ && bytes.starts_with(tls_alert)) {
    return fail({Failure::Cause::needs_tls});
  }
  // Until the welcome, bytes prove nothing: a stranger could trickle them for ever.
  if (welcome_) watch_for_silence();
  const std::weak_ptr<void> alive = alive_;
  while (const auto line = framer_.next_line(bytes)) {
    read_line(*line);
    if (alive.expired()) return;
  }
  if (framer_.overflowed()) fail({Failure::Cause::garbled, "it sent a line that never ends"});
}

void Link::read_line(std::string_view line) {
  const auto decoded = proto::decode_message(line);
  if (!decoded) {
    if (!welcome_ && line.starts_with("HTTP/")) return fail({Failure::Cause::needs_http});
    return fail({Failure::Cause::garbled, welcome_ ? "it sent a faulty line, as " + decoded.error()
                                                   : std::string(not_our_server)});
  }
  if (!welcome_) return read_greeting(decoded->message);
  if (std::holds_alternative<proto::Welcome>(decoded->message)) return;
  if (!decoded->id) return MessageHandler(on_event_)(decoded->message);
  const auto* id = std::get_if<std::int64_t>(&*decoded->id);
  if (id == nullptr) return;
  if (const auto asked = unanswered_.extract(*id)) asked.mapped()(decoded->message);
}

void Link::read_greeting(const proto::Message& message) {
  if (const auto* error = std::get_if<proto::Error>(&message)) {
    // Only a TLS port calls a request bad before it has said welcome.
    const bool about_tls = !tls_ && error->code == proto::ErrorCode::bad_request;
    return fail({about_tls ? Failure::Cause::needs_tls : Failure::Cause::rejected, error->message});
  }
  const auto* welcome = std::get_if<proto::Welcome>(&message);
  if (welcome == nullptr) return fail({Failure::Cause::garbled, std::string(not_our_server)});
  if (welcome->protocol != proto::protocol_version) {
    return fail({Failure::Cause::garbled,
                 fmt::format("it speaks protocol {} and this program {}, so upgrade connectn",
                             welcome->protocol, proto::protocol_version)});
  }
  if (!welcome->server_id) return fail({Failure::Cause::too_old});
  welcome_ = *welcome;
  watch_for_silence();
  MessageHandler{on_event_}(message);
}

void Link::watch_for_silence() {
  // Two steps, so that a program that was suspended still gives the server time to answer.
  silence_ = scheduler_.after(ping_after, [this] {
    if (welcome_) ping();
    silence_ =
        scheduler_.after(give_up_after - ping_after, [this] { fail({Failure::Cause::timed_out}); });
  });
}

void Link::fail(const Failure& failure) {
  alive_.reset();
  silence_.reset();
  prompt_.reset();
  heartbeat_.reset();
  connection_.reset();
  std::exchange(on_failure_, nullptr)(failure);
}

}  // namespace connectn::client
