#pragma once

#include <optional>
#include <string>

#include "client/address/server_error.hpp"
#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "client/tui/input/paste.hpp"
#include "client/tui/input/word_filter.hpp"
#include "common/game/time.hpp"

namespace connectn::client {

/// One screen of the full-screen client: what it remembers, and what keys do to it.
class Page {
 public:
  Page() = default;
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  virtual ~Page() = default;

  /// Catches up with whatever has happened off the screen.
  virtual void update() {}
  virtual void press(const Key& key) = 0;
  /// Whether letters are being typed into a field, and so are not commands.
  virtual bool takes_text() const { return false; }
  /// A page on which a stray word could do harm says here which keys are commands.
  virtual KeyUse use_of(const Key& /*key*/) const {
    return {takes_text() ? KeyUse::Kind::text : KeyUse::Kind::at_once};
  }

  /// A word is being typed, and its keys are kept from the page.
  virtual void note_stray_text() {}

  /// Returns false if the page has no open field for the text.
  virtual bool paste(const Paste& /*pasted*/) { return false; }
  virtual void draw(Canvas& canvas) const = 0;

  /// How soon the picture changes by itself, if it does.
  virtual std::optional<Millis> next_frame() const { return std::nullopt; }
  /// Whether the page takes clicks. While it does, the user cannot select text with the mouse.
  virtual bool wants_mouse() const { return true; }

  /// Whether the page tells of the user's other games. While it is on top, those are followed.
  virtual bool follows_games() const { return false; }
  /// Something has happened in one of those games. Returns whether the user has been told.
  virtual bool alerted(const proto::Alert& /*alert*/) { return false; }

  /// The page that was opened on top of this one has closed with this message.
  virtual void revealed(const StatusMessage& /*status*/) {}
  /// What to print if the program is ended now.
  virtual std::string exit_text() const { return ""; }

  /// The message that the page has closed with; nothing while the page is open.
  const std::optional<StatusMessage>& closing_status() const { return closing_status_; }

  /// Set if the page has closed because its server wants a password.
  const std::optional<PasswordNeeded>& password_needed() const { return password_needed_; }

 protected:
  void close_with_error(const ServerError& error) {
    close({error.message, true});
    password_needed_ = error.password_needed;
  }
  void close(StatusMessage status = {}) { closing_status_ = std::move(status); }

 private:
  std::optional<StatusMessage> closing_status_;
  std::optional<PasswordNeeded> password_needed_;
};

}  // namespace connectn::client
