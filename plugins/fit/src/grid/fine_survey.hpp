#pragma once

#include "grid/survey.hpp"

namespace mapsight::fit {

/// As survey(), at twice the resolution and for lines alone. The result is in the same lattice coordinates.
Survey fine_survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
                   const lines::Extent& area);

/// As survey(), but with a second look at a screenshot's board that shows poorly. At the
/// usual resolution, lines merge with bold pieces that nearly fill their cells.
Survey careful_survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
                      const lines::Extent& area);

}  // namespace mapsight::fit
