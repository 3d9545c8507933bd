#include <mapsight/canvas.hpp>
#include <mapsight/pathfind/plan.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight::pathfind {
namespace {

constexpr Rgb route_colour{255, 235, 60};
constexpr Rgb blocker_colour{255, 70, 200};
constexpr Rgb goal_colour{70, 255, 130};
constexpr Rgb route_casing{20, 20, 20};

class PlanPainter {
 public:
  PlanPainter(Canvas& canvas, const cv::Matx33d& homography) : canvas_(canvas), homography_(homography) {}

  void line(CellIndex from, CellIndex to, Rgb colour, double width) {
    if (in_range(from) && in_range(to)) canvas_.line(at(from), at(to), colour, width);
  }

  void mark(CellIndex cell, Rgb colour, const std::string& text) {
    if (!in_range(cell)) return;
    const Corners corners = tile_corners(homography_, cell.col, cell.row);
    canvas_.fill(corners, colour, 0.2);
    canvas_.outline(corners, colour, 3);
    canvas_.label(at(cell, 0.16), text, colour);
  }

  void click(CellIndex cell, std::size_t number) {
    if (!in_range(cell)) return;
    canvas_.disc(at(cell), 17, route_colour);
    canvas_.disc(at(cell), 14, route_casing);
    canvas_.label(at(cell), std::to_string(number), route_colour);
  }

 private:
  [[nodiscard]] cv::Point2d at(CellIndex cell, double down = 0.5) const {
    return project(homography_, {cell.col + 0.5, cell.row + down});
  }

  /// Far outside the picture, perspective throws cells to infinity and back from the other side.
  [[nodiscard]] bool in_range(CellIndex cell) const {
    const cv::Size2d size = canvas_.pixels().size();
    return cv::Rect2d(-size.width / 2, -size.height / 2, 2 * size.width, 2 * size.height).contains(at(cell));
  }

  Canvas& canvas_;
  cv::Matx33d homography_;
};

}  // namespace

void draw(Canvas& canvas, const Plan& plan) {
  if (!plan.homography) return;
  PlanPainter painter(canvas, *plan.homography);
  for (const auto& [colour, width] : {std::pair(route_casing, 7), std::pair(route_colour, 4)}) {
    for (std::size_t i = 1; i < plan.path.size(); ++i) painter.line(plan.path[i - 1], plan.path[i], colour, width);
  }
  for (std::size_t i = 0; i < plan.blockers.size(); ++i) {
    painter.mark(plan.blockers[i], blocker_colour, "blocker " + std::to_string(i + 1));
  }
  if (plan.goal)
    painter.mark(*plan.goal, plan.reachable ? goal_colour : blocker_colour, plan.reachable ? "goal" : "no route");
  for (std::size_t i = 0; i < plan.clicks.size(); ++i) painter.click(plan.clicks[i].cell, i + 1);
}

}  // namespace mapsight::pathfind
