#include "client/link/conversation.hpp"

#include <utility>

namespace connectn::client {

Conversation::Conversation(const Services& services, proto::Server server, ReadyHandler on_ready,
                           FailureHandler on_failure, bool logs_in)
    : credentials_(services.credentials),
      server_(std::move(server)),
      on_ready_(std::move(on_ready)),
      on_failure_(std::move(on_failure)),
      logs_in_(logs_in) {
  // Whoever has logged in with a certificate need not name it again.
  const auto key = credentials_.keys().key_for(server_);
  if (key && server_.ca_file.empty()) server_.ca_file = key->server.ca_file;
  link_.emplace(
      services.scheduler, services.network, server_,
      [this](const proto::Message& event) { on_event(event); },
      [this](const Failure& failure) { fail(describe(failure, server_)); });
}

void Conversation::on_event(const proto::Message& event) {
  if (const auto* bye = std::get_if<proto::Bye>(&event)) return fail(bye->message);
  if (const auto* error = std::get_if<proto::Error>(&event)) return fail(error->message);
  if (!std::holds_alternative<proto::Welcome>(event)) return;
  server_id_ = link_->server_id();
  if (!logs_in_) return std::exchange(on_ready_, nullptr)({});
  log_in(*link_, credentials_, server_, [this](const Login& login) {
    if (login.refusal) return refused(*login.refusal);
    std::exchange(on_ready_, nullptr)(login);
  });
}

void Conversation::ask(const proto::Request& request, Link::MessageHandler on_reply) {
  if (!link_) return;
  if (const auto missing = lacks_feature_for(request)) return fail(*missing);
  link_->ask(request, std::move(on_reply));
}

void Conversation::refused(const proto::Message& reply) {
  const auto* error = std::get_if<proto::Error>(&reply);
  fail(error != nullptr ? explain_refusal(*error, credentials_, server_)
                        : std::string(unfitting_answer));
}

void Conversation::fail(const std::string& why) {
  link_.reset();
  std::exchange(on_failure_, nullptr)(why);
}

}  // namespace connectn::client
