#pragma once

#include <cstddef>
#include <span>

/// Ending cleanly: after Ctrl-C, the frames already begun are finished and printed, and no more are taken.
namespace mapsight::cli {

/// From now on, SIGINT and SIGTERM set a flag, a second one ends the process, and a closed pipe is a failed write.
void catch_interrupts();

void interrupt();
bool interrupted();

/// Fills `bytes` from a descriptor, and returns how many were read: fewer at its end, or after an interrupt.
std::size_t read_interruptibly(int descriptor, std::span<char> bytes);

}  // namespace mapsight::cli
