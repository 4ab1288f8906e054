#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "proto/messages/bounds.hpp"
#include "tests/bench/scenarios.hpp"
#include "tests/bench/subject.hpp"

namespace connectn::bench {
namespace {

/// The command line: flags that all scenarios share, and a command for each scenario.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "connectn-bench " CONNECTN_VERSION);
    app_.option_defaults()->always_capture_default();
    app_.fallthrough()->require_subcommand(0, 1);
    add_shared_flags();
    add_move_scenarios();
    add_other_scenarios();
  }

  int run(int argc, char** argv) {
    setup_.server_core = prepare_driver();
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
    if (app_.get_subcommands().empty()) measure_moves(setup_, workload_);
    return 0;
  }

 private:
  void add_shared_flags() {
    const CLI::Range side(1, 100);
    app_.add_option("--games", workload_.games, "Games at once")->check(CLI::Range(1, 25'000));
    app_.add_option("--spectators", workload_.spectators, "Spectators of each game")
        ->check(CLI::Range(0, 25'000));
    app_.add_option("--rows", workload_.shape.rows, "Rows of the board")->check(side);
    app_.add_option("--cols", workload_.shape.cols, "Columns of the board")->check(side);
    app_.add_option("--n", workload_.shape.n, "Pieces in a row that win")
        ->check(CLI::Range(1, proto::Bounds::n));
    app_.add_option_function<double>(
            "--think", [this](double ms) { workload_.think = Seconds(ms / 1e3); },
            "Milliseconds between the moves of a game (default 0)")
        ->check(CLI::Range(0.0, 60'000.0));
    app_.add_option_function<double>(
            "--seconds", [this](double seconds) { setup_.duration = Seconds(seconds); },
            "How long to measure (default 20; for soak, 600)")
        ->check(CLI::Range(0.01, 86'400.0));
    app_.add_flag_callback(
        "--plain", [this] { setup_.transport = Transport::plain; },
        "Play without the encryption that terminals use");
    app_.add_option("--server", setup_.server, "The server program")->check(CLI::ExistingFile);
    app_.add_option("--server-flag", setup_.server_flags,
                    "A flag for the server, as in --server-flag=--sync=normal")
        ->allow_extra_args(false)
        ->default_str("");
    app_.add_option("--folder", setup_.folder, "Where databases go; must be on a real disk")
        ->check(CLI::ExistingDirectory);
  }

  void add_move_scenarios() {
    app_.add_subcommand("moves", "CPU per move, latency and memory beside the relay (the default)")
        ->callback([this] { measure_moves(setup_, workload_); });
    app_.add_subcommand("memory", "Memory per player, from --games to --up-to games")
        ->callback([this] { measure_memory(setup_, workload_, beyond_games(memory_games_)); })
        ->add_option("--up-to", memory_games_, "The larger number of games");
    app_.add_subcommand("websocket", "CPU per move against plain TCP, and memory per player")
        ->callback([this] {
          measure_transport(setup_, Transport::websocket, workload_, beyond_games(memory_games_));
        })
        ->add_option("--up-to", memory_games_, "The larger number of games");
    app_.add_subcommand("tls", "The same for encrypted connections")
        ->callback([this] {
          measure_transport(setup_, Transport::encrypted, workload_, beyond_games(memory_games_));
        })
        ->add_option("--up-to", memory_games_, "The larger number of games");
    app_.add_subcommand("arena", "CPU per move in an arena, against --games ordinary games")
        ->callback([this] { measure_arena(setup_, workload_); });
    app_.add_subcommand("alerts", "CPU per move with every player on alerts, against none")
        ->callback([this] { measure_alerts(setup_, workload_, listeners_); })
        ->add_flag_callback(
            "--elsewhere", [this] { listeners_ = Players::on_alerts_elsewhere; },
            "Each player listens on a second connection");
    app_.add_subcommand("scale", "CPU per move at --up-to games against --games")
        ->callback([this] { measure_scale(setup_, workload_, beyond_games(scale_games_)); })
        ->add_option("--up-to", scale_games_, "The larger number of games");
    app_.add_subcommand("spectators", "One game with a hundredth, a tenth and all of --up-to")
        ->callback([this] { measure_spectators(setup_, workload_, most_spectators_); })
        ->add_option("--up-to", most_spectators_, "The most spectators")
        ->check(CLI::Range(10, 25'000));
  }

  void add_other_scenarios() {
    app_.add_subcommand("archive", "Start-up, moves and players' requests with a large archive")
        ->callback(
            [this] { measure_archive(setup_, workload_, archived_games_, archived_games_ / 10); })
        ->add_option("--up-to", archived_games_, "Archived games, with a player for every ten")
        ->check(CLI::Range(20, 100'000'000));
    app_.add_subcommand("rooms", "CPU for list and match with many open rooms against 100")
        ->callback([this] { measure_rooms(setup_, open_rooms_); })
        ->add_option("--up-to", open_rooms_, "Open rooms")
        ->check(CLI::Range(100, 1'000'000));
    app_.add_subcommand("empty-rooms", "The memory of a room with no move, of --rows and --cols")
        ->callback([this] { measure_empty_rooms(setup_, workload_); });
    app_.add_subcommand("round-robin", "The time that instant engines take over a round robin")
        ->callback([this] { measure_round_robin(setup_, engines_); })
        ->add_option("--engines", engines_, "How many")
        ->check(CLI::Range(2, 100));
    app_.add_subcommand("reconnect", "The time to seat players who all reconnect at once")
        ->callback([this] { measure_reconnecting(setup_, returning_players_); })
        ->add_option("--players", returning_players_, "How many")
        ->check(CLI::Range(2, 10'000));
    app_.add_subcommand("duel", "The CPU per move of connectn duel, over --games games")
        ->callback([this] { measure_duel(workload_); });
    app_.add_subcommand("soak", "Memory, descriptors and the WAL while clients come and go")
        ->callback([this] {
          if (app_.count("--seconds") == 0) setup_.duration = std::chrono::minutes(10);
          soak(setup_, workload_, new_rooms_);
        })
        ->add_option("--new-rooms", new_rooms_,
                     "Pairs a second that leave for good and make way for others. Their rooms stay "
                     "open for 10 minutes, so memory levels off only after that")
        ->check(CLI::Range(0.0, 100.0));
  }

  int beyond_games(int up_to) const {
    if (up_to <= workload_.games) throw CLI::ValidationError("--up-to must be more than --games");
    return up_to;
  }

  CLI::App app_{
      "Plays real games against a connectn-server of its own on loopback, checking every state, "
      "in turns with a bare Asio relay or a second server.",
      "connectn-bench"};
  Setup setup_{.server = test::built_program("connectn-server")};
  Workload workload_;
  Players listeners_ = Players::on_alerts;
  int memory_games_ = 4500;
  int scale_games_ = 4000;
  int most_spectators_ = 5000;
  int archived_games_ = 1'000'000;
  int open_rooms_ = 100'000;
  int engines_ = 30;
  int returning_players_ = 2000;
  double new_rooms_ = 0;
};

}  // namespace
}  // namespace connectn::bench

int main(int argc, char** argv) try {
  return connectn::bench::CommandLine().run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "connectn-bench: %s\n", error.what());
  return 1;
}
