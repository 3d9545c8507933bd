#pragma once

#include <algorithm>
#include <mapsight/limits.hpp>
#include <mapsight/types/lattice.hpp>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace mapsight {

/// How points, rectangles and lattices stand in the JSON of the SDK's types.

inline Json json_of(cv::Point2d point) { return std::array{rounded(point.x), rounded(point.y)}; }
inline Json json_of(const std::optional<cv::Point2d>& point) { return point ? json_of(*point) : Json(); }

/// Left, top, width and height.
using Area = std::array<double, 4>;
inline Area area_of(const cv::Rect2d& r) { return {rounded(r.x), rounded(r.y), rounded(r.width), rounded(r.height)}; }
inline cv::Rect2d rectangle_of(const Area& area) { return {area[0], area[1], area[2], area[3]}; }
inline Json json_of(const cv::Rect2d& area) { return area_of(area); }

inline Json json_of(const Corners& corners) {
  Json::array_t points;
  points.reserve(corners.size());
  for (const cv::Point2d& corner : corners) points.push_back(json_of(corner));
  return points;
}

inline Spec cell_place() { return {.min = 0, .max = limits::board_side - 1}; }

/// A number from 0 to 1, which is written rounded.
template <class T>
void share_key(Record<T>& record, const char* name, double T::*member, Presence presence) {
  record.derived(
      name, [member](const T& value) { return rounded(value.*member); },
      [member](T& value, double share, const Node&) { value.*member = share; }, {.min = 0, .max = 1}, presence);
}

/// What is written with no confidence is taken as sure.
template <class T>
void confidence_key(Record<T>& record) {
  record.then([](T& value, const Node&) { value.confidence = 1; });
  share_key(record, "confidence", &T::confidence, Presence::usual);
}

struct View;
cv::Rect2d screen_of(const View& view);
void describe(Record<Lattice>& lattice);

/// Looks a cell up among cells that are listed row by row.
template <class AnyCell>
const AnyCell* find_cell(const std::vector<AnyCell>& cells, int col, int row) {
  const auto place = [](std::int64_t across, std::int64_t down) { return down * 0xFFFFFFFF + across; };
  if (cells.empty()) return nullptr;
  // A binary search with no branch on the way, since none could be predicted.
  const AnyCell* found = cells.data();
  for (std::size_t count = cells.size(); count > 1; count -= count / 2) {
    found += place(found[count / 2].col, found[count / 2].row) <= place(col, row) ? count / 2 : 0;
  }
  return found->col == col && found->row == row ? found : nullptr;
}

}  // namespace mapsight
