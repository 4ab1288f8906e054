#include "client/session/game_controller.hpp"

namespace connectn::client {

bool GameController::answer_offer(bool accept) {
  const auto what = view().offer_to_me();
  if (!what) return false;
  if (accept) {
    act(proto::request::Accept{*what});
  } else {
    act(proto::request::Decline{*what});
  }
  return true;
}

void GameController::request_review(GameSession::RecordHandler handler) {
  if (!view().is(Status::over)) return handler(std::unexpected("Analysis is for after the game."));
  if (std::exchange(awaits_review_, true)) return;
  session_.fetch_record([this, handler = std::move(handler)](const Answer<proto::Record>& record) {
    awaits_review_ = false;
    // A rematch may have begun meanwhile.
    if (!record || view().is(Status::over)) handler(record);
  });
}

}  // namespace connectn::client
