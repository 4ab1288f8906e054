#include "client/game/game_controller.hpp"

#include <algorithm>

#include "client/game/practice.hpp"
#include "client/review/game_review.hpp"
#include "proto/text/state_facts.hpp"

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

void GameController::request_record(GameSession::RecordHandler handler) {
  if (std::exchange(awaits_record_, true)) return;
  session_.fetch_record([this, handler = std::move(handler)](const FetchedRecord& record) {
    awaits_record_ = false;
    handler(record);
  });
}

void GameController::request_review(GameSession::RecordHandler handler) {
  if (!view().is(Status::over)) return handler(std::unexpected(std::string(analysis_waits_text)));
  request_record([this, handler = std::move(handler)](const FetchedRecord& record) {
    // A rematch may have begun meanwhile.
    if (!record || view().is(Status::over)) handler(record);
  });
}

void GameController::request_retry(std::function<void(const PracticeGame&)> handler) {
  const int plies = proto::plies_to_take_back(*view().state, *view().seat);
  request_review([plies, handler = std::move(handler)](const FetchedRecord& record) {
    if (!record) return handler(std::unexpected(record.error()));
    const int ply = std::max(0, static_cast<int>(record->moves.size()) - plies);
    handler(practice_game(*record, ply, practice_level(*record)));
  });
}

}  // namespace connectn::client
