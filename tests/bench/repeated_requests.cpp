#include "tests/bench/repeated_requests.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "tests/bench/subject.hpp"
#include "tests/bench/table.hpp"

namespace connectn::bench {

Clients connect_many(const Subject& subject, int count) {
  Clients clients;
  for (int i = 0; i < count; ++i) clients.push_back(connect_to(subject));
  return clients;
}

void ask_all(Clients& clients, const proto::Request& request,
             std::initializer_list<std::string_view> types) {
  const std::string line = proto::encode_request(request);
  for (auto& client : clients) client.send_bytes(line);
  for (auto& client : clients) {
    for (const std::string_view type : types) {
      const std::string reply = client.read_line();
      if (!reply.starts_with(fmt::format(R"({{"type":"{}")", type))) {
        throw std::runtime_error(fmt::format("{}was answered with\n{}", line, reply));
      }
    }
  }
}

Contender repeating(std::string name, const Subject& subject, std::function<void()> operation) {
  return {std::move(name), &subject, [operation = std::move(operation)](Seconds slice) {
            Work work;
            for (const auto end = Clock::now() + slice; Clock::now() < end; ++work.operations) {
              const auto start = Clock::now();
              operation();
              work.latencies.emplace_back(Clock::now() - start);
            }
            return work;
          }};
}

void compare_calls(std::string_view label, const Contender& few, const Contender& many,
                   Seconds duration) {
  const auto figures = compare({few, many}, duration);
  print_figures(figures, "call");
  print_ratio(fmt::format("CPU for {}, {} against {}", label, many.name, few.name),
              ratio(figures[1].cpu_us, figures[0].cpu_us));
}

}  // namespace connectn::bench
