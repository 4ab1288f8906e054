#include "client/app/warnings.hpp"

#include <fmt/format.h>
#include <type_traits>

#include "client/menu/typed_values.hpp"
#include "client/saved/profile.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

template <typename Kind>
const Kind* activity_in(const Command& command) {
  if constexpr (std::is_constructible_v<decltype(PlayWithEngine::where), const Kind&>) {
    if (const auto* play = std::get_if<PlayWithEngine>(&command))
      return std::get_if<Kind>(&play->where);
  }
  return std::get_if<Kind>(std::get_if<Activity>(&command));
}

template <typename Kind>
const Kind* request_in(const Command& command) {
  const auto* entry = activity_in<Entry>(command);
  return entry != nullptr ? std::get_if<Kind>(&entry->request) : nullptr;
}

template <typename... Kinds>
bool is_activity(const Command& command) {
  return ((activity_in<Kinds>(command) != nullptr) || ...);
}

/// The menu, `resume` and the commands about oneself find their server later.
bool may_use_tls(const Command& command) {
  if (const auto* games = activity_in<ListGames>(command))
    return !games->server || games->server->tls;
  if (const auto* board = activity_in<ShowLeaderboard>(command)) return board->server.tls;
  if (const auto* sign_in = activity_in<SignIn>(command)) return sign_in->server.tls;
  if (std::holds_alternative<KeyCommand>(command) ||
      std::holds_alternative<TournamentCommand>(command) || is_activity<VisitTournament>(command))
    return true;
  if (is_activity<OpenMenu>(command) || request_in<proto::request::Resume>(command) != nullptr)
    return true;
  if (const auto* entry = activity_in<Entry>(command)) return entry->server.tls;
  if (const auto* list = activity_in<ListRooms>(command)) return list->server.tls;
  if (const auto* replay = activity_in<Replay>(command)) return replay->invite.server.tls;
  const auto* analysis = std::get_if<AnalyzeGame>(&command);
  return analysis != nullptr && analysis->source.invite.server.tls;
}

bool waits_for_turns(const Command& command) {
  if (const auto* local = activity_in<LocalGame>(command))
    return local->bot || std::holds_alternative<PlayWithEngine>(command);
  if (const auto* visit = activity_in<VisitTournament>(command)) return visit->entrant.has_value();
  return is_activity<OpenMenu, Entry>(command) &&
         request_in<proto::request::Watch>(command) == nullptr;
}

bool has_clock(const Command& command) {
  const auto* local = activity_in<LocalGame>(command);
  const auto* create = request_in<proto::request::Create>(command);
  const auto* match = request_in<proto::request::Match>(command);
  return (local != nullptr && local->settings.clock) ||
         (create != nullptr && create->settings.clock) ||
         (match != nullptr && match->settings.clock) || is_activity<VisitTournament>(command);
}

}  // namespace

std::vector<std::string> invisible_names(const Arguments& arguments) {
  std::vector<std::string> warnings;
  const auto check = [&](std::string_view flag, const std::optional<std::string>& name,
                         const std::string& stand_in) {
    if (!name || !parse_name(*name) || proto::has_visible_character(*name)) return;
    warnings.push_back(fmt::format("{}: {}", flag, invisible_name_text(stand_in)));
  };
  check("--name", arguments.name, "the default");
  check("--name2", arguments.second_name, numbered_name(Seat::o));
  return warnings;
}

std::vector<std::string> unused_flags(const Command& command, const std::set<std::string>& given) {
  std::vector<std::string> warnings;
  const auto unused_if = [&](bool unused, const std::string& flag, std::string_view why) {
    if (unused && given.contains(flag))
      warnings.push_back(fmt::format("{} has no effect, as {}.", flag, why));
  };
  const auto* play = std::get_if<PlayWithEngine>(&command);
  const bool is_unattended = play != nullptr && !play->plays_person_here();
  const bool has_screen =
      !is_unattended &&
      is_activity<OpenMenu, Entry, LocalGame, Replay, ReplayPosition, VisitTournament>(command);
  const bool has_turns = !is_unattended && waits_for_turns(command);
  unused_if(play == nullptr && !std::holds_alternative<DuelSettings>(command), "--move-time",
            "there is no --engine");
  unused_if(play != nullptr && has_clock(command), "--move-time", "the engine plays on the clock");
  unused_if(!has_screen, "--plain", "this command always prints lines of text");
  unused_if(!has_screen || given.contains("--plain"), "--theme", "lines of text have no colours");
  unused_if(!has_turns, "--bell", "you never wait for your turn here");
  unused_if(!may_use_tls(command), "--ca", "it is for a server written with tls:// or https://");
  for (const char* flag : {"--rows", "--cols", "--n"}) {
    unused_if(std::holds_alternative<AnalyzeGame>(command) || is_activity<Replay>(command), flag,
              "the game has its own board");
  }
  return warnings;
}

}  // namespace connectn::client
