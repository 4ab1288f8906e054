#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/text/text_mode.hpp"

namespace connectn::server {

/// Whether a connection speaks JSON or words, and the switch between them.
class Dialect {
 public:
  /// Words depend on the game as it is, so they wait until all earlier requests are answered.
  bool takes_a_line() const { return text_mode_ == nullptr || unanswered_ == 0; }

  /// What a line comes to; nothing if it is a request as it stands.
  std::optional<TextMode::Action> read(std::string_view line, const proto::Welcome& welcome);
  /// What to send for one of the Service's lines; nothing if it goes as it is.
  std::optional<std::string> write(std::string_view line, LineKind kind, LineDecoder& decoder);

 private:
  std::unique_ptr<TextMode> text_mode_;
  int unanswered_ = 0;
  /// The requests from before `text` are still answered in JSON.
  bool greeting_is_due_ = false;
};

}  // namespace connectn::server
