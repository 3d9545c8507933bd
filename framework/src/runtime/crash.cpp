#include "runtime/crash.hpp"

#include <array>
#include <atomic>
#include <mapsight/process.hpp>

#include "system/process.hpp"

namespace mapsight {
namespace {

std::atomic<bool> reporting = false;

thread_local const std::string* current_activity = nullptr;
/// The same for all threads to see. Those past the last place share one, and may then go unnamed.
std::array<std::atomic<const std::string*>, 256> activities;
std::atomic<std::size_t> threads_seen = 0;

void set_activity(const std::string* activity) {
  thread_local const std::size_t place = threads_seen++ % activities.size();
  current_activity = activity;
  activities[place].store(activity, std::memory_order_release);
}

void tell(std::string_view opening, const std::string* activity) {
  if (activity == nullptr) return;
  system::write_in_crash(opening);
  system::write_in_crash(*activity);
  system::write_in_crash("\n");
}

void name_the_activity() {
  if (current_activity != nullptr) {
    tell("mapsight crashed while ", current_activity);
  } else {  // perhaps a thread that a stage started
    for (const auto& activity : activities) tell("another thread crashed while mapsight was ", activity);
  }
}

}  // namespace

CrashNote::CrashNote(const std::string& activity) : outer_(current_activity) {
  if (reporting) system::reserve_crash_stack();
  set_activity(&activity);
}

CrashNote::~CrashNote() { set_activity(outer_); }

void report_crashes() {
  if (!reporting.exchange(true)) system::on_crash(name_the_activity);
}

}  // namespace mapsight
