#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/text/text_mode.hpp"

namespace connectn::server {

/// Whether a connection speaks JSON or text mode, and the switch between the two.
class Dialect {
 public:
  /// What a typed line means depends on the latest state, so in text mode the next line waits until
  /// all earlier requests are answered.
  bool takes_a_line() const { return text_mode_ == nullptr || unanswered_ == 0; }

  /// What to do about a line from the client. Nothing if the line is JSON for the Service.
  std::optional<TextMode::Action> read(std::string_view line, const proto::Welcome& welcome);
  /// What to send in place of one of the Service's lines. Nothing if the line is sent unchanged.
  std::optional<std::string> write(std::string_view line, LineKind kind, LineDecoder& decoder);

 private:
  std::unique_ptr<TextMode> text_mode_;
  int unanswered_ = 0;
  /// Text mode's greeting waits until the requests from before `text` have been answered in JSON.
  bool greeting_is_due_ = false;
};

}  // namespace connectn::server
