#pragma once

#include <iosfwd>
#include <mapsight/parameter.hpp>

namespace mapsight {

/// What the host gives a command.
struct Invocation {
  std::vector<std::filesystem::path> plugin_path;  ///< from --plugin-path, for loading pipelines
  std::ostream& out;                               ///< for results
};

/// A subcommand of `mapsight` that a plugin supplies. Like a stage, it has an `about` and parameters.
///
/// The parameter `max_size` becomes `--max-size VALUE`, and one marked `positional` takes no flag. Texts and paths
/// are taken as typed, a list of them by repeating the flag, a bool by the flag alone, and the rest as YAML.
class Command : public Configurable {
 public:
  /// Returns the exit status. A thrown PipelineError exits with 2, and any other exception with 1.
  [[nodiscard]] virtual int run(const Invocation& invocation) const = 0;
};

}  // namespace mapsight
