#pragma once

#include <filesystem>
#include <mapsight/result.hpp>
#include <mapsight/timeline.hpp>

#include "practice/animation.hpp"

namespace mapsight::pilot {

/// A game as files in a folder: `game.png`, an animation, and `index.html`, a page that steps through `frames/`.
class GameFolder {
 public:
  /// Makes the folder. Throws Error if it cannot.
  explicit GameFolder(std::filesystem::path folder);

  /// Adds a frame with what the pilot's pipeline made of it.
  void add(const Image& screenshot, const Result& result, const Moment& moment);

  /// There must be a frame.
  void finish(const std::string& title, const std::string& outcome) const;

 private:
  std::filesystem::path folder_;
  Animation animation_;
  Timeline timeline_;
};

}  // namespace mapsight::pilot
