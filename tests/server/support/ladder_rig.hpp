#pragma once

#include "tests/server/support/rig.hpp"

namespace connectn::test {

/// A server with ntfy and a channel.
class LadderRig : public Rig {
 protected:
  LadderRig() {
    limits.ntfy_url = "http://ntfy.example";
    limits.has_channel = true;
  }

  static request::Create slow_challenge_to(const std::string& opponent) {
    return {.settings = {.rules = {.rated = true, .days = 1}},
            .first = proto::FirstMover::x,
            .opponent = opponent};
  }

  /// The challenger hangs up, and the result is the room's code.
  std::string challenge(const std::string& from, const std::string& to) {
    player(to).hang_up();
    Guest challenger = player(from);
    std::string room = challenger.ok<proto::Joined>(slow_challenge_to(to)).room;
    challenger.hang_up();
    return room;
  }

  Guest listener(const std::string& name, bool with_list = false) {
    Guest connection = player(name);
    connection.ok<proto::Alerts>(request::Alerts{.with_list = with_list});
    return connection;
  }

  static std::vector<std::string> alerts_of(Guest& connection) {
    std::vector<std::string> messages;
    for (const proto::Message& message : connection.news()) {
      if (const auto* alert = std::get_if<proto::Alert>(&message))
        messages.push_back(alert->message);
    }
    return messages;
  }

  void turn_phone_on(const std::string& name) {
    player(name).ok<proto::Notify>(request::Notify{true});
    server().take_notifications();
  }

  /// The titles of the pushes since the last call of this or of `posts`.
  std::vector<std::string> pushes() {
    server().settle();
    std::vector<std::string> titles;
    for (const server::Notification& sent : server().take_notifications()) {
      if (const auto* push = std::get_if<server::Push>(&sent)) titles.push_back(push->title);
    }
    return titles;
  }

  /// The same for the channel's posts. Users' text is in square brackets.
  std::vector<std::string> posts() {
    std::vector<std::string> texts;
    for (const server::Notification& sent : server().take_notifications()) {
      const auto* post = std::get_if<server::ChannelPost>(&sent);
      if (post == nullptr) continue;
      std::string& text = texts.emplace_back();
      for (const auto& piece : post->pieces) {
        const auto* name = std::get_if<server::ChannelPost::UsersText>(&piece);
        text += name != nullptr ? '[' + name->text + ']' : std::get<std::string>(piece);
      }
    }
    return texts;
  }

  proto::RatedPlayer profile_of(const std::string& name) {
    return guest().ok<proto::Profile>(request::Profile{name}).player;
  }
};

}  // namespace connectn::test
