#pragma once

#include <filesystem>
#include <mapsight/result.hpp>
#include <mapsight/types/image.hpp>

#include "practice/animation.hpp"

namespace mapsight::pilot {

/// A game as files in a folder: `game.png`, an animation, and `index.html`, a page that steps through `frames/`.
class Recording {
 public:
  /// Makes the folder. Throws Error if it cannot.
  explicit Recording(std::filesystem::path folder);

  /// Adds a frame with what the pilot's pipeline made of it. `action` is that as one line.
  void add(const Image& screenshot, const Result& result, const std::string& action);

  /// There must be a frame.
  void finish(const std::string& title, const std::string& outcome) const;

 private:
  std::filesystem::path folder_;
  Animation animation_;
  std::string steps_;  ///< HTML
};

}  // namespace mapsight::pilot
