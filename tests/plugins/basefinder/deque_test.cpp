#include "search/deque.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <memory>
#include <random>

namespace mapsight::basefinder {

TEST(Deque, BehavesAsTheStandardOneAndStaysCompact) {
  std::mt19937 random(1);
  Deque<int> ours;
  std::deque<int> standard;
  for (int turn = 0; turn < 50'000; ++turn) {
    const unsigned pushes = turn / 1000 % 2 == 0 ? 65 : 30;  // per cent, so that it fills and drains
    if (standard.empty() || random() % 100 < pushes) {
      ours.push_right(turn);
      standard.push_back(turn);
    } else if (random() % 3 != 0) {
      ASSERT_EQ(ours.pop_left(), standard.front());
      standard.pop_front();
    } else {
      ASSERT_EQ(ours.pop_right(), standard.back());
      standard.pop_back();
    }
    ASSERT_EQ(ours.size(), standard.size());
    ASSERT_EQ(ours.empty(), standard.empty());
    ASSERT_LE(ours.slots(), 2 * ours.size());
    ASSERT_TRUE(ours.empty() || (ours.left() == standard.front() && ours.right() == standard.back()));
  }
}

TEST(Deque, CompactsExactlyWhenTheContentsFitInTheFreedFront) {
  Deque<int> deque;
  for (int i = 0; i < 6; ++i) deque.push_right(i);
  deque.pop_left();
  deque.pop_left();
  EXPECT_EQ(deque.slots(), 6);
  deque.pop_left();
  EXPECT_EQ(deque.slots(), 3);
  EXPECT_EQ(deque.left(), 3);
}

TEST(Deque, MovesEachItemABoundedNumberOfTimes) {
  struct Counted {
    int* moves;
    explicit Counted(int* counter) : moves(counter) {}
    Counted(Counted&& other) noexcept : moves(other.moves) { ++*moves; }
    Counted& operator=(Counted&& /*other*/) noexcept {
      ++*moves;
      return *this;
    }
  };
  for (const int held : {1, 100, 10'000}) {
    constexpr int turns = 50'000;
    int moves = 0;
    Deque<Counted> deque;
    for (int turn = 0; turn < turns; ++turn) {
      deque.push_right(Counted(&moves));
      if (turn >= held) deque.pop_left();
    }
    EXPECT_LE(moves, 5 * turns) << held;  // in, out, compacting, and the vector's doubling
  }
}

TEST(Deque, QueueAndStackGiveOppositeOrders) {
  Queue<std::unique_ptr<int>> queue;
  Stack<std::unique_ptr<int>> stack;
  for (int i = 0; i < 5; ++i) {
    queue.push(std::make_unique<int>(i));
    stack.push(std::make_unique<int>(i));
  }
  for (int i = 0; i < 5; ++i) {
    EXPECT_EQ(*queue.peek(), i);
    EXPECT_EQ(*queue.pop(), i);
    EXPECT_EQ(*stack.peek(), 4 - i);
    EXPECT_EQ(*stack.pop(), 4 - i);
    EXPECT_EQ(queue.size() + stack.size(), 2 * (4 - i));
  }
  EXPECT_TRUE(queue.empty() && stack.empty());
}

}  // namespace mapsight::basefinder
