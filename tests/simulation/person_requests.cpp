#include <fmt/format.h>

#include "tests/simulation/person.hpp"

namespace connectn::test {

using namespace std::chrono_literals;

std::string Person::name_of(int number) { return fmt::format("Zoë {}", number); }

proto::Request Person::sensible_request() {
  if (paired_) return *std::exchange(paired_, {});
  if (!challenged_in_.empty() && luck_.one_in(2)) return request_about_ladder();
  const bool is_free = !state_ || !seat_ || state_->result;
  if (likes_tournaments_ && (is_free || luck_.one_in(40))) return request_about_tournaments();
  const bool done_here = state_ && (!seat_ || state_->result) && luck_.one_in(4);
  if (state_ && seat_ && !done_here) return request_in_game(*state_);
  if (luck_.one_in(likes_ratings_ ? 3 : 20)) return request_about_ladder();
  if (luck_.one_in(8)) return request_about_players();
  switch (luck_.between(0, 7)) {
    case 0:
    case 1: return some_create();
    case 2:
    case 3: return proto::request::Match{some_settings()};
    case 4: return proto::request::Watch{some_room()};
    case 5: return proto::request::Record{some_room(), luck_.between(1, 2)};
    default: return some_join();
  }
}

proto::Request Person::request_in_game(const proto::State& state) {
  namespace request = proto::request;
  const request::Revision revision = luck_.one_in(4) ? request::Revision() : state.revision;
  if (state.offer && state.offer->by != seat_ && !luck_.one_in(3)) {
    if (luck_.one_in(3)) return request::Decline{*state.offer->what, revision};
    return request::Accept{*state.offer->what, revision};
  }
  if (state.result) return request::Offer{OfferKind::rematch, revision};
  if (state.status == Status::waiting) {
    return luck_.one_in(8) ? proto::Request(request::Leave{}) : request::Chat{"anyone?"};
  }
  if (state.players[other(*seat_)]->claim_in && luck_.one_in(3)) return request::Claim{revision};
  if (state.ply < 2 && luck_.one_in(30)) return request::Abort{revision};
  if (state.swap == SwapState::open && luck_.one_in(2)) return request::Swap{revision};
  if (state.rated && luck_.one_in(5)) return request::Resign{revision};
  if (state.in_tournament && luck_.one_in(12))
    return request::Resign{revision, ForfeitCause::crash};
  if (luck_.one_in(8)) return request::Offer{static_cast<OfferKind>(luck_.between(0, 1)), revision};
  if (state.turn != seat_ && own_list_ && luck_.one_in(4)) return own_list_->asked;
  if (state.days && luck_.one_in(5)) return request::Leave{};
  if (state.turn != seat_ && !luck_.one_in(4)) return request::Ping{};
  return request::Move{luck_.between(0, state.shape.cols - 1), revision};
}

proto::Request Person::any_request() {
  namespace request = proto::request;
  switch (luck_.between(0, 7)) {
    case 0: return some_create();
    case 1: return some_join();
    case 2: return request::Record{some_room()};
    case 3: return request::Move{luck_.between(-1, 5)};
    default: return luck_.among(proto::example_requests());
  }
}

proto::Request Person::request_about_players() {
  namespace request = proto::request;
  const std::string somebody = name_of(luck_.between(1, 7));
  switch (luck_.between(0, 7)) {
    case 0: return request::Profile{somebody};
    case 1: return request::Games{.player = somebody, .limit = 2};
    case 2: return request::Games{};
    case 3: return request::Mine{};
    case 4: return request::Login{.password = "guess"};
    case 5: return request::Login{own_token()};
    case 6: return request::Takeover{last_handover_code_};
    default: return request::Leaderboard{};
  }
}

proto::request::Create Person::some_create() {
  return {.settings = some_settings(),
          .name = fmt::format(R"(Zoë "{}\)", number_),
          .is_public = luck_.one_in(2),
          .first = static_cast<proto::FirstMover>(luck_.between(0, 2)),
          .bot = luck_.one_in(4) ? std::optional(luck_.between(1, 5)) : std::nullopt};
}

proto::request::Join Person::some_join() {
  proto::request::Join join{.room = some_room()};
  if (luck_.one_in(2)) join.token = own_token();
  return join;
}

std::string Person::own_token() {
  std::string token = fmt::format("{:016x}{:016x}", number_, requests_sent_);
  oracle_.grant_token(token, number_);
  return token;
}

Settings Person::some_settings() {
  static const std::array<Settings, 3> popular{
      {{{3, 3, 3}}, {{2, 4, 3}, TimeControl{3s, 250ms}}, {{4, 4, 3}, TimeControl{20s}}}};
  static const std::array<Settings, 4> serious{
      {{.clock = TimeControl{3s}, .rules = {.rated = true, .swap = true}},
       {.rules = {.rated = true, .swap = true, .days = 1}},
       {.shape = {3, 3, 3}, .rules = {.swap = true}},
       {.shape = {3, 4, 3}, .rules = {.opening = {1, 1, 2}, .days = 2}}}};
  if (likes_ratings_ && !luck_.one_in(3)) return serious.at(luck_.one_in(3) ? 1 : 0);
  if (luck_.one_in(5)) return luck_.among(serious);
  if (!luck_.one_in(4)) return luck_.among(popular);
  return {{luck_.between(1, 4), luck_.between(1, 5), luck_.between(1, 5)}};
}

std::string Person::some_room() {
  const auto& rooms = oracle_.rooms();
  if (rooms.empty() || luck_.one_in(10)) return "ZZZZZZ";
  return luck_.one_in(2) ? rooms.back() : luck_.among(rooms);
}

}  // namespace connectn::test
