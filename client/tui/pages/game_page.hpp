#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/pages/review_page.hpp"
#include "client/pages/stage.hpp"
#include "client/picture/game_scene.hpp"
#include "client/review/adviser.hpp"
#include "client/table/table.hpp"

namespace connectn::client {

/// Playing or watching at a table. game_page.cpp follows the table, and game_keys.cpp the player.
class GamePage final : public Page {
 public:
  GamePage(Stage& stage, std::unique_ptr<Table> table);

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  std::optional<Millis> next_frame() const override;
  bool wants_mouse() const override { return !view().is(Status::waiting); }
  std::string last_words() const override;

 private:
  const TableView& view() const { return table_->view(); }

  void follow(const proto::State& state);
  void follow(const proto::Chat& chat);
  void follow(const Notice& notice);
  void follow(const TableClosed& closed);
  void log(LogEntry entry);
  void remark(Remark remark);

  void press_in_chat(const Key& key);
  bool press_on_board(const Key& key);
  void press_letter(char32_t letter);
  void type_digit(char32_t digit);
  void drop_piece();
  void offer(OfferKind what);
  void answer_offer(bool accept);
  void ask(std::string question, std::function<void()> on_yes);
  void ask_to_resign();
  void ask_to_leave();
  void start_review();

  Stage& stage_;
  std::unique_ptr<Table> table_;
  Adviser adviser_;
  GameScene scene_;
  /// The state that was last followed.
  std::optional<proto::State> seen_;
  std::optional<TimePoint> dropped_at_;
  Ticket remark_fades_;
  std::function<void()> on_yes_;
  /// Shown in place of the game, which goes on being followed.
  std::unique_ptr<ReviewPage> review_;
};

}  // namespace connectn::client
