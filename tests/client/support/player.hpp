#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/test_server.hpp"

namespace connectn::test {

/// Somebody who runs the real `connectn`, with a home of their own.
class Player {
 public:
  Finished run(Command arguments, std::string_view input = {}) const {
    Finished finished = run_to_end(command(std::move(arguments)), input, options);
    EXPECT_FALSE(has_sanitizer_report(finished.errors)) << finished.errors;
    return finished;
  }

  std::unique_ptr<Process> start(Command arguments) const {
    return std::make_unique<Process>(command(std::move(arguments)), options);
  }

  TempFolder home;
  ProcessOptions options{.environment = {{"XDG_STATE_HOME", home.path()}, {"LOGNAME", "ada"}}};

 private:
  static Command command(Command arguments) {
    arguments.insert(arguments.begin(), built_program("connectn"));
    return arguments;
  }
};

/// The invite that a creator was shown.
inline std::string invite_from(Process& creator) { return creator.rest_of_line("connectn join "); }

}  // namespace connectn::test
