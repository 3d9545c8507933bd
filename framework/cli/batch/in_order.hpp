#pragma once

#include <functional>

namespace mapsight::cli {

/// The last part of a task. These run one at a time, in the order in which the tasks were made.
using Finish = std::function<void()>;
/// The part of a task that runs in parallel with others.
using Task = std::function<Finish()>;

/// Runs tasks on `threads` threads, or on every core for 0, until `next` gives an empty one or an interrupt comes.
/// Only a few tasks a thread are under way at once, so memory stays bounded. The first exception is rethrown.
void run_in_order(const std::function<Task()>& next, int threads);

}  // namespace mapsight::cli
