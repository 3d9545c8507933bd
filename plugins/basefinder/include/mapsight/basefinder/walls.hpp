#pragma once

#include <opencv2/core/matx.hpp>
#include <opencv2/core/types.hpp>
#include <string>
#include <vector>

namespace mapsight::basefinder {

/// Something in a map that might be wall, and was left open.
struct PassedOver {
  std::string what;
  std::string setting;  ///< KEY=VALUE, which takes it too; empty if none can
  int area = 0;         ///< the open cells that it would close, where that is known
};

/// A colour of a picture that is neither open nor the walls' usual colour.
struct LeftOutColour {
  cv::Vec3b bgr;
  int area = 0;        ///< pixels
  cv::Point position;  ///< of the first
};

/// How the walls were chosen.
struct WallReport {
  std::vector<std::string> taken;
  std::vector<PassedOver> passed_over;
  std::vector<LeftOutColour> left_out;  ///< commonest first
};

}  // namespace mapsight::basefinder
