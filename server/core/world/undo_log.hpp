#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <typeinfo>
#include <utility>
#include <vector>

namespace connectn::server {

/// The steps that undo a transaction. Code that changes the World adds a step for each change, and
/// `revert` runs the steps newest first, so each step finds things as its own change left them.
///
/// The log uses its memory again in the next transaction, so a steady load allocates nothing.
class UndoLog {
 public:
  /// Has `revert` call `step`, as in `on_revert([&list] { list.pop_back(); })`.
  template <typename Step>
  void on_revert(Step step) {
    static_assert(sizeof(Step) <= 3 * sizeof(void*), "A larger step would be allocated.");
    steps_.emplace_back(step);
  }

  /// Copies `value`, and has `revert` call `restore` with the copy.
  template <typename Value, typename Restore>
  void save(const Value& value, Restore restore) {
    Copies<Value>& copies = copies_of<Value>();
    if (copies.used < copies.values.size()) {
      copies.values[copies.used] = value;
    } else {
      copies.values.push_back(value);
    }
    on_revert([&copies, restore] { restore(copies.values[--copies.used]); });
    ++copies.used;
  }

  /// Call this before changing `value`, which must stay at its address until the transaction ends.
  template <typename Value>
  void save(Value& value) {
    save(value, [&value](Value& copy) { std::swap(value, copy); });
  }

  /// Lets up to `count` copies of a type outlive their transaction. That pays for a type that owns
  /// memory, such as a board, because a later copy is assigned into the same memory.
  template <typename Value>
  void keep_spare_copies(std::size_t count) {
    copies_of<Value>().spare = count;
  }

  /// Ends the transaction, and lets its changes stand.
  void keep();
  /// Ends the transaction, and undoes its changes.
  void revert();

 private:
  struct AnyCopies {
    virtual ~AnyCopies() = default;
    virtual void release() = 0;
  };

  /// A stack of the saved values of one type. The values beyond `used` are spare.
  template <typename Value>
  struct Copies final : AnyCopies {
    void release() override {
      used = 0;
      while (values.size() > spare) values.pop_back();
    }

    std::vector<Value> values;
    std::size_t used = 0;
    std::size_t spare = 0;
  };

  void release_copies();

  template <typename Value>
  Copies<Value>& copies_of() {
    std::unique_ptr<AnyCopies>& copies = copies_[&typeid(Value)];
    if (!copies) copies = std::make_unique<Copies<Value>>();
    return static_cast<Copies<Value>&>(*copies);
  }

  std::vector<std::move_only_function<void()>> steps_;
  std::map<const std::type_info*, std::unique_ptr<AnyCopies>> copies_;
};

}  // namespace connectn::server
