#include <fmt/format.h>

#include <stdexcept>

#include "tests/bench/comparison.hpp"
#include "tests/bench/scenarios.hpp"
#include "tests/bench/subject.hpp"
#include "tests/bench/table.hpp"

namespace connectn::bench {
namespace {

using Clients = std::vector<test::LineClient>;

constexpr int listed_rooms = static_cast<int>(proto::Bounds::listed_rooms);

Clients connect_many(const Subject& subject, int count) {
  Clients clients;
  for (int i = 0; i < count; ++i) clients.push_back(connect_to(subject));
  return clients;
}

/// Everybody sends the request, and must get lines of these types in return.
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

Clients open_public_rooms(const Subject& subject, int count, Shape shape) {
  Clients creators = connect_many(subject, count);
  ask_all(creators, proto::request::Create{.settings = {shape}, .is_public = true},
          {"joined", "state"});
  return creators;
}

/// A server with a full page of rooms to list, whose creators wait on a board that nobody asks
/// for. All its other rooms are public, of the kind that `match` asks for, and left by their
/// creators: the ones that both requests must pass over.
class CrowdedServer {
 public:
  CrowdedServer(const Setup& setup, int open_rooms)
      : name_(fmt::format("{} rooms", open_rooms)), subject_(setup) {
    constexpr int at_once = 500;
    for (int left = open_rooms - listed_rooms; left > 0; left -= at_once) {
      open_public_rooms(subject_, std::min(left, at_once), {});
    }
    waiting_ = open_public_rooms(subject_, listed_rooms, {.n = 5});
    asker_ = connect_many(subject_, 1);
  }

  Contender listing() {
    return repeating([this] { ask_all(asker_, proto::request::List{}, {"rooms"}); });
  }

  /// Nobody is found, so `match` makes a room, and `leave` closes it again.
  Contender matching() {
    return repeating([this] {
      ask_all(asker_, proto::request::Match{}, {"joined", "state"});
      ask_all(asker_, proto::request::Leave{}, {"left"});
    });
  }

 private:
  Contender repeating(const std::function<void()>& operation) {
    return {name_, &subject_, [operation](Seconds slice) {
              Work work;
              for (const auto end = Clock::now() + slice; Clock::now() < end; ++work.operations) {
                const auto start = Clock::now();
                operation();
                work.latencies.emplace_back(Clock::now() - start);
              }
              return work;
            }};
  }

  std::string name_;
  Subject subject_;
  Clients waiting_;
  Clients asker_;
};

}  // namespace

void measure_rooms(const Setup& setup, int open_rooms) {
  Setup unlimited = setup;
  unlimited.server_flags.emplace_back("--max-rooms=0");
  CrowdedServer few(unlimited, listed_rooms);
  CrowdedServer many(unlimited, open_rooms);
  const auto report = [&](std::string_view request, const std::vector<Contender>& contenders) {
    const auto figures = compare(contenders, setup.duration / 2);
    print_figures(figures, "call");
    print_ratio(fmt::format("CPU for {}, {} rooms against {}", request, open_rooms, listed_rooms),
                ratio(figures[1].cpu_us, figures[0].cpu_us));
  };
  report("list", {few.listing(), many.listing()});
  report("match and leave", {few.matching(), many.matching()});
}

}  // namespace connectn::bench
