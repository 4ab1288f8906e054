// Takes its input as what three people type in text mode, on a whole server. Each line begins
// with a byte that says who types it. A last byte of @ stands for the first person's room code,
// and a line of % for their resume line.

#include <array>
#include <cstdint>
#include <sstream>

#include "proto/messages/unicode.hpp"
#include "tests/fuzz/require.hpp"
#include "tests/server/fakes/fake_disk.hpp"
#include "tests/server/fakes/fake_system.hpp"
#include "tests/server/support/text_client.hpp"

namespace connectn::test {
namespace {

void check_printed(const std::string& printed, const std::string& input) {
  require(printed.empty() || printed.ends_with('\n'), "output is whole lines", printed);
  require(!printed.contains("cannot show") || input.contains("cannot show"),
          "every message can be shown", printed);
  require(!printed.contains('{') || input.contains('{'), "nothing speaks of JSON", printed);
  std::istringstream lines(printed);
  for (std::string line; std::getline(lines, line);) {
    require(proto::clean_text(line, static_cast<int>(line.size())) == line,
            "nothing can steer a terminal", line);
  }
}

void type_at_server(const std::string& input) {
  FakeSystem system;
  FakeDisk disk;
  const server::Limits limits;
  FakeServer server(limits, system, disk);
  std::array people{TextClient(server), TextClient(server), TextClient(server)};
  std::istringstream lines(input);
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) continue;
    TextClient& typist = people[static_cast<unsigned char>(line.front()) % people.size()];
    line.erase(0, 1);
    if (line == "%") line = people.front().resume_line();
    if (line.ends_with('@')) line.replace(line.size() - 1, 1, people.front().room());
    check_printed(typist.type(line), input);
    system.advance(std::chrono::seconds(1));
    for (TextClient& person : people) check_printed(person.news(), input);
  }
}

}  // namespace
}  // namespace connectn::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  connectn::test::type_at_server({reinterpret_cast<const char*>(data), size});
  return 0;
}
