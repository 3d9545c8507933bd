#include <algorithm>
#include <bit>
#include <mapsight/canvas.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/types/capture.hpp>
#include <opencv2/core.hpp>

#include "types/forms.hpp"

namespace mapsight {
namespace {

/// The image of a direction on the board, unless it is too far away to tell from infinity.
std::optional<cv::Point2d> vanishing(const cv::Matx33d& homography, const cv::Vec3d& direction) {
  constexpr double farthest = 1e7;  // px
  const cv::Vec3d point = homography * direction;
  if (std::abs(point[2]) * farthest <= std::hypot(point[0], point[1])) return std::nullopt;
  return cv::Point2d(point[0] / point[2], point[1] / point[2]);
}

/// The lattice lines that bound what is in sight of the board.
Sides<int> lines_in_sight(const Lattice& lattice) {
  const cv::Matx33d inverse = lattice.homography.inv();
  const double width = lattice.picture.width;
  const double height = lattice.picture.height;
  const cv::Point2d middle = project(inverse, {width / 2, height / 2});
  cv::Point2d low = middle;
  cv::Point2d high = middle;
  for (const cv::Point2d& corner : Corners{{{0, 0}, {width, 0}, {width, height}, {0, height}}}) {
    const cv::Point2d tile = project(inverse, corner);
    low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
    high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
  }
  constexpr double reach = limits::board_side;
  const Sides<Border>& borders = lattice.borders;
  return {borders.left.line.value_or(cvFloor(std::max(low.x, middle.x - reach))),
          borders.right.line.value_or(cvCeil(std::min(high.x, middle.x + reach))),
          borders.top.line.value_or(cvFloor(std::max(low.y, middle.y - reach))),
          borders.bottom.line.value_or(cvCeil(std::min(high.y, middle.y + reach)))};
}

using MatrixRows = std::array<std::array<double, 3>, 3>;

MatrixRows written_homography(const Lattice& lattice) { return std::bit_cast<MatrixRows>(lattice.homography.val); }

void read_homography(Lattice& lattice, const MatrixRows& rows, const Node& node) {
  for (int i = 0; i < 9; ++i) lattice.homography.val[i] = rows[i / 3][i % 3];
  if (cv::determinant(lattice.homography) == 0)
    throw PipelineError(node.where, "the homography of a view must be invertible");
}

constexpr std::array named_sides{std::pair("left", &Sides<Border>::left), std::pair("right", &Sides<Border>::right),
                                 std::pair("top", &Sides<Border>::top), std::pair("bottom", &Sides<Border>::bottom)};

void describe_edge_lines(Record<Lattice>& lines) {
  lines.open();
  for (const auto& [name, member] : named_sides) {
    lines.derived(
        name, [side = member](const Lattice& l) { return (l.borders.*side).line; },
        [side = member](Lattice& l, std::optional<int> line, const Node&) { (l.borders.*side).line = line; },
        {.min = -limits::board_side, .max = 2 * limits::board_side}, Presence::required);
  }
}

void describe_edge_confidence(Record<Lattice>& shares) {
  shares.open();
  for (const auto& [name, member] : named_sides) {
    shares.derived(
        name, [side = member](const Lattice& l) { return rounded((l.borders.*side).confidence); },
        [side = member](Lattice& l, double share, const Node&) { (l.borders.*side).confidence = share; },
        {.min = 0, .max = 1}, Presence::required);
  }
}

}  // namespace

Corners tile_corners(const cv::Matx33d& homography, int i, int j) {
  const auto at = [&](int across, int down) { return project(homography, cv::Point2d(i + across, j + down)); };
  return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
}

std::vector<cv::Point2d> tile_outline(const Lattice& lattice, int i, int j) {
  if (lattice.shape != TileShape::hex) {
    const Corners corners = tile_corners(lattice.homography, i, j);
    return {corners.begin(), corners.end()};
  }
  // Each corner is the mean of three centres.
  std::vector<cv::Point2d> outline{{1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1}};
  for (cv::Point2d& corner : outline) corner = project(lattice.homography, cv::Point2d(i + 0.5, j + 0.5) + corner / 3);
  return outline;
}

cv::Rect2d label_room(const Lattice& lattice, int i, int j) {
  const std::vector<cv::Point2d> outline = tile_outline(lattice, i, j);
  const cv::Point2d centre = project(lattice.homography, {i + 0.5, j + 0.5});
  const auto [left, right] = std::ranges::minmax(outline, {}, &cv::Point2d::x);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &cv::Point2d::y);
  const cv::Point2d half((right.x - left.x) / 2, (bottom.y - top.y) / 2);
  double share = 0.94;  // of the tile's bounds, that an upright box inside it has
  for (std::size_t k = 0; k < outline.size(); ++k) {
    const cv::Point2d side = outline[(k + 1) % outline.size()] - outline[k];
    const double reach = std::abs(side.y) * half.x + std::abs(side.x) * half.y;
    if (reach > 0) share = std::min(share, std::abs(side.cross(outline[k] - centre)) / reach);
  }
  const double height = std::min(2 * share, 0.8) * half.y;
  return {centre.x - share * half.x, centre.y + share * half.y - height, 2 * share * half.x, height};
}

Lattice project(const cv::Matx33d& transform, Lattice lattice, cv::Size picture) {
  lattice.homography = transform * lattice.homography;
  lattice.picture = picture;
  return lattice;
}

std::optional<cv::Point2d> vanishing_point(const cv::Matx33d& homography) { return vanishing(homography, {0, 1, 0}); }
std::optional<cv::Point2d> distant_point(const cv::Matx33d& homography) { return vanishing(homography, {1, 1, 0}); }

void describe(Record<Lattice>& lattice) {
  lattice.printed("vanishing_point", [](const Lattice& l) { return json_of(vanishing_point(l.homography)); });
  lattice.printed("distant_point", [](const Lattice& l) { return json_of(distant_point(l.homography)); });
  lattice.derived("homography", written_homography, read_homography, {}, Presence::required);
  lattice.printed("edges", [](const Lattice& l) {
    Json edges;
    for (const auto& [name, side] : named_sides) edges[name] = (l.borders.*side).line.has_value();
    return edges;
  });
  lattice.group("edge_lines", describe_edge_lines, Presence::required);
  lattice.group("edge_confidence", describe_edge_confidence, Presence::required);
  confidence_key(lattice);
  lattice.field("tracked", &Lattice::tracked);
  lattice.field("shape", &Lattice::shape, {.choices = tile_shape_names()});
}

void to_json(Json& json, const Lattice& lattice) {
  Json keys;
  write_json(keys, lattice);
  json.update(keys);
}

void draw(Canvas& canvas, const Lattice& lattice) {
  const Sides<int> extent = lines_in_sight(lattice);
  if (lattice.shape == TileShape::hex) {
    for (int j = extent.top; j < extent.bottom; ++j) {
      for (int i = extent.left; i < extent.right; ++i) canvas.outline(tile_outline(lattice, i, j), {110, 235, 255});
    }
    return;
  }
  const auto line = [&](cv::Point2d from, cv::Point2d to, bool border) {
    canvas.line(project(lattice.homography, from), project(lattice.homography, to),
                border ? Rgb{255, 190, 40} : Rgb{110, 235, 255}, border ? 3 : 1);
  };
  const Sides<Border>& borders = lattice.borders;
  for (int i = extent.left; i <= extent.right; ++i) {
    line(cv::Point2d(i, extent.top), cv::Point2d(i, extent.bottom), i == borders.left.line || i == borders.right.line);
  }
  for (int j = extent.top; j <= extent.bottom; ++j) {
    line(cv::Point2d(extent.left, j), cv::Point2d(extent.right, j), j == borders.top.line || j == borders.bottom.line);
  }
}

}  // namespace mapsight
