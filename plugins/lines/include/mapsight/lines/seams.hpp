#pragma once

#include <cstdint>
#include <mapsight/types/image.hpp>

namespace mapsight::lines {

/// A picture averaged along one direction of seams, in strips. Each matrix has a row for each strip, and a column for
/// each pixel across the seams.
struct Strips {
  static constexpr int margin = 16;       ///< `level` may be read this far beyond either end of a row
  static constexpr int level_unit = 16;   ///< of `level` to one grey level
  static constexpr int clutter_unit = 4;  ///< of `clutter` to one grey level
  static constexpr uchar ignored = 255;   ///< the `clutter` of a place under the HUD

  int thickness = 0;             ///< px along the seams
  cv::Mat_<std::int16_t> level;  ///< the mean brightness; inverted if seams are light
  cv::Mat1b response;            ///< how clearly a thin line stands out here: 0 to 255, whatever its contrast
  cv::Mat1b clutter;             ///< how much the level varies nearby

  [[nodiscard]] int count() const { return response.rows; }
  [[nodiscard]] int length() const { return response.cols; }
  /// The pixel, along the seams, in the middle of a strip.
  [[nodiscard]] double middle(int strip) const { return (strip + 0.5) * thickness - 0.5; }
};

/// Where a picture has thin lines that may part the columns or rows of a board. Nothing has been thresholded.
struct Seams {
  static constexpr std::string_view type_name = "seams";

  Image grey;              ///< the working picture, whose pixels the strips are in
  double convergence = 0;  ///< that the columns' strips were slanted for: picture height / distance to vanishing point
  Strips columns;          ///< level bands, crossed by the seams between columns
  Strips rows;             ///< upright bands, crossed by the seams between rows
};

void to_json(Json& json, const Seams& seams);
Image to_picture(const Seams& seams);

}  // namespace mapsight::lines
