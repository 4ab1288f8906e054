#include "client/plain/pages/plain_aftermath.hpp"

#include "client/game/practice.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/plain/pages/plain_replay.hpp"
#include "client/plain/pages/plain_trainer.hpp"
#include "client/plain/pages/review_text.hpp"
#include "client/training/game_mistakes.hpp"

namespace connectn::client {

void PlainAftermath::with_record(std::function<void(const proto::Record&)> start) {
  if (game_.awaits_record()) return console_.say(one_at_a_time);
  game_.request_review([this, start = std::move(start)](const FetchedRecord& record) {
    if (!record) return console_.say(record.error());
    start(*record);
  });
}

void PlainAftermath::start_analysis() {
  with_record([this](const proto::Record& record) {
    console_.say("Working it out...");
    activity_ = Analysis{record, std::make_unique<GameReview>(scheduler_, record)};
  });
}

void PlainAftermath::start_replay(bool wants_board) {
  with_record([this, wants_board](const proto::Record& record) {
    activity_ = std::make_unique<PlainReplay>(scheduler_, console_, record,
                                              PlainReplay::Start::last_decision, wants_board);
  });
}

void PlainAftermath::start_retry(bool wants_board) {
  if (game_.awaits_record()) return console_.say(one_at_a_time);
  request_retry(game_, [this, wants_board](const PracticeGame& retry) {
    if (!retry) return console_.say(retry.error());
    console_.say(retry_text);
    activity_ = std::make_unique<PlainGame>(scheduler_, *retry, console_, wants_board);
  });
}

void PlainAftermath::start_mistakes(bool wants_board) {
  with_record([this, wants_board](const proto::Record& record) {
    activity_ = std::make_unique<PlainTrainer>(
        scheduler_, console_, std::make_unique<GameMistakes>(scheduler_, record), wants_board);
  });
}

void PlainAftermath::report_analysis() {
  const auto* analysis = std::get_if<Analysis>(&activity_);
  if (analysis == nullptr || !analysis->review->has_studied_all()) return;
  const Findings& findings = analysis->review->findings();
  console_.say(review_verdict_text(analysis->game, findings));
  if (!analysis->game.moves.empty()) console_.say(move_evaluations_text(analysis->game, findings));
  if (console_.interactive()) console_.say("Type replay to try other moves.");
  end();
}

PlainPage* PlainAftermath::page() const {
  const auto* page = std::get_if<std::unique_ptr<PlainPage>>(&activity_);
  return page != nullptr ? page->get() : nullptr;
}

}  // namespace connectn::client
