#include "runtime/interrupt.hpp"

#include <atomic>

#include "system/process.hpp"

namespace mapsight {
namespace {

std::atomic<bool> stop_asked = false;

}  // namespace

void catch_interrupts() { system::on_interrupt(interrupt); }

void interrupt() { stop_asked = true; }
bool interrupted() { return stop_asked; }

}  // namespace mapsight
