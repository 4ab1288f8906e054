#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "proto/json/codec.hpp"
#include "tests/server/fakes/fake_server.hpp"
#include "tests/simulation/luck.hpp"
#include "tests/simulation/oracle.hpp"

namespace connectn::test {

/// How often each thing happened, so that a test can tell that the simulation gets everywhere.
using Coverage = std::map<std::string, long, std::less<>>;

/// A simulated client. It mostly plays sensibly, sometimes does anything at all, and checks
/// that each of its requests gets one reply, in order.
class Person {
 public:
  struct Likes {
    bool ratings = false;
    bool tournaments = false;
  };

  Person(int number, Luck& luck, Oracle& oracle, Coverage& coverage, Likes likes)
      : number_(number),
        likes_ratings_(likes.ratings),
        likes_tournaments_(likes.tournaments),
        luck_(luck),
        oracle_(oracle),
        coverage_(coverage) {}

  static constexpr const char* password = "open sesame";
  static constexpr const char* title_to_stop = "May be stopped";
  static std::string name_of(int number);

  void act(FakeServer& server);
  /// Reads what has arrived, and says whether there was anything.
  bool listen(bool even_if_slow);
  /// Once the server is idle and everything is read: nothing may be owed.
  void check_all_answered() const;
  /// The link breaks, and whatever was on its way is lost.
  void lose_link();

 private:
  struct Asked {
    proto::MaybeId id;
    std::optional<proto::Request> request;
  };

  /// The person's own rooms, as the reply to `alerts` gave them and the events have changed them.
  struct OwnList {
    using Row = std::tuple<Status, std::optional<Seat>, std::optional<std::string>, std::string>;

    proto::request::Alerts asked;
    std::map<std::pair<std::string, Seat>, Row> rows;

    void add(const proto::ListedRoom& room);
  };

  /// How far the connection has come with `starttls`. After `tampered`, it must come to nothing.
  enum class Securing : std::uint8_t { no, asked, tampered, shaking_hands };

  void connect(FakeServer& server);
  void ask_for_tls();
  void hear_while_securing(std::string_view line);
  void go_back_to_games();
  void ask(const proto::Request& request);
  void misbehave(FakeServer& server);
  void log_in();
  proto::Request sensible_request();
  proto::Request request_in_game(const proto::State& state);
  proto::Request any_request();
  proto::Request request_about_players();
  proto::Request request_about_tournaments();
  proto::Request request_about_ladder();
  proto::request::Alerts some_alerts();
  proto::request::Organize some_organize();
  proto::request::Create some_create();
  proto::request::Join some_join();
  Settings some_settings();
  std::string own_token();
  std::string some_room();

  void hear(const std::string& line);
  void hear_of_tournament(const proto::Standings& standings, std::string_view line);
  void hear_alert(const proto::Alert& alert);
  void hear_room_update(const proto::RoomUpdate& update);
  void hear_list(const proto::request::Alerts& asked, const proto::Alerts& reply,
                 std::string_view line);
  void match_reply(const proto::MessageLine& heard, const std::string& line);

  int number_;
  bool likes_ratings_;
  bool likes_tournaments_;
  Luck& luck_;
  Oracle& oracle_;
  Coverage& coverage_;

  std::shared_ptr<Wire> wire_;
  std::string received_;
  std::deque<Asked> unanswered_;
  std::int64_t requests_sent_ = 0;
  Securing securing_ = Securing::no;
  bool has_spoken_ = false;
  bool slow_ = false;
  /// The server has said that it is closing the connection, and owes nothing more.
  bool dismissed_ = false;

  std::optional<proto::State> state_;
  std::optional<Seat> seat_;
  std::optional<proto::request::Resume> saved_seat_;
  std::optional<std::string> key_;
  /// The texts that have not been taken over, by code.
  std::map<std::string, std::string> handed_over_;
  std::string last_handover_code_;
  std::optional<OwnList> own_list_;
  /// The room of the latest challenge that the person has heard of.
  std::string challenged_in_;
  std::optional<proto::Organized> organized_;
  bool may_stop_ = false;
  std::optional<proto::request::Enter> entry_;
  /// The game to go to next.
  std::optional<proto::request::Resume> paired_;
};

}  // namespace connectn::test
