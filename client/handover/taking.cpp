#include "client/handover/taking.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <tuple>
#include "client/link/trust.hpp"
#include "client/players/player_lists.hpp"
#include "client/tournament/organizer.hpp"
#include "client/tournament/tournament_entry.hpp"

namespace connectn::client {
namespace {

/// Why nothing can be saved in that folder, if that is so.
std::optional<std::string> fault_in_saving(const std::filesystem::path& folder) {
  const std::filesystem::path trial = folder / "trial";
  const auto written = FileLock::write(trial, "Only a test of whether files can be saved here.\n");
  if (!written) return written.error();
  std::error_code ignored;
  std::filesystem::remove(trial, ignored);
  return std::nullopt;
}

}  // namespace

void TakeoverAttempt::link_ready() {
  const Contact& contact = link().contact();
  // An impostor could take the code to the real server.
  if (contact.is_suspect()) return fail(withheld_text(contact, "the handover's code"));
  if (const auto fault = fault_in_saving(services_.seats.folder().parent_path())) {
    return fail(*fault + " Nothing was taken, so the link still works.");
  }
  if (const auto& player = link().login().player) {
    earlier_player_ = player->name;
  } else if (const auto kept = key_kept_from(services_.credentials.keys(), contact)) {
    earlier_player_ = kept->name;
  }
  ask(proto::request::Takeover{code_}, [this](const proto::Message& reply) { received(reply); });
}

void TakeoverAttempt::link_failed(const ServerError& error) {
  if (!taken_) return Conversation::link_failed(error);
  add_fault(error.message + " The key is saved, but the server has not confirmed it.");
  finish_with_next_steps();
}

void TakeoverAttempt::received(const proto::Message& reply) {
  const auto* takeover = std::get_if<proto::Takeover>(&reply);
  if (takeover == nullptr) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error == nullptr || error->code != proto::ErrorCode::bad_token)
      return fail_because_of(reply);
    return fail(
        "That handover is not there: it works only once, within 10 minutes. The other device still "
        "has everything, so make a new one there.");
  }
  const Belongings belongings = read_handover_text(takeover->text);
  if (belongings.is_empty()) {
    return fail(
        "That handover has nothing that this connectn understands. The other device still has "
        "everything.");
  }
  taken_ = Taken{link().address(), belongings, "This device now has " + describe(belongings) + '.'};
  if (belongings.player) save_key();
  save_tokens(services_.seats, belongings.seats);
  save_tokens(organizer_store(services_.seats), belongings.organizer);
  save_tokens(entry_store(services_.seats), belongings.entries);
  if (!belongings.player) return finish_with_next_steps();
  ask(proto::request::Login{key_.key}, [this](const proto::Message& it) { key_answered(it); });
}

void TakeoverAttempt::save_tokens(const SeatStore& store,
                                  const std::vector<Belongings::Token>& tokens) {
  const auto& player = taken_->belongings.player;
  for (const Belongings::Token& it : tokens) {
    SeatSearch search = store.take(it.code, "", [&](const SavedSeat& saved) {
      return saved.token == it.token && may_belong_to(saved.server_id, *link().server_id());
    });
    if (search.in_use) continue;
    HeldSeat held = search.seat ? *std::move(search.seat)
                                : store.add({.invite = {link().address(), it.code},
                                             .token = it.token,
                                             .name = it.name,
                                             .side = it.seat,
                                             .registered = player && player->name == it.name});
    held.seat().finished = held.seat().unknown_to_server = false;
    link().note_sent(held.seat());
    if (const auto saved = held.save(); !saved) {
      add_fault(fmt::format("{} The token for {} is {}.", saved.error(), it.code, it.token));
    }
  }
}

void TakeoverAttempt::save_key() {
  const KeyStore& keys = services_.credentials.keys();
  const std::string& name = taken_->belongings.player->name;
  const std::string& key = taken_->belongings.player->key;
  const std::vector<SavedKey> saved_keys = keys.keys_at(link().address());
  const auto known = std::ranges::find_if(saved_keys, [&](const SavedKey& it) {
    return it.key == key && may_belong_to(it.server_id, *link().server_id());
  });
  SavedKey before{.server = link().address(), .name = name, .key = key, .pending = true};
  // The latest key is the one in use, so this one waits behind the others until the user chooses.
  if (!earlier_player_) before.saved_at = milliseconds_since_1970();
  if (known != saved_keys.end()) before = *known;
  key_ = sent_to(before, link().contact());
  if (const auto saved = keys.replace(before, key_); !saved) {
    add_fault(fmt::format("{} Keep this key, for `connectn login`:\n    {}", saved.error(), key));
  }
}

void TakeoverAttempt::key_answered(const proto::Message& reply) {
  const auto* profile = std::get_if<proto::Profile>(&reply);
  if (profile == nullptr) {
    add_fault("The key is saved, but the server has refused it: " + refusal_message(reply));
    return finish_with_next_steps();
  }
  const std::string& name = profile->player.name;
  const std::string server = link().address().text();
  const bool is_change = earlier_player_ && earlier_player_ != name;
  key_.name = name;
  key_.pending = false;
  if (!is_change) key_.saved_at = milliseconds_since_1970();
  // If this fails, the key is saved as it came, or the user has been shown it.
  std::ignore = services_.credentials.keys().save(key_);
  if (is_change) {
    taken_->player_change = {fmt::format("You are {} on {}. Play there as {} from now on?",
                                         *earlier_player_, server, name),
                             {.server = link().address(), .key = key_.key},
                             fmt::format("You are still {0}. The key of {1} is saved too, and will "
                                         "be used after `connectn logout {2}`.",
                                         *earlier_player_, name, server)};
  } else {
    add_line(fmt::format("You are {} on {}: {}.", name, server, standing_text(profile->player)));
  }
  finish_with_next_steps();
}

void TakeoverAttempt::add_line(const std::string& line) { taken_->text += '\n' + line; }

void TakeoverAttempt::add_fault(const std::string& line) {
  add_line(line);
  taken_->has_fault = true;
}

void TakeoverAttempt::finish_with_next_steps() {
  add_line(encryption_sentence(taken_->server));
  const Belongings& belongings = taken_->belongings;
  const auto suggest = [&](const std::vector<Belongings::Token>& tokens, std::string_view command) {
    for (const Belongings::Token& it : tokens) {
      add_line(fmt::format("    connectn {} {}", command,
                           proto::Invite{taken_->server, it.code}.text()));
    }
  };
  add_line("To go on:");
  suggest(belongings.seats, "resume");
  suggest(belongings.entries, "tournament enter");
  suggest(belongings.organizer, "tournament start");
  if (belongings.player) add_line("    connectn games");
  finish(*taken_);
}

}  // namespace connectn::client
