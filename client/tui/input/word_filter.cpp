#include "client/tui/input/word_filter.hpp"

#include <utility>

namespace connectn::client {

KeyUse use_in_question(const Key& key, const std::string& question) {
  if (!key.is_text()) return {};
  if (key.as_command().is(U'n')) return {KeyUse::Kind::may_begin_word};
  if (key.as_command().is(U'y')) return {KeyUse::Kind::command, question};
  return {KeyUse::Kind::none};
}

WordFilter::Verdict WordFilter::take(const Key& key, const KeyUse& use, TimePoint now) {
  if (use.kind == KeyUse::Kind::text) {
    end_word();
    // If the field goes away, as it does when a tournament's next game begins, the rest is still
    // text.
    if (key.is_text()) word_until_ = now + word_gap;
    return {.passes = true};
  }
  if (key.is_text()) return take_character(key, use, now);
  if (key.is(Key::Kind::backspace) && is_word_open(now)) {
    note_word(now);
    return {.is_in_word = true};
  }
  const std::optional<Command> command = end_word();
  if (key.is(Key::Kind::escape) && command) return {};
  // Somebody who types "y" and Enter has not asked to drop a piece as well.
  return {command, !command || !key.is(Key::Kind::enter)};
}

WordFilter::Verdict WordFilter::take_character(const Key& key, const KeyUse& use, TimePoint now) {
  using enum KeyUse::Kind;
  const bool follows_character = now < std::exchange(run_until_, now + letter_gap);
  if (waiting_ && waiting_->key == key) {
    ++waiting_->presses;
    return {};
  }
  const bool is_letter_in_run = use.kind == command && follows_character && !key.is(U' ');
  if (is_word_open(now) || use.kind == none || is_letter_in_run) {
    note_word(now);
    return {.is_in_word = true};
  }
  if (use.kind == command) {
    waiting_ = Command{key, use};
    return {};
  }
  if (use.kind == at_once) run_until_ = {};
  return {.passes = true};
}

std::optional<WordFilter::Command> WordFilter::take_due(TimePoint now) {
  return waiting_ && now >= run_until_ ? end_word() : std::nullopt;
}

std::optional<TimePoint> WordFilter::deadline() const {
  return waiting_ ? std::optional(run_until_) : std::nullopt;
}

void WordFilter::note_word(TimePoint now) {
  waiting_.reset();
  word_until_ = now + word_gap;
}

std::optional<WordFilter::Command> WordFilter::end_word() {
  run_until_ = word_until_ = {};
  return std::exchange(waiting_, std::nullopt);
}

}  // namespace connectn::client
