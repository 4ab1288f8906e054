#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "proto/json/codec.hpp"
#include "server/text/text_mode.hpp"
#include "tests/server/fakes/fake_server.hpp"

namespace connectn::test {

/// Somebody who types words at a fake server, through a `TextMode` of their own.
class TextClient {
 public:
  explicit TextClient(FakeServer& server, const proto::Welcome& welcome = {})
      : server_(server), wire_(server.connect("192.0.2.1")), mode_(welcome) {}

  /// What is printed in answer to the line. Whatever came before it is passed over.
  std::string type(std::string_view line) {
    news();
    const auto action = mode_.read(line);
    if (action.request) wire_->to_server += proto::encode_request(*action.request, 1);
    return action.output + news();
  }

  /// What has been printed since the last look.
  std::string news() {
    server_.settle();
    std::string text;
    while (const auto line = wire_->take_line()) {
      const auto [id, message] = proto::decode_message(*line).value();
      if (const auto* seat = std::get_if<proto::Joined>(&message)) joined_ = *seat;
      text += mode_.write(decoder_.decode(*line),
                          id ? server::LineKind::reply : server::LineKind::event);
    }
    return text;
  }

  void hang_up() { wire_->broken = true; }
  const std::string& room() const { return joined_.room; }
  std::string resume_line() const { return "resume " + room() + ' ' + joined_.token.value_or(""); }

 private:
  FakeServer& server_;
  std::shared_ptr<Wire> wire_;
  server::TextMode mode_;
  server::LineDecoder decoder_;
  proto::Joined joined_;
};

}  // namespace connectn::test
