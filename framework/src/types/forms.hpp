#pragma once

#include <algorithm>
#include <mapsight/types/lattice.hpp>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace mapsight {

/// How points, rectangles and lattices stand in the JSON of the SDK's types.

inline Json json_of(cv::Point2d point) { return Json::array({rounded(point.x), rounded(point.y)}); }
inline Json json_of(const std::optional<cv::Point2d>& point) { return point ? json_of(*point) : Json(); }

inline Json json_of(const cv::Rect2d& area) {
  return Json::array({rounded(area.x), rounded(area.y), rounded(area.width), rounded(area.height)});
}

inline Json json_of(const Corners& corners) {
  return Json::array({json_of(corners[0]), json_of(corners[1]), json_of(corners[2]), json_of(corners[3])});
}

/// Looks a cell up among cells that are listed row by row.
template <class AnyCell>
const AnyCell* find_cell(const std::vector<AnyCell>& cells, int col, int row) {
  const auto place = [](const AnyCell& cell) { return std::pair(cell.row, cell.col); };
  const auto found = std::ranges::lower_bound(cells, std::pair(row, col), {}, place);
  return found != cells.end() && place(*found) == std::pair(row, col) ? &*found : nullptr;
}

}  // namespace mapsight
