#pragma once

#include <string>
#include <vector>

namespace mapsight::cli {

enum ExitStatus { exit_ok = 0, exit_failed = 1, exit_usage = 2, exit_interrupted = 130 };

/// Finds the command that the arguments name, the host's own or a plugin's, sets its parameters and runs it.
int dispatch(const std::vector<std::string>& arguments);

}  // namespace mapsight::cli
