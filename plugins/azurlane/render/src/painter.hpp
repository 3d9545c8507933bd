#pragma once

#include "stamp.hpp"
#include "truth.hpp"

namespace mapsight::render {

/// Draws scenes in one art. Making it paints every sprite, so keep it. It may be shared between threads.
class Painter {
 public:
  /// The art must have a theme, and pass `check_art`.
  explicit Painter(Art art);

  [[nodiscard]] const Art& art() const { return art_; }

  /// The scene's picture, in BGR. Its theme, codes and marks must be the art's.
  [[nodiscard]] cv::Mat draw(const Scene& scene) const;

  /// What that picture shows. This draws nothing, so it is cheap enough for long sweeps.
  [[nodiscard]] Truth truth(const Scene& scene) const;

 private:
  Art art_;
  std::map<std::string, Stamp> sprites_;
  std::vector<Stamp> panels_;
};

}  // namespace mapsight::render
