#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/messages/message.hpp"
#include "proto/text/commentary.hpp"
#include "proto/text/typed_words.hpp"
#include "server/core/model/effects.hpp"
#include "server/text/line_decoder.hpp"

namespace connectn::server {

/// Translates one connection between typed words and the protocol. It does no I/O, and leaves
/// the rules to the service. Each request must be answered before the next line is read.
class TextMode {
 public:
  /// What a typed line comes to. `output` is printed at once, and has its newlines.
  struct Action {
    std::optional<proto::Request> request;
    std::string output;
    bool leave_text_mode = false;
    bool quit = false;
  };

  explicit TextMode(const proto::Welcome& welcome);

  /// Printed after the line `text`.
  std::string greeting() const;

  Action read(std::string_view line);

  /// One line from the service as text, with newlines. It may be empty.
  std::string write(const DecodedLine& line, LineKind kind);

 private:
  Action ask(proto::Request request);
  std::optional<Action> read_game_word(const proto::TypedWords& typed);
  Action answer_offer(bool accept);
  Action give_password(std::string_view password);
  std::string take_name(std::string_view name);
  std::string help() const;
  std::string where_to_analyze() const;
  std::string unknown_text(std::string_view line) const;

  proto::Lines tell(const proto::Joined& joined);
  proto::Lines tell(const proto::State& state, const std::string& board, LineKind kind);
  proto::Lines introduce(const proto::State& state) const;
  proto::Lines what_next(const proto::State& state) const;
  proto::Lines tell_of_leaving();
  proto::Lines way_back() const;
  std::string error_text(const proto::Error& error) const;
  proto::Reader reader_of(const proto::State& state) const;
  std::optional<Seat> seat() const { return joined_ ? joined_->seat : std::nullopt; }

  std::optional<proto::WebAddress> web_;
  bool has_password_;
  bool wants_board_ = true;
  std::optional<std::string> name_;
  /// Without its chat. A room that was entered before text mode began has only a state.
  std::optional<proto::Joined> joined_;
  std::optional<proto::State> state_;
  /// The latest request, which the next reply is about.
  proto::Request asked_ = proto::request::Help{};
};

}  // namespace connectn::server
