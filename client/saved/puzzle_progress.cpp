#include "client/saved/puzzle_progress.hpp"

#include <fmt/format.h>

namespace connectn::client {
namespace {

std::string points_key(const Shape& shape) {
  return fmt::format("{}x{}x{}", shape.rows, shape.cols, shape.n);
}

}  // namespace

std::expected<int, std::string> PuzzleProgress::points_on(const Shape& shape) const {
  auto all = read();
  if (!all) return std::unexpected(all.error());
  return (*all)[points_key(shape)];
}

std::expected<void, std::string> PuzzleProgress::update(
    const Shape& shape, const std::function<int(int)>& change) const {
  const FileLock folder = FileLock::wait_for_folder(file_.parent_path());
  auto all = read();
  if (!all) return std::unexpected(all.error());
  int& points = (*all)[points_key(shape)];
  points = change(points);
  const auto written = FileLock::write(file_, file_text(*all));
  if (!written) return std::unexpected(written.error());
  return {};
}

std::expected<PuzzlePoints, std::string> PuzzleProgress::read() const {
  auto all = read_puzzle_points(file_);
  if (all) return *std::move(all);
  if (all.error().cause == FileFault::Cause::missing) return PuzzlePoints();
  return std::unexpected(all.error().message);
}

}  // namespace connectn::client
