#pragma once

#include <string>

namespace mapsight {

/// While it lives, a crash on this thread, or on one with no note, is put down to `activity`, which must outlive it.
class CrashNote {
 public:
  explicit CrashNote(const std::string& activity);
  CrashNote(const CrashNote&) = delete;
  CrashNote& operator=(const CrashNote&) = delete;
  ~CrashNote();

 private:
  const std::string* outer_;
};

}  // namespace mapsight
