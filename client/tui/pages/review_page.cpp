#include "client/tui/pages/review_page.hpp"

#include <algorithm>

#include "client/session/positions.hpp"

namespace connectn::client {

ReviewPage::ReviewPage(PageStack& stack, const Replay& source) : stack_(stack) {
  query_.emplace(stack.services().scheduler, stack.services().network, source.invite.server,
                 proto::request::Record{source.invite.room, source.game});
}

ReviewPage::ReviewPage(PageStack& stack, const proto::Record& record) : stack_(stack) {
  begin(record);
  go_to(static_cast<int>(record.moves.size()) - 1);
}

void ReviewPage::begin(const proto::Record& record) {
  record_ = record;
  if (is_open_to_analysis(record)) review_.emplace(stack_.services().scheduler, record);
}

void ReviewPage::update() {
  if (!query_ || !query_->answer()) return;
  const Answer<proto::Record> answer = *query_->answer();
  query_.reset();
  if (!answer) return close({answer.error(), true});
  begin(*answer);
  go_to(0);
}

void ReviewPage::press(const Key& key) {
  using enum Key::Kind;
  const Key command = key.as_command();
  if (std::exchange(scene_.help, false)) return;
  if (command.is(escape) || command.is(U'q')) return close();
  if (!record_) return;
  if (command.is(left) || command.is(backspace)) go_to(scene_.ply - 1);
  if (command.is(right) || command.is(enter) || command.is(pick)) go_to(scene_.ply + 1);
  if (command.is(page_up) || command.is(page_down))
    go_to(scene_.ply + (command.is(page_up) ? -10 : 10));
  if (command.is(home)) go_to(0);
  if (command.is(end)) go_to(static_cast<int>(record_->moves.size()));
  if (command.is(U'n') || command.is(U'p')) go_to_turning_point(command.is(U'n'));
  if (command.is(up) || command.is(down)) scroll(command.is(up) ? 1 : -1, 0);
  if (command.is(U'<') || command.is(U'>')) scroll(0, command.is(U'>') ? 1 : -1);
  if (command.is(U'v')) stack_.next_theme();
  scene_.help = command.is(U'?');
}

void ReviewPage::go_to(int ply) {
  scene_.ply = std::clamp(ply, 0, static_cast<int>(record_->moves.size()));
  const auto last = board_at(*record_, scene_.ply).last();
  if (last && !lay_out(stack_.window(), record_->shape, scene_.focus).shows(*last))
    scene_.focus = *last;
  if (review_) review_->focus_on(scene_.ply);
}

void ReviewPage::go_to_turning_point(bool forwards) {
  if (!review_ || review_->findings().turning_points.empty()) return;
  const auto& points = review_->findings().turning_points;
  const auto next = std::ranges::lower_bound(points, scene_.ply + (forwards ? 1 : 0), {},
                                             &engine::TurningPoint::ply);
  if (forwards) return go_to((next == points.end() ? points.front() : *next).ply);
  go_to((next == points.begin() ? points.back() : next[-1]).ply);
}

void ReviewPage::scroll(int rows, int columns) {
  const Cell middle = lay_out(stack_.window(), record_->shape, scene_.focus).middle();
  scene_.focus = {middle.row + rows, middle.column + columns};
}

void ReviewPage::draw(Canvas& canvas) const {
  if (record_)
    return draw_review(canvas, *record_, review_ ? &review_->findings() : nullptr, scene_);
  const Size window = canvas.size();
  canvas.write_centered({0, 0, window.width, 1}, window.height / 2 - 1, "Connecting...", {});
  draw_key_line(canvas, std::to_array<KeyHint>({{"q", "close", Key::typed(U'q')}}));
}

}  // namespace connectn::client
