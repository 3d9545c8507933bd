#include "grid/choose_board.hpp"

#include <algorithm>
#include <mapsight/refusal.hpp>
#include <opencv2/imgproc.hpp>
#include <span>
#include <utility>

#include "grid/outline.hpp"

namespace mapsight::cleanse {
namespace {

/// What a lattice in the wrong place can reach on a busy picture.
constexpr double chance_support = 0.45;

std::vector<cv::Point2f> polygon_of(const Outline& outline) {
  const Corners corners = outline.corners();
  return {corners.begin(), corners.end()};
}

double area_of(const Outline& outline) { return cv::contourArea(polygon_of(outline)); }

/// The share of the cells of `part` whose centres lie in `whole`.
double share_within(const Outline& part, const Outline& whole) {
  const cv::Matx33d to_whole = whole.homography.inv() * part.homography;
  const cv::Rect2d bounds({}, cv::Size2d(whole.size));
  int within = 0;
  for (int y = 0; y < part.size.height; ++y) {
    for (int x = 0; x < part.size.width; ++x)
      within += static_cast<int>(bounds.contains(project(to_whole, {x + 0.5, y + 0.5})));
  }
  return static_cast<double>(within) / part.size.area();
}

std::string size_text(cv::Size size) { return std::to_string(size.width) + 'x' + std::to_string(size.height); }

std::string place_text(const Outline& outline) {
  const cv::Point centre = project(outline.homography, cv::Point2d(outline.size.width, outline.size.height) / 2);
  return size_text(outline.size) + " cells round (" + std::to_string(centre.x) + ", " + std::to_string(centre.y) + ')';
}

/// A few cells arise by chance in any picture, so the fewer there are, the more of their lines must show; and chance
/// seldom gives clear borders.
bool is_board(const Outline& outline) {
  const double needed = chance_support + 1.2 / std::sqrt(outline.size.area()) +
                        0.1 * (outline.is_cut_off() ? 1 : 1 - outline.confidence());
  return std::min(outline.size.width, outline.size.height) >= 3 && outline.support >= needed;
}

/// What reaches the limit of growth may be a texture, such as a photographed screen's pixels, so it is no board's
/// rival.
bool is_too_large(const Outline& outline) {
  return std::max(outline.size.width, outline.size.height) >= lines::most_grid_cells;
}

/// A screenshot's board is exactly upright. Where the fit says so but for noise, the simpler camera is the better.
cv::Matx33d simplest_homography(const Outline& outline) {
  const Corners corners = outline.corners();
  const auto [a, b, c, d] = corners;
  const cv::Point2d origin((a.x + d.x) / 2, (a.y + b.y) / 2);
  const cv::Point2d pitch(((b.x + c.x) / 2 - origin.x) / outline.size.width,
                          ((c.y + d.y) / 2 - origin.y) / outline.size.height);
  constexpr double noise = 0.03;  // cells, between the two ends of an edge
  if (std::max(std::abs(a.x - d.x), std::abs(b.x - c.x)) < noise * pitch.x &&
      std::max(std::abs(a.y - b.y), std::abs(c.y - d.y)) < noise * pitch.y) {
    return {pitch.x, 0, origin.x, 0, pitch.y, origin.y, 0, 0, 1};
  }
  return outline.homography * (1 / outline.homography(2, 2));
}

Lattice lattice_of(const Outline& outline, cv::Size picture) {
  const auto border = [&](int axis, int end, int line) {
    const BoardEdge& edge = outline.edges[axis][end];
    if (edge.kind == EdgeKind::out_of_picture) return Border{std::nullopt, edge.confidence};
    if (edge.kind == EdgeKind::cut_off) return Border{std::nullopt, edge.confidence, line};
    return Border{line, edge.confidence};
  };
  return {.homography = simplest_homography(outline),
          .picture = picture,
          .borders = {border(0, 0, 0), border(0, 1, outline.size.width), border(1, 0, 0),
                      border(1, 1, outline.size.height)},
          .confidence = std::min(outline.support, outline.confidence())};
}

/// Whether `part` is a piece of the board `whole`, or shows only every second or third of its lines.
bool is_part_of(const Outline& part, const Outline& whole) {
  constexpr double most_parts = 6;
  constexpr double fainter = 0.28;  // the lines between the bold ones may show less well
  if (whole.size.area() <= part.size.area() || whole.support < part.support - fainter) return false;
  const cv::Matx33d to_whole = whole.homography.inv() * part.homography;
  const cv::Point2d middle = cv::Point(part.size) / 2;
  const cv::Point2d origin = project(to_whole, middle);
  const auto is_whole = [](cv::Point2d point) { return cv::norm(point - cv::Point2d(cv::Point(point))) < 0.2; };
  const cv::Point2d across = project(to_whole, middle + cv::Point2d(1, 0)) - origin;
  const cv::Point2d down = project(to_whole, middle + cv::Point2d(0, 1)) - origin;
  return is_whole(across) && is_whole(down) && cvRound(across.y) == 0 && cvRound(down.x) == 0 &&
         (is_whole(origin) || across.x > 1.5) && std::max(across.x, down.y) < most_parts &&
         (is_too_large(whole) ? share_within(whole, part) > 0 : share_within(part, whole) > 0.8);
}

/// How well the picture bears an outline out. Support counts for far more than size, since a false lattice that
/// happens to meet many lines can be as fine as it likes.
double merit_of(const Outline& outline) {
  return std::pow(outline.support - chance_support, 3) * std::min(std::sqrt(outline.size.area()), 20.0);
}

/// Without those that lose their place in the picture to a better one; the largest and clearest first.
std::vector<Outline> without_rivals(const std::vector<Outline>& outlines) {
  std::vector<Outline> wholes;
  for (const Outline& outline : outlines) {
    const auto holds = [&](const Outline& other) { return is_part_of(outline, other); };
    if (!is_too_large(outline) && std::ranges::none_of(outlines, holds)) wholes.push_back(outline);
  }
  std::ranges::stable_sort(wholes, std::greater{}, merit_of);
  std::vector<Outline> kept;
  for (const Outline& outline : wholes) {
    const auto covers = [&](const Outline& better) { return share_within(outline, better) > 0.3; };
    if (std::ranges::none_of(kept, covers)) kept.push_back(outline);
  }
  std::ranges::stable_sort(kept, std::greater{}, [](const Outline& outline) {
    return area_of(outline) * (outline.support - chance_support) * std::sqrt(outline.size.area());
  });
  return kept;
}

/// The boards among the grids, the best first.
std::vector<Outline> boards_among(const lines::Grids& grids, const BoardOptions& options) {
  std::vector<Outline> outlines;
  for (const lines::Grid& grid : grids.all) {
    if (const auto outline = outline_of(grid, options); outline && is_board(*outline)) outlines.push_back(*outline);
  }
  return without_rivals(outlines);
}

[[noreturn]] void refuse_for_no_board(const lines::Grids& grids, BoardOptions options) {
  if (const std::optional<cv::Size> size = std::exchange(options.size, std::nullopt)) {
    if (const std::vector<Outline> others = boards_among(grids, options); !others.empty()) {
      throw Refusal(causes::no_map,
                    "no board of " + size_text(*size) + " cells; the best has " + place_text(others.front()));
    }
  }
  for (const lines::Grid& grid : grids.all) {
    if (const auto outline = outline_of(grid, options); outline && is_too_large(*outline)) {
      throw Refusal(causes::no_map, "no board: the grid is past the limit of " + std::to_string(limits::board_side) +
                                        " columns or rows");
    }
  }
  throw Refusal(causes::no_map,
                "no board: no lines or pieces form a grid of 3x3 cells or more; "
                "boards/tiles finds a map with no lines, or takes its `steps` and `origin`");
}

}  // namespace

BoardChoice choose_board(const lines::Grids& grids, cv::Size picture, const BoardOptions& options) {
  const std::vector<Outline> boards = boards_among(grids, options);
  if (boards.empty()) refuse_for_no_board(grids, options);
  const Outline& best = boards.front();
  if (best.confidence() < options.min_confidence) {
    throw Refusal("in_doubt",
                  options.size ? "a board of " + size_text(*options.size) +
                                     " cells fits the grid in more than one place; is that its size?"
                               : "the board's extent is in doubt: it may have " + place_text(best) +
                                     R"(; set "size" if you know it, or give boards/tiles its `steps` and `origin`)");
  }
  BoardChoice choice{lattice_of(best, picture)};
  for (const Outline& other : std::span(boards).subspan(1)) {
    if (other.confidence() < options.min_confidence || share_within(best, other) > 0) continue;
    choice.warnings.push_back("another board has " + place_text(other) + "; this result is for the " +
                              place_text(best));
  }
  return choice;
}

}  // namespace mapsight::cleanse
