#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace mapsight::test {

struct HostRun {
  int status = 0;
  std::string out;
  std::string errors;
};

/// Runs the `mapsight` program in a folder, and waits for it. No argument may hold a double quote or a `$`.
HostRun run_host(const std::vector<std::string>& arguments, const std::filesystem::path& folder = ".");

}  // namespace mapsight::test
