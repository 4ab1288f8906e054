#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/app/arguments.hpp"
#include "client/menu/typed_values.hpp"

namespace connectn::client {

/// Turns typed arguments into the values that several commands take. A wrong one is noted and
/// reads as anything, so that a command is put together without checks and the verdict is asked
/// for once.
class ArgumentReader {
 public:
  explicit ArgumentReader(const Arguments& typed) : typed_(typed) {}

  const Arguments& typed() const { return typed_; }
  const std::optional<ArgumentFault>& fault() const { return fault_; }

  void refuse(std::string_view argument, std::string message);

  template <typename Value>
  Value take(std::string_view argument, Parsed<Value> parsed) {
    if (!parsed) refuse(argument, parsed.error());
    return parsed.value_or(Value{});
  }

  /// From 1 to `most`.
  int number(std::string_view argument, std::string_view text, int most);
  std::string subject() const { return typed_.subject.value_or(""); }
  proto::Server server();
  proto::Invite invite(proto::InviteTo kind = proto::InviteTo::room);
  /// Nothing without a visible `--name`, as the default depends on who will see it.
  std::optional<std::string> name();
  Shape shape();
  Settings settings();
  ListFormat format();

 protected:
  const Arguments& typed_;
  std::optional<ArgumentFault> fault_;
};

}  // namespace connectn::client
