#include "server/settings/admin_command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <limits>

#include "proto/address/invite.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "server/net/listener.hpp"
#include "server/settings/settings.hpp"

namespace connectn::server {
namespace {

using Words = std::vector<std::string>;

std::string as_written(const std::string& text) { return text; }

/// Takes an invite or a link too, as `connectn profile` and the page show those in place of codes.
std::string room_code_from(const std::string& text) {
  const auto invite = proto::parse_invite(text);
  return invite ? invite->room : proto::ascii_upper(text);
}

std::string player_from(const std::string& text) {
  return text.starts_with('@') ? text : "@" + text;
}

std::string ban_target_from(const std::string& text) {
  if (text.starts_with('@')) return text;
  const std::size_t prefix_length = text.ends_with("/64") && text.contains(':') ? 3 : 0;
  error_code error;
  const auto address = asio::ip::make_address(text.substr(0, text.size() - prefix_length), error);
  if (!error) return limited_address(address);
  if (text.contains('/'))
    throw UsageError("A network cannot be banned. Give one address at a time.");
  throw UsageError(fmt::format(
      R"("{0}" is not one IP address. For a registered player write @{0}; `admin connections` shows a guest's address.)",
      text));
}

std::string sentence_from(const std::string& written) {
  std::string text(proto::trimmed(written));
  if (const auto fault = proto::text_fault(text, proto::Bounds::chat_length)) {
    throw UsageError(fmt::format("The text {}.", *fault));
  }
  return text;
}

std::string name_from(const std::string& written) {
  std::string name(proto::trimmed(written));
  if (const auto fault = proto::text_fault(name, proto::Bounds::name_length)) {
    throw UsageError(fmt::format("The name {}.", *fault));
  }
  return name;
}

std::optional<Millis> time_unit_called(std::string_view word) {
  using namespace std::chrono;
  struct Unit {
    std::array<std::string_view, 5> names;
    Millis length;
  };
  constexpr auto units = std::to_array<Unit>({{{"s", "sec", "secs", "second", "seconds"}, 1s},
                                              {{"m", "min", "mins", "minute", "minutes"}, 1min},
                                              {{"h", "hr", "hrs", "hour", "hours"}, 1h},
                                              {{"d", "day", "days"}, days(1)},
                                              {{"w", "week", "weeks"}, weeks(1)}});
  for (const Unit& unit : units) {
    if (!word.empty() && std::ranges::count(unit.names, word) > 0) return unit.length;
  }
  return std::nullopt;
}

Millis duration_from(const std::string& text) {
  const std::string lower = proto::ascii_lower(proto::trimmed(text));
  const std::size_t digits = std::min(lower.find_first_not_of("0123456789"), lower.size());
  const auto count = proto::parse_whole_number(lower.substr(0, digits), 1, 99'999);
  const auto unit = time_unit_called(proto::trimmed(lower.substr(digits)));
  if (count && unit) return *count * *unit;
  throw UsageError(
      fmt::format(R"(--for must be a time such as 30m, 12h, 7d or 2w, not "{}".)", text));
}

/// Declares the commands that go to the running server.
class CommandAdder {
 public:
  CommandAdder(CLI::App& admin, std::optional<AdminTask>& task) : admin_(admin), task_(task) {}

  CommandAdder& add(AdminCommand::Kind kind, const std::string& help) {
    last_ = admin_.add_subcommand(std::string(AdminCommand::names[std::to_underlying(kind)]), help);
    last_->preparse_callback([&task = task_, kind](std::size_t) { task = {AdminCommand{kind}}; });
    return *this;
  }

  /// Joins the remaining arguments into one, so that `ban @Ada Lovelace` needs no quotes.
  CommandAdder& takes(const std::string& name, std::string AdminCommand::* member,
                      std::string (*read)(const std::string&)) {
    const auto keep = [&task = task_, member, read](const Words& words) {
      command_of(task).*member =
          read(std::string(proto::trimmed(fmt::format("{}", fmt::join(words, " ")))));
    };
    last_->add_option_function<Words>(name, keep)->type_name("")->required();
    return *this;
  }

  /// Two names cannot be told apart once their words are joined, so each is one argument.
  void takes_two_names() {
    last_
        ->add_option_function<Words>(
            "NAMES",
            [&task = task_](const Words& names) {
              if (names.size() != 2) {
                throw UsageError(
                    R"(Give the old name and the new one. A name with a space needs quotes, as in: rename Ada "Ada Lovelace")");
              }
              command_of(task).subject = player_from(name_from(names[0]));
              command_of(task).text = name_from(names[1].substr(names[1].starts_with('@') ? 1 : 0));
            },
            "The old name, and then the new one")
        ->type_name("")
        ->required();
  }

  void has_game_number() {
    last_
        ->add_option_function<std::string>(
            "--game",
            [&task = task_](const std::string& number) {
              command_of(task).game =
                  proto::parse_whole_number(number, 1, std::numeric_limits<int>::max());
              if (!command_of(task).game) throw UsageError("--game must be a whole number from 1.");
            },
            "Which of the room's games, if it has had several")
        ->type_name("N");
  }

  void may_void_games() {
    last_->add_flag_callback(
        "--void", [&task = task_] { command_of(task).voids_games = true; },
        "Also make all of their rated games void");
  }

  CommandAdder& lists() {
    last_->add_flag_callback("--json", [&task = task_] { task->as_json = true; }, "Print JSON");
    return *this;
  }

  CommandAdder& has_reason() {
    last_->add_option_function<std::string>(
        "--why",
        [&task = task_](const std::string& why) { command_of(task).text = sentence_from(why); },
        "The reason that the players are shown");
    return *this;
  }

  void has_duration() {
    last_
        ->add_option_function<std::string>(
            "--for",
            [&task = task_](const std::string& time) {
              command_of(task).duration = duration_from(time);
            },
            "How long, such as 30m, 12h or 7d (default: until unban)")
        ->type_name("TIME");
  }

 private:
  static AdminCommand& command_of(std::optional<AdminTask>& task) {
    return std::get<AdminCommand>(task->what);
  }

  CLI::App& admin_;
  std::optional<AdminTask>& task_;
  CLI::App* last_ = nullptr;
};

}  // namespace

void add_admin_commands(CLI::App& app, std::optional<AdminTask>& task) {
  using enum AdminCommand::Kind;
  CLI::App& admin =
      *app.add_subcommand("admin", "Look after the server: its rooms, players, bans and backups");
  admin.footer("Give the server's own --db or --config, if it has one.");
  admin.fallthrough()->require_subcommand(0, 1)->callback([&task] {
    if (!task) throw UsageError("admin needs a command, such as status. See admin --help.");
  });
  constexpr auto subject = &AdminCommand::subject;
  CommandAdder commands(admin, task);
  commands.add(status, "Count the rooms and connections").lists();
  commands.add(rooms, "List the open rooms").lists();
  commands.add(connections, "List who is connected").lists();
  admin.add_subcommand("tournaments", "List the tournaments, finished ones too")
      ->preparse_callback([&task](std::size_t) { task = {AdminTask::ListTournaments{}}; })
      ->add_flag_callback("--json", [&task] { task->as_json = true; }, "Print JSON");
  commands.add(chat, "Show a room's latest chat").takes("CODE", subject, room_code_from).lists();
  commands.add(close, "Close a room with no result, or stop a tournament")
      .takes("CODE", subject, room_code_from)
      .has_reason();
  commands.add(kick, "End one connection").takes("CONNECTION", subject, as_written).has_reason();
  commands.add(ban, "Keep out an ADDRESS or a player, as @NAME")
      .takes("WHOM", subject, ban_target_from)
      .has_reason()
      .has_duration();
  commands.add(unban, "Let an ADDRESS or @NAME back in").takes("WHOM", subject, ban_target_from);
  commands.add(bans, "List the bans").lists();
  commands.add(say, "Send a notice to everybody who is connected")
      .takes("TEXT", &AdminCommand::text, sentence_from);
  commands.add(reset_key, "Give a player a new key").takes("NAME", subject, player_from);
  commands.add(remove_player, "Delete a player, and free the name")
      .takes("NAME", subject, player_from)
      .may_void_games();
  commands
      .add(AdminCommand::Kind::rename,
           "Give a player a new name, and keep their key, rating and games")
      .takes_two_names();
  commands.add(void_game, "Make a finished game void, and give its rating changes back")
      .takes("CODE", subject, room_code_from)
      .has_game_number();
  commands.add(new_season, "Save the leaderboard as the season NAME, and reset all ratings")
      .takes("NAME", &AdminCommand::text, name_from);
  commands.add(remove_tournament, "Delete a tournament and its standings")
      .takes("CODE", subject, room_code_from);

  admin.add_subcommand("backup", "Copy the database to a new FILE")
      ->add_option_function<std::string>(
          "FILE", [&task](const std::string& file) { task = {AdminTask::Backup{file}}; })
      ->type_name("")
      ->required();
  admin.add_subcommand("restore", "Replace the stopped server's database with the backup in FILE")
      ->add_option_function<std::string>(
          "FILE", [&task](const std::string& file) { task = {AdminTask::Restore{file}}; })
      ->type_name("")
      ->required();
  admin.add_subcommand("export", "Print every finished game, as a line of JSON")
      ->preparse_callback([&task](std::size_t) { task = {AdminTask::Export{}}; })
      ->add_flag("--json")
      ->description("Has no effect, as the export is always JSON");
}

}  // namespace connectn::server
