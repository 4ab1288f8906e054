#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

struct TournamentEnterCommand final : Command {
  proto::Invite invite;
  std::optional<std::string> name;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    add_invite(parser, invite, proto::InviteTo::tournament);
    add_name(parser, name);
    add_engine(parser, engine);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    // A tournament's link may be posted anywhere, so the login name is not the default here.
    const std::string saved_name = runner.preferences().saved_name().value_or("");
    Entrant entrant{
        .name = name.value_or(engine ? engine_entrant_name(saved_name, *engine) : saved_name),
        .name_is_chosen = name.has_value()};
    if (!engine) return runner.show(VisitTournament{invite, entrant}, flags);
    entrant.engine = engine->command;
    return runner.play({*engine, VisitTournament{invite, entrant}}, flags);
  }

 private:
  /// Such as "Ada (bot.py)". The name has both parts because a class has many engines called
  /// bot.py, and one person may enter several engines.
  static std::string engine_entrant_name(const std::string& owner, const EngineSpec& engine) {
    if (owner.empty()) return engine_label(engine);
    const std::string label = " (" + engine_label(engine) + ')';
    return proto::clean_text(owner, proto::Bounds::name_length - proto::count_code_points(label)) +
           label;
  }
};

}  // namespace connectn::client
