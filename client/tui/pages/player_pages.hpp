#pragma once

#include <optional>
#include "client/link/conversation.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/list_pictures.hpp"

namespace connectn::client {

/// Registers or logs in, and shows the key.
class SignInPage final : public Page {
 public:
  SignInPage(PageStack& stack, const SignIn& wanted) : attempt_(stack.services(), wanted) {}

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  bool wants_mouse() const override { return false; }

 private:
  SignInAttempt attempt_;
  std::string text_;
};

/// Takes what another device has handed over, and goes on into its game if there is just one.
class TakeoverPage final : public Page {
 public:
  TakeoverPage(PageStack& stack, const HandoverLink& link)
      : stack_(stack), attempt_(stack.services(), link) {}

  void update() override;
  void press(const Key& key) override;
  KeyUse use_of(const Key& key) const override;
  void draw(Canvas& canvas) const override;
  bool wants_mouse() const override { return asks(); }

 private:
  bool asks() const { return taken_ && taken_->player_change; }

  PageStack& stack_;
  TakeoverAttempt attempt_;
  std::optional<Taken> taken_;
};

}  // namespace connectn::client
