#pragma once

#include <array>
#include <functional>
#include <mapsight/limits.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/types/lattice.hpp>
#include <vector>

namespace mapsight::lines {

inline constexpr int most_grid_cells = limits::board_side + 1;  ///< along one side; a board has fewer

/// The lattice lines from `first` to `last`, both included.
struct Span {
  int first = 0;
  int last = 0;

  [[nodiscard]] int cells() const { return last - first; }
  bool operator==(const Span&) const = default;
};

/// A rectangle of a lattice: its lines of constant x (axis 0) and of constant y (axis 1).
using Extent = std::array<Span, 2>;

/// The point in lattice coordinates that lies `along` a line of this axis.
inline cv::Point2d on_line(int axis, double line, double along) {
  return axis == 0 ? cv::Point2d(line, along) : cv::Point2d(along, line);
}

inline Corners corners_of(const cv::Matx33d& homography, const Extent& extent) {
  const auto [x, y] = extent;
  const auto at = [&](int i, int j) { return project(homography, cv::Point2d(i, j)); };
  return {at(x.first, y.first), at(x.last, y.first), at(x.last, y.last), at(x.first, y.last)};
}

/// What a picture shows of a link: the stretch of a lattice line between two neighbouring crossings.
struct Link {
  bool in_sight = false;          ///< most of it is in the picture
  float line = 0;                 ///< 0 to 1, that a seam or a step in colour runs its whole length
  float support = 0;              ///< the same, or that pieces on its crossings hide what is missing
  std::array<float, 2> ends{};    ///< 0 to 1, that its first and its second half are in the picture and show a line
  std::array<float, 2> pieces{};  ///< 0 to 1, that a piece stands on its first and its second crossing
};

/// The mean of some links that are in sight.
struct Support {
  double sum = 0;
  int count = 0;

  void add(const Link& link, float Link::*measure = &Link::support) {
    if (!link.in_sight) return;
    sum += link.*measure;
    ++count;
  }
  [[nodiscard]] double mean() const { return count > 0 ? sum / count : 0; }
  Support& operator+=(const Support& other) {
    sum += other.sum;
    count += other.count;
    return *this;
  }
};

/// How many of the inner lines that meet one side of a grid show at each of four places. At a border they show just
/// before the side and not beyond it. Where a board is cut off, they end wherever the cut falls.
struct LineEnds {
  int count = 0;        ///< of the lines, without those whose last crossing is under a piece
  float inside = 0;     ///< a cell farther in than `before`
  float before = 0;     ///< an eighth of a cell inside
  float beyond = 0;     ///< an eighth of a cell outside
  float past_half = 0;  ///< there, and more than half a cell outside too
};

/// A lattice, and the evidence for each of its links.
struct Grid {
  cv::Matx33d homography = cv::Matx33d::eye();         ///< from lattice coordinates to input pixels
  Extent extent;                                       ///< as far as the evidence holds
  Extent measured;                                     ///< what `links` covers: the extent and a margin
  std::array<std::vector<Link>, 2> links;              ///< by axis, line by line
  std::array<std::array<LineEnds, 2>, 2> line_ends{};  ///< by axis, at the extent's first and last line
  std::array<std::array<bool, 2>, 2> abuts_patch{};    ///< likewise: something flat lies against that side alone

  [[nodiscard]] std::size_t index(int axis, int line, int cell) const {
    return (line - measured[axis].first) * measured[1 - axis].cells() + cell - measured[1 - axis].first;
  }

  /// The link of a line of this axis from crossing `cell` to the next. One that was not measured is out of sight.
  [[nodiscard]] Link link(int axis, int line, int cell) const {
    const bool known = line >= measured[axis].first && line <= measured[axis].last &&
                       cell >= measured[1 - axis].first && cell < measured[1 - axis].last;
    return known ? links[axis][index(axis, line, cell)] : Link{};
  }

  /// Whether it has no perspective, as in a screenshot or a drawn diagram.
  [[nodiscard]] bool is_affine() const {
    const auto [a, b, c, d] = corners_of(homography, extent);
    return cv::norm(a + c - b - d) < 0.003 * cv::norm(c - a);
  }

  /// Of one line, within `area`.
  [[nodiscard]] Support along(int axis, int line, const Extent& area, float Link::*measure = &Link::support) const {
    Support all;
    for (int cell = area[1 - axis].first; cell < area[1 - axis].last; ++cell) all.add(link(axis, line, cell), measure);
    return all;
  }

  /// Of the links that part the cells of one column (axis 0) or row (axis 1), within `area`. These tell a part of the
  /// board from a margin, which may have a frame round it but is not divided.
  [[nodiscard]] Support across(int axis, int cell, const Extent& area) const {
    Support all;
    for (int line = area[1 - axis].first + 1; line < area[1 - axis].last; ++line) all.add(link(1 - axis, line, cell));
    return all;
  }

  /// Of the lines of one axis inside `area`, without those that bound it.
  [[nodiscard]] Support inside(int axis, const Extent& area, float Link::*measure = &Link::support) const {
    Support all;
    for (int line = area[axis].first + 1; line < area[axis].last; ++line) all += along(axis, line, area, measure);
    return all;
  }

  /// The same, of both axes.
  [[nodiscard]] Support inside(const Extent& area, float Link::*measure = &Link::support) const {
    return inside(0, area, measure) += inside(1, area, measure);
  }

  /// Where there are pieces and no lines, the pieces are the cells, and they stand on the lattice's crossings.
  [[nodiscard]] bool has_no_lines() const { return inside(extent, &Link::line).sum < 0.15 * inside(extent).sum; }
};

/// Every lattice that was found in a picture. They may overlap, and need not be boards.
struct Grids {
  static constexpr std::string_view type_name = "grids";

  std::vector<Grid> all;
  /// Whether a later picture has the same grids in the same places. It may be empty.
  std::function<bool(const Image&)> hold_in{};
};

void to_json(Json& json, const Grids& grids);
void draw(Canvas& canvas, const Grids& grids);

}  // namespace mapsight::lines
