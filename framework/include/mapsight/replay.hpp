#pragma once

#include <mapsight/timeline.hpp>

namespace mapsight {

struct ReplayOptions {
  /// The kinds of stage that may run, such as "board.merge". A recording that has any other is refused before a
  /// plugin is opened. List none that reads or writes a file.
  std::vector<std::string> stages;
  std::vector<std::filesystem::path> plugin_path;
  Timeline* timeline = nullptr;  ///< gets every step, if given
};

struct Replay {
  struct Difference {
    int frame = 0;
    std::string recorded, replayed;  ///< the action and its reason
  };

  std::string version;  ///< of the mapsight that made the recording
  std::string pipeline;
  std::optional<std::string> map;
  int first_frame = 0;  ///< above 1 if older frames were dropped
  int frames = 0;
  std::optional<Difference> difference;  ///< the first
};

/// Runs a recording's frames through today's stages (Sequence::record). `name` stands in messages.
/// Throws PipelineError for what is no recording, is damaged, or is past the limits.
Replay replay(std::string_view bytes, const std::string& name, const ReplayOptions& options);
/// Also throws for a file with no frame, which would pass as a test of nothing.
Replay replay(const std::filesystem::path& file, const ReplayOptions& options);

}  // namespace mapsight
