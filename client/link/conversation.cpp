#include "client/link/conversation.hpp"

#include <utility>

namespace connectn::client {

Conversation::Conversation(const Services& services, const proto::Server& server,
                           ReadyHandler on_ready, FailureHandler on_failure, LogInAs log_in_as)
    : on_ready_(std::move(on_ready)),
      on_failure_(std::move(on_failure)),
      log_in_as_(log_in_as),
      link_(services, *this) {
  link_.dial(server);
}

void Conversation::ask(const proto::Request& request, MessageHandler on_reply) {
  link_.ask(request, std::move(on_reply));
}

void Conversation::fail_because_of(const proto::Message& reply) {
  const ServerError error = link_.explain(reply);
  link_.close();
  link_failed(error);
}

void Conversation::link_ready() {
  // The handler and its argument must outlive the conversation, which the handler may destroy.
  const Login login = link_.login();
  std::exchange(on_ready_, nullptr)(login);
}

void Conversation::link_failed(const ServerError& error) {
  std::exchange(on_failure_, nullptr)(error);
}

}  // namespace connectn::client
