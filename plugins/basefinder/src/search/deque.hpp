#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace mapsight::basefinder {

/// A vector that grows on the right and shrinks at either end, in amortised O(1).
///
/// Popping on the left only advances an index. Once the k items that remain fit in the slots so freed, they move
/// there. At least k pops freed those slots, so each pop pays for at most one move, and the vector is never more
/// than twice as long as its contents. Reading or popping an empty deque is undefined, as for std::deque.
template <class T>
class Deque {
 public:
  [[nodiscard]] bool empty() const { return slots_.empty(); }
  [[nodiscard]] std::size_t size() const { return slots_.size() - freed_; }
  /// The vector's length, freed slots included.
  [[nodiscard]] std::size_t slots() const { return slots_.size(); }

  [[nodiscard]] const T& left() const { return slots_[freed_]; }
  [[nodiscard]] const T& right() const { return slots_.back(); }

  void push_right(T item) { slots_.push_back(std::move(item)); }

  T pop_left() {
    T item = std::move(slots_[freed_++]);
    compact();
    return item;
  }

  T pop_right() {
    T item = std::move(slots_.back());
    slots_.pop_back();
    compact();
    return item;
  }

 private:
  void compact() {
    if (size() > freed_) return;
    slots_.erase(slots_.begin(), slots_.begin() + static_cast<std::ptrdiff_t>(freed_));
    freed_ = 0;
  }

  std::vector<T> slots_;
  std::size_t freed_ = 0;
};

/// First in, first out.
template <class T>
class Queue {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] const T& peek() const { return items_.left(); }
  void push(T item) { items_.push_right(std::move(item)); }
  T pop() { return items_.pop_left(); }

 private:
  Deque<T> items_;
};

/// Last in, first out.
template <class T>
class Stack {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] const T& peek() const { return items_.right(); }
  void push(T item) { items_.push_right(std::move(item)); }
  T pop() { return items_.pop_right(); }

 private:
  Deque<T> items_;
};

}  // namespace mapsight::basefinder
