#include "server/text/dialect.hpp"

#include "proto/messages/unicode.hpp"

namespace connectn::server {

std::optional<TextMode::Action> Dialect::read(std::string_view line,
                                              const proto::Welcome& welcome) {
  if (text_mode_) {
    TextMode::Action action = text_mode_->read(line);
    if (action.request) ++unanswered_;
    if (action.leave_text_mode) text_mode_.reset();
    return action;
  }
  if (line.starts_with('{') || proto::ascii_lower(proto::trimmed(line)) != "text") {
    ++unanswered_;
    return std::nullopt;
  }
  text_mode_ = std::make_unique<TextMode>(welcome);
  greeting_is_due_ = unanswered_ > 0;
  return TextMode::Action{.output = greeting_is_due_ ? "" : text_mode_->greeting()};
}

std::optional<std::string> Dialect::write(std::string_view line, LineKind kind,
                                          LineDecoder& decoder) {
  if (kind == LineKind::reply && unanswered_ > 0) --unanswered_;
  if (!text_mode_) return std::nullopt;
  if (!greeting_is_due_) return text_mode_->write(decoder.decode(line), kind);
  if (unanswered_ > 0) return std::nullopt;
  greeting_is_due_ = false;
  return std::string(line) + text_mode_->greeting();
}

}  // namespace connectn::server
