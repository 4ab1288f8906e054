#include "tests/simulation/person.hpp"

#include <fmt/format.h>

#include "proto/messages/overloaded.hpp"

namespace connectn::test {

namespace request = proto::request;

void Person::act(FakeServer& server) {
  if (!wire_ || wire_->server_closed || wire_->server_finished) return connect(server);
  if (luck_.one_in(60)) return lose_link();
  if (wire_->client_finished || securing_ != Securing::no) return;
  if (luck_.one_in(30)) return misbehave(server);
  const proto::Request request = luck_.one_in(8) ? any_request() : sensible_request();
  ask(request);
  if (luck_.one_in(12)) ask(request);
}

void Person::connect(FakeServer& server) {
  lose_link();
  wire_ = server.connect(fmt::format("192.0.2.{}", number_ % 3));
  if (luck_.one_in(3)) wire_->packet_size = luck_.between(1, 40);
  slow_ = luck_.one_in(8);
  if (slow_) wire_->window = luck_.between(1, 600);
  luck_.one_in(2) ? ask_for_tls() : go_back_to_games();
}

void Person::ask_for_tls() {
  has_spoken_ = true;
  wire_->to_server += proto::encode_request(request::StartTls{});
  securing_ = luck_.one_in(10) ? Securing::tampered : Securing::asked;
  if (securing_ == Securing::asked) return;
  wire_->to_server += proto::encode_request(request::Ping{}, "planted");
  ++coverage_["tampered starttls"];
}

void Person::hear_while_securing(std::string_view line) {
  if (securing_ == Securing::shaking_hands) {
    require(line.starts_with(Wire::handshake) && line.substr(1).starts_with(R"({"type":"welcome")"),
            "no plain text follows tls_ready, and welcome comes again", line);
    securing_ = Securing::no;
    ++coverage_["starttls"];
    return go_back_to_games();
  }
  require(!line.contains("planted"), "what is sent behind starttls is not read", line);
  if (line != R"({"type":"tls_ready"})") return;
  require(securing_ == Securing::asked, "what is sent behind starttls ends the connection", line);
  securing_ = Securing::shaking_hands;
  wire_->to_server += Wire::handshake;
}

void Person::go_back_to_games() {
  log_in();
  if (likes_ratings_ && !luck_.one_in(3)) ask(some_alerts());
  if (likes_ratings_ && !luck_.one_in(4)) ask(request::Notify{true});
  if (luck_.one_in(10)) ask(request::Handover{own_token()});
  if (!last_handover_code_.empty() && luck_.one_in(4)) ask(request::Takeover{last_handover_code_});
  if (entry_ && !luck_.one_in(6)) ask(*entry_);
  if (!saved_seat_ || luck_.one_in(6)) return;
  if (luck_.one_in(2)) ask(request::Ping{.client = fmt::format("{:c>32}", number_)});
  request::Resume resume =
      key_ && luck_.one_in(3) ? request::Resume{saved_seat_->room} : *saved_seat_;
  resume.automatic = luck_.one_in(3);
  ask(resume);
}

void Person::log_in() {
  if (!luck_.one_in(20)) ask(request::Login{.password = password});
  if (!likes_ratings_ && !luck_.one_in(8)) return;
  if (key_ && luck_.one_in(2)) return ask(request::Login{key_});
  if (!key_ && !luck_.one_in(4)) key_ = own_token();
  ask(request::Register{name_of(number_), key_});
}

void Person::lose_link() {
  if (wire_) wire_->broken = true;
  wire_.reset();
  received_.clear();
  unanswered_.clear();
  securing_ = Securing::no;
  has_spoken_ = false;
  dismissed_ = false;
  state_.reset();
  seat_.reset();
  own_list_.reset();
}

void Person::ask(const proto::Request& request) {
  // As a first request, `starttls` is for `ask_for_tls` to send.
  if (!std::exchange(has_spoken_, true) && proto::is_one_of<request::StartTls>(request))
    return ask(request::Ping{});
  if (const auto* resume = std::get_if<request::Resume>(&request))
    oracle_.resumed_rooms.insert(resume->room);
  ++requests_sent_;
  const proto::RequestId id =
      luck_.one_in(4) ? proto::RequestId(fmt::format("\"{}", requests_sent_)) : requests_sent_;
  wire_->to_server += proto::encode_request(request, id);
  unanswered_.push_back({id, request});
}

void Person::misbehave(FakeServer& server) {
  switch (luck_.between(0, 7)) {
    case 0: wire_->to_server += std::string(proto::Bounds::request_bytes + 2, 'x'); break;
    case 1:
      ask(sensible_request());
      wire_->to_server.pop_back();
      break;
    case 2:
      for (int k = luck_.between(5, 30); k > 0; --k) ask(any_request());
      return;
    case 3:
      // The laptop's lid closes, and the server still thinks that the socket is alive.
      wire_.reset();
      return;
    case 4:
      // A second copy of the program takes the seat.
      if (saved_seat_) server.connect("192.0.2.9")->to_server = proto::encode_request(*saved_seat_);
      return;
    default:
      static constexpr std::array nonsense{"hello\n", "{\"type\":\"dance\"}\r\n", "[\xC3]\n",
                                           "\n{\"type\":\"move\"}\n"};
      wire_->to_server += luck_.among(nonsense);
      unanswered_.emplace_back();
      return;
  }
  wire_->client_finished = true;
}

bool Person::listen(bool even_if_slow) {
  if (!wire_ || wire_->to_client.empty()) return false;
  if (slow_ && !even_if_slow && !luck_.one_in(10)) return false;
  received_ += std::exchange(wire_->to_client, {});
  for (auto end = received_.find('\n'); end != std::string::npos; end = received_.find('\n')) {
    hear(received_.substr(0, end));
    received_.erase(0, end + 1);
  }
  return true;
}

void Person::hear(const std::string& line) {
  if (securing_ != Securing::no) return hear_while_securing(line);
  const auto heard = proto::decode_message(line);
  require(heard.has_value(), "every line follows the protocol", line);
  require(!dismissed_, "nothing follows the last words", line);
  oracle_.check_for_tokens(line, number_);
  match_reply(*heard, line);
  std::visit(
      Overloaded{[&](const proto::Joined& joined) {
                   seat_ = joined.seat;
                   state_.reset();
                   if (!joined.token) return;
                   oracle_.grant_token(*joined.token, number_);
                   saved_seat_ = {joined.room, joined.token};
                 },
                 [&](const proto::Profile& profile) {
                   if (!profile.key) return;
                   oracle_.grant_token(*profile.key, number_);
                   if (profile.player.name == name_of(number_)) key_ = profile.key;
                 },
                 [&](const proto::State& state) {
                   oracle_.observe(state, line);
                   require(!state_ ||
                               (state_->room == state.room && state_->revision <= state.revision),
                           "states come in order, from one's own room", line);
                   if (state.result)
                     ++coverage_[std::string(proto::enum_name(*state.result->reason))];
                   state_ = state;
                 },
                 [&](const proto::Organized& organized) {
                   oracle_.grant_token(organized.token, number_);
                   oracle_.note_tournament(organized.tournament);
                   organized_ = organized;
                   may_stop_ = false;
                 },
                 [&](const proto::Paired& paired) { paired_ = {paired.room, entry_->token}; },
                 [&](const proto::Standings& standings) { hear_of_tournament(standings, line); },
                 [&](const proto::Alert& alert) { hear_alert(alert); },
                 [&](const proto::RoomUpdate& update) { hear_room_update(update); },
                 [&](const proto::Error& error) {
                   ++coverage_[std::string(proto::enum_name(error.code))];
                 },
                 [&](const proto::Bye& bye) {
                   ++coverage_[std::string(proto::enum_name(bye.reason))];
                   dismissed_ = true;
                 },
                 [&](const auto& message) {
                   if (message.type != "left" && message.type != "closed" &&
                       message.type != "unregistered")
                     return;
                   state_.reset();
                   seat_.reset();
                 }},
      heard->message);
}

void Person::match_reply(const proto::MessageLine& heard, const std::string& line) {
  const auto* error = std::get_if<proto::Error>(&heard.message);
  if (!heard.id && error == nullptr) return;
  if (!heard.id && (error->code == proto::ErrorCode::line_too_long ||
                    error->code == proto::ErrorCode::server_full)) {
    dismissed_ = true;
    return;
  }
  require(!unanswered_.empty() && unanswered_.front().id == heard.id,
          "each request has one reply, in order", line);
  const auto asked = unanswered_.front().request;
  unanswered_.pop_front();
  if (asked && proto::is_one_of<request::Login, request::Register, request::Unregister>(*asked))
    own_list_.reset();
  if (!asked || error != nullptr) return;
  if (const auto* alerts = std::get_if<request::Alerts>(&*asked))
    hear_list(*alerts, std::get<proto::Alerts>(heard.message), line);
  std::visit([&](const auto& body) { ++coverage_[std::string(body.type)]; }, *asked);
  if (const auto* handover = std::get_if<request::Handover>(&*asked)) {
    last_handover_code_ = std::get<proto::Handover>(heard.message).code;
    handed_over_[last_handover_code_] = handover->text;
  }
  if (const auto* takeover = std::get_if<request::Takeover>(&*asked)) {
    const auto text = handed_over_.extract(takeover->code);
    require(text && text.mapped() == std::get<proto::Takeover>(heard.message).text,
            "a code gives the text that was handed over, once", line);
  }
  if (const auto* move = std::get_if<request::Move>(&*asked); move != nullptr && move->revision) {
    require(std::get<proto::State>(heard.message).revision == *move->revision + 1,
            "a move that is sent twice is played once", line);
  }
}

void Person::check_all_answered() const {
  if (!wire_ || dismissed_ || unanswered_.empty()) return;
  // Unless it sends `bye` or an error first, the server may end a connection that is owed replies
  // only because of a slow reader or a fault.
  const bool ended = wire_->server_closed || wire_->server_finished;
  require(ended && (slow_ || oracle_.fault_was_planted), "each request has one reply",
          fmt::format("person {} is still waiting", number_));
}

}  // namespace connectn::test
