#pragma once

#include <deque>
#include <optional>
#include <string>

#include "tests/support/process.hpp"

namespace connectn::test {

/// Several hosts on one switch, each a network namespace, with no way out to any real network.
/// The namespaces have no names and are held by child processes, so a test that dies leaves
/// nothing behind.
class Network {
 public:
  /// Why no Network can be made here, for GTEST_SKIP; nothing if one can.
  static std::optional<std::string> why_unavailable();

  /// Hosts count from 0.
  explicit Network(int hosts);

  /// A host's IPv4 address.
  static std::string address(int host);

  /// `command` as it must be given to run on a host.
  Command on(int host, const Command& command = {}) const;

  /// Loses all of a host's packets without telling it, as a fault further up the line would.
  void cut(int host);
  void restore(int host);

 private:
  void add_host(int host);

  Process switch_;
  std::deque<Process> hosts_;
};

}  // namespace connectn::test
