#include "proto/messages/request.hpp"

namespace connectn::proto {
namespace {

template <typename Body>
Request example_of() {
  if constexpr (requires { Body::example(); }) return Body::example();
  return Body{};
}

template <typename... Bodies>
std::vector<Request> examples_of(const std::variant<Bodies...>& /*any*/) {
  return {example_of<Bodies>()...};
}

}  // namespace

void set_revision(Request& request, std::int64_t revision) {
  std::visit(
      [&](auto& body) {
        if constexpr (requires { body.revision; }) body.revision = revision;
      },
      request);
}

const std::vector<Request>& example_requests() {
  static const std::vector<Request> examples = examples_of(Request());
  return examples;
}

}  // namespace connectn::proto
