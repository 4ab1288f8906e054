#pragma once

#include <expected>
#include <filesystem>
#include <functional>
#include <string>

#include "client/saved/saved_formats.hpp"

namespace connectn::client {

/// The points that set the user's level of puzzles. Each board has its own, so that a small board
/// without hard puzzles does not pull down the level on another. Errors are sentences.
class PuzzleProgress {
 public:
  explicit PuzzleProgress(std::filesystem::path file) : file_(std::move(file)) {}

  std::expected<int, std::string> points_on(const Shape& shape) const;
  /// Replaces the points by what `change` makes of them, under a lock, as another client may be
  /// counting too. A file that cannot be read is never written over.
  std::expected<void, std::string> update(const Shape& shape,
                                          const std::function<int(int)>& change) const;

 private:
  std::expected<PuzzlePoints, std::string> read() const;

  std::filesystem::path file_;
};

}  // namespace connectn::client
