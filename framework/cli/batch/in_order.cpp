#include "batch/in_order.hpp"

#include <condition_variable>
#include <map>
#include <mapsight/process.hpp>
#include <mutex>
#include <opencv2/core/utility.hpp>
#include <thread>

namespace mapsight::cli {
namespace {

class Workers {
 public:
  Workers(const std::function<Task()>& next, std::size_t window) : next_(next), window_(window) {}

  void work() {
    try {
      std::size_t turn = 0;
      while (const Task task = take(turn)) hand_in(turn, task());
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      interrupt();  // wakes a thread that waits for input
      advanced_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  Task take(std::size_t& turn) {
    const std::scoped_lock taking(taking_);
    {
      std::unique_lock lock(mutex_);
      advanced_.wait(lock, [&] { return taken_ < finished_ + window_ || failure_; });
    }
    if (exhausted_ || interrupted()) return {};
    Task task = next_();
    exhausted_ = !task;
    turn = taken_++;
    return task;
  }

  /// Whichever thread holds the next task in order finishes it, and any that wait behind it.
  void hand_in(std::size_t turn, Finish finish) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(turn, std::move(finish));
    while (auto due = waiting_.extract(finished_)) {
      lock.unlock();
      due.mapped()();
      due = {};
      lock.lock();
      ++finished_;
      advanced_.notify_all();
    }
  }

  const std::function<Task()>& next_;
  std::size_t window_;

  std::mutex taking_;  // held while waiting for input, so apart from the one below
  std::size_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex mutex_;
  std::condition_variable advanced_;
  std::map<std::size_t, Finish> waiting_;
  std::size_t finished_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(const std::function<Task()>& next, int threads) {
  constexpr std::size_t tasks_a_thread = 3;
  if (threads == 0) threads = cv::getNumberOfCPUs();  // heeds affinity and container limits
  Workers workers(next, tasks_a_thread * threads);
  {
    std::vector<std::jthread> others;
    for (int i = 1; i < threads; ++i) others.emplace_back([&] { workers.work(); });
    workers.work();
  }
  workers.rethrow();
}

}  // namespace mapsight::cli
