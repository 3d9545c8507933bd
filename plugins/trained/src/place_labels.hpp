#pragma once

#include <mapsight/typed_grid.hpp>
#include <mapsight/types/cells.hpp>

namespace mapsight::trained {

inline cv::Size size_of(const GridText& labels) {
  return {labels.rows.empty() ? 0 : static_cast<int>(labels.rows.front().size()), static_cast<int>(labels.rows.size())};
}

/// The cell at which a smaller grid of labels starts: where cells of one code look most alike. Empty unless they look
/// far more alike there than anywhere else.
std::optional<cv::Point> place_labels(const GridText& labels, const Cells& cells);

}  // namespace mapsight::trained
