#include "client/engines/engine_games.hpp"

#include <filesystem>
#include <sstream>

#include "client/engines/engine_entrant.hpp"
#include "client/engines/engine_player.hpp"
#include "client/engines/engine_trial.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/system/process.hpp"
#include "client/room/remote_session.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

Attempt play_one_game(Scheduler& scheduler, Console& console, Engine& engine, Millis move_time,
                      GameSession& session) {
  const SessionView& view = session.view();
  PlainGame commentary(scheduler, session, console, {.stay = PlainGame::Stay::watching_engine});
  EnginePlayer player(scheduler, session, engine, move_time,
                      [&](const std::string& report) { console.complain(report); });
  do {
    player.step();
    if (commentary.step()) return commentary.result();
  } while (console.wait_without_reading());
  if (view.invite && view.seat && !view.is(Status::over)) {
    console.say("The seat is kept. To return, give --engine to: connectn join " +
                view.invite->text());
  }
  return exit_failure;
}

}  // namespace

std::string engine_label(const EngineSpec& engine) {
  constexpr int longest_label = 20;
  // The last word that names a file is the script, or an adapter's agent.
  std::istringstream words(engine.command);
  const bool is_script = engine.command.contains(';');
  std::string label;
  std::error_code unreadable;
  for (std::string word; words >> word;) {
    std::erase_if(word, [](char c) { return c == '"' || c == '\''; });
    if ((label.empty() && !is_script) || std::filesystem::is_regular_file(word, unreadable))
      label = std::filesystem::path(word).filename();
  }
  label = proto::clean_text(label, longest_label);
  return proto::has_visible_character(label) ? label : "engine";
}

int play_unattended(const Services& services, Console& console, Engine& engine,
                    const PlayWithEngine& command) {
  const Millis move_time = command.engine.move_time;
  const auto on_server = [&](const Entry& entry) -> Attempt {
    RemoteSession session(services, entry);
    return play_one_game(services.scheduler, console, engine, move_time, session);
  };
  const auto here = [&](const LocalGame& game) {
    LocalSession session(services.scheduler, game);
    return play_one_game(services.scheduler, console, engine, move_time, session);
  };
  const auto in_tournament = [&](const VisitTournament& visit) -> Attempt {
    if (!passes_trial(services, console, engine, visit.invite)) return exit_failure;
    return EngineEntrant(services, visit, console, engine).play();
  };
  return run_asking_for_password(services.credentials, console, [&] {
    return std::visit(Overloaded{on_server, here, in_tournament}, command.where);
  });
}

}  // namespace connectn::client
