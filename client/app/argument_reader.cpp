#include "client/app/argument_reader.hpp"

#include <array>
#include <utility>

#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

/// In the order of `RuleConflict::Rule`.
constexpr auto rule_flags = std::to_array<std::string_view>({"from", "days", "rated"});

}  // namespace

using proto::Bounds;

void ArgumentReader::refuse(std::string_view argument, std::string message) {
  if (!fault_) fault_ = {argument, std::move(message)};
}

int ArgumentReader::number(std::string_view argument, std::string_view text, int most) {
  return take(argument, parse_count(text, most));
}

proto::Server ArgumentReader::server() {
  proto::Server server =
      take("subject", proto::parse_server(typed_.subject.value_or(typed_.usual_server)));
  server.ca_file = typed_.ca_file;
  return server;
}

proto::Invite ArgumentReader::invite(proto::InviteTo kind) {
  proto::Invite invite = take("subject", proto::parse_invite(subject(), typed_.usual_server, kind));
  invite.server.ca_file = typed_.ca_file;
  return invite;
}

std::optional<std::string> ArgumentReader::name() {
  if (!typed_.name) return std::nullopt;
  const std::string name = take("name", parse_name(*typed_.name));
  return proto::has_visible_character(name) ? std::optional(name) : std::nullopt;
}

Shape ArgumentReader::shape() {
  return {number("rows", typed_.rows, Bounds::side), number("cols", typed_.cols, Bounds::side),
          number("n", typed_.n, Bounds::n)};
}

Settings ArgumentReader::settings() {
  Settings settings{shape(),
                    take("clock", parse_clock(typed_.clock.value_or("none"))),
                    {.rated = typed_.rated, .swap = typed_.swap}};
  if (typed_.days) settings.rules.days = number("days", *typed_.days, Bounds::days);
  if (fault_) return settings;
  settings.rules.opening = take("from", parse_moves(typed_.opening.value_or(""), settings.shape));
  if (auto conflict = conflict_in(settings, typed_.bot.has_value())) {
    refuse(rule_flags[std::to_underlying(conflict->rule)], std::move(conflict->message));
  }
  return settings;
}

ListFormat ArgumentReader::format() {
  if (typed_.json && typed_.csv) refuse("csv", "Choose one of --json and --csv.");
  if (typed_.json) return ListFormat::json;
  return typed_.csv ? ListFormat::csv : ListFormat::text;
}

}  // namespace connectn::client
