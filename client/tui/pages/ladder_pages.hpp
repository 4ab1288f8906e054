#pragma once

#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/ladder_pictures.hpp"

namespace connectn::client {

/// A challenge to the user, who accepts it, turns it down, or leaves it for later.
class ChallengePage final : public Page {
 public:
  ChallengePage(PageStack& stack, GameSummary challenge)
      : stack_(stack), challenge_(std::move(challenge)) {}

  void press(const Key& key) override;
  void draw(Canvas& canvas) const override { draw_challenge(canvas, challenge_, chosen_); }
  bool alerted(const proto::Alert& alert) override;

 private:
  PageStack& stack_;
  GameSummary challenge_;
  ChallengeAnswer chosen_ = ChallengeAnswer::accept;
};

/// Turns a challenge down, and closes with the result.
class RejectPage final : public Page {
 public:
  RejectPage(PageStack& stack, const RejectChallenge& wanted)
      : attempt_(stack.services(), wanted) {}

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;

 private:
  RejectAttempt attempt_;
};

/// Turns notifications on and shows how a phone gets them, or turns them off.
class PhonePage final : public Page {
 public:
  PhonePage(PageStack& stack, const SetUpPhone& wanted) : attempt_(stack.services(), wanted) {}

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override { draw_phone(canvas, scene_); }
  bool wants_mouse() const override { return false; }

 private:
  PhoneAttempt attempt_;
  PhoneScene scene_;
};

}  // namespace connectn::client
