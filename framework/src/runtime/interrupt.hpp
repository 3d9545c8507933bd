#pragma once

/// Ending cleanly: after Ctrl-C, the frames already begun are finished and printed, and no more are taken. Only long
/// work, which has a Progress, is given up.
namespace mapsight {

/// The interrupt may come to another thread, so one that waits looks for it this often.
constexpr int interrupt_poll_ms = 100;

/// From now on, Ctrl-C or a request to end sets a flag, and a second one ends the process.
void catch_interrupts();

void interrupt();
bool interrupted();

}  // namespace mapsight
