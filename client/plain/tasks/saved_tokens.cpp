#include "client/plain/tasks/saved_tokens.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "client/plain/tasks/waiting.hpp"
#include "client/tournament/organizer.hpp"
#include "client/tournament/tournament_entry.hpp"

namespace connectn::client {
namespace {

using FoundToken = std::expected<HeldSeat, std::string>;

/// The saved token that a search found, or why there is none. That reason is `otherwise`, unless a
/// file is damaged or the token is another server's.
FoundToken token_in(SeatSearch search, const std::string& what, const std::string& otherwise) {
  if (search.seat) return *std::move(search.seat);
  if (!search.faults.empty()) return std::unexpected(search.faults.front().message);
  if (search.hidden && !search.in_use)
    return std::unexpected(other_server_text(what, search.hidden->invite.server));
  return std::unexpected(otherwise);
}

/// Sends requests that carry a saved token, but only to the server that the token belongs to. A
/// result without standings means that the token belongs to another server.
class TokenQuery final : public Conversation<std::optional<proto::Standings>> {
 public:
  /// Sends the requests that come before the last one, and returns the last.
  using Sender = std::function<proto::Request(TokenQuery&, const SavedSeat&)>;

  TokenQuery(const Services& services, const proto::Server& server, const SavedSeat& saved,
             const Sender& send, LogInAs log_in_as)
      : Conversation(services, server, log_in_as), saved_(saved), send_(send) {}

 private:
  void link_ready() override {
    if (!link().contact().may_get(saved_)) return finish(std::nullopt);
    expect<proto::Standings>(send_(*this, saved_), [this](const auto& it) { finish(it); });
  }

  const SavedSeat& saved_;
  const Sender& send_;
};

/// Uses the token that `find` picks from `store`, and picks again if that token is another
/// server's.
Answer<proto::Standings> ask_with_token(const Services& services, Console& console, SeatStore store,
                                        const proto::Server& asked,
                                        const std::function<FoundToken(const SeatStore&)>& find,
                                        const TokenQuery::Sender& send, LogInAs log_in_as) {
  for (;;) {
    FoundToken held = find(store);
    if (!held) return std::unexpected(ServerError{held.error()});
    SavedSeat& saved = held->seat();
    const proto::Server server = with_certificates(*route_to(saved, asked), asked.ca_file);
    const TokenQuery query(services, server, saved, send, log_in_as);
    const auto answer = await_answer(console, query);
    if (!answer) return std::unexpected(answer.error());

    if (*answer) {
      const SavedSeat before = saved;
      query.link().note_sent(saved);
      if (const auto& you = (*answer)->you; you && !saved.registered) saved.name = you->name;
      // If the file cannot be written, the token still works as it did.
      if (saved != before) std::ignore = held->save();
      return **answer;
    }
    store.hide_other_servers(query.link().contact());
  }
}

FoundToken entry_for(const SeatStore& entries, const EntryErrand& wanted) {
  const proto::Invite& invite = wanted.invite;
  int matches = 0;
  SeatSearch search = entries.take(invite.room, "", [&](const SavedSeat& saved) {
    const bool fits =
        route_to(saved, invite.server) && saved.name == wanted.name.value_or(saved.name);
    matches += fits ? 1 : 0;
    return fits;
  });
  if (search.seat && !wanted.name && matches > 1) {
    return std::unexpected("Several entries are saved here. Choose one with --name.");
  }
  const std::string otherwise = search.in_use
                                    ? "That entry is in use. First end the connectn that plays it."
                                    : "No matching tournament entry is saved on this device.";
  return token_in(std::move(search), "Your entry in " + invite.room, otherwise);
}

}  // namespace

Answer<proto::Standings> ask_as_organizer(const Services& services, Console& console,
                                          const proto::Invite& invite,
                                          const OrganizerRequest& request) {
  const auto find = [&](const SeatStore& store) {
    SeatSearch search = store.take_in_room(invite, "");
    const std::string otherwise =
        search.in_use ? "Another connectn is acting as that tournament's organizer just now."
                      : fmt::format(
                            "Only its organizer can do that, and {} was not organized here. Check "
                            "the server's address and the code. To move a tournament from another "
                            "machine, run `connectn handover` there.",
                            invite.text());
    return token_in(std::move(search), "Your tournament " + invite.room, otherwise);
  };
  const auto send = [&](TokenQuery& /*query*/, const SavedSeat& saved) {
    return request(saved.token);
  };
  return ask_with_token(services, console, organizer_store(services.seats), invite.server, find,
                        send, LogInAs::saved_player);
}

Answer<proto::Standings> ask_as_entrant(const Services& services, Console& console,
                                        const EntryErrand& errand) {
  const auto send = [&](TokenQuery& query, const SavedSeat& entry) {
    query.expect<proto::Entered>(
        proto::request::Enter{errand.invite.room, errand.new_name, entry.token},
        [](const proto::Entered& /*entered*/) {});
    return errand.request;
  };
  return ask_with_token(
      services, console, entry_store(services.seats), errand.invite.server,
      [&](const SeatStore& entries) { return entry_for(entries, errand); }, send, LogInAs::guest);
}

}  // namespace connectn::client
