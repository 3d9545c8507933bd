#include "level/sites.hpp"

#include <opencv2/imgproc.hpp>

#include "design/assess.hpp"
#include "walls/scan.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

/// `centre` is in cells from the map's top left, and near the map.
Site open_under_centre(cv::Point2d centre, const cv::Mat1b& open) {
  constexpr double slack = 1e-3;  // editors round what they save
  Site cells;
  for (int y = cvFloor(centre.y - slack); y <= cvFloor(centre.y + slack); ++y) {
    for (int x = cvFloor(centre.x - slack); x <= cvFloor(centre.x + slack); ++x) {
      if (inside(open.size(), {x, y}) && open(y, x) != 0) cells.emplace_back(x, y);
    }
  }
  return cells;
}

void stand_on_footprint(Stand& stand, const MapObject& object, Role role, const cv::Mat1b& open, cv::Point origin) {
  const cv::Rect2d box = bounds_of(object.outline) - cv::Point2d(origin);
  const cv::Rect window =
      (cv::Rect2d(box.x - 2, box.y - 2, box.width + 4, box.height + 4) & cv::Rect2d(0, 0, open.cols, open.rows));
  const cv::Rect area = window & cv::Rect({}, open.size());
  if (!area.contains(stand.position - origin)) return;
  Barriers scanned(area.size());
  cv::Mat1b& footprint = scanned.closed;
  Allowance work(max_level_tiles, "", "the outline of the object " + quote(stand.name) + " is past the limit of work");
  const auto to_window = [&](cv::Point2d point) { return point - cv::Point2d(origin + area.tl()); };
  scan_shape(transformed({Shape2d::Kind::area, object.outline}, to_window), scanned, work);
  footprint(stand.position - origin - area.tl()) = 255;

  constexpr int least_building = 4;  // cells
  stand.beside = cv::countNonZero(footprint & open(area)) == 0 &&
                 (role == Role::objective || cv::countNonZero(footprint) >= least_building);
  if (stand.beside) cv::dilate(footprint, footprint, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
  cv::findNonZero(cv::Mat(footprint & open(area)), stand.cells);
  for (cv::Point& cell : stand.cells) cell += area.tl();
}

}  // namespace

std::vector<Stand> stands_of(std::span<const NamedPosition> positions, Role role, const cv::Mat1b& open,
                             cv::Point origin) {
  std::vector<Stand> stands;
  Progress progress("placing objects", positions.size());
  for (const auto& [position, name, object] : positions) {
    Stand& stand = stands.emplace_back(Stand{{}, position, name});
    const cv::Point cell = position - origin;
    if (!inside(open.size() + cv::Size(1, 1), cell)) continue;
    stand.cells = open_under_centre(
        object != nullptr ? object->centre - cv::Point2d(origin) : cv::Point2d(cell) + cv::Point2d(0.5, 0.5), open);
    if (stand.cells.empty() && object != nullptr && !object->outline.empty())
      stand_on_footprint(stand, *object, role, open, origin);
    if (!stand.beside && !stand.cells.empty() && std::ranges::count(stand.cells, cell) == 0)
      stand.position = stand.cells.front() + origin;
    progress.advance();
  }
  return stands;
}

std::vector<std::pair<std::string, cv::Point>> faults_of(std::span<const Stand> stands, Role role,
                                                         const cv::Mat1b& open, const Level& level) {
  std::vector<std::pair<std::string, cv::Point>> faults;
  Progress progress("placing objects", stands.size());
  for (std::size_t i = 0; i < stands.size(); ++i, progress.advance()) {
    const Stand& stand = stands[i];
    if (!stand.cells.empty()) continue;
    const std::string what = role == Role::base ? "base " + base_letter(i) : "objective " + std::to_string(i + 1);
    const cv::Point cell = stand.position - level.origin;
    const bool groundless = inside(level.no_ground.size(), cell) && level.no_ground(cell) != 0;
    faults.emplace_back(
        fault_of_pixel(open, stand.position, what + (stand.name.empty() ? "" : ' ' + quote(stand.name)), level.origin) +
            (groundless ? ". No layer has a tile there; --set empty_cells=open opens such cells" : ""),
        stand.position);
  }
  return faults;
}

std::vector<Site> sites_of(std::span<const Stand> stands) {
  std::vector<Site> sites(stands.size());
  std::ranges::transform(stands, sites.begin(), &Stand::cells);
  return sites;
}

void name_places(Balance& balance, std::span<const Stand> bases, std::span<const Stand> objectives, cv::Point origin) {
  move_origin(balance, origin);
  for (std::size_t i = 0; i < bases.size(); ++i) {
    Territory& territory = balance.territories[i];
    std::tie(territory.base, territory.name, territory.beside) =
        std::tie(bases[i].position, bases[i].name, bases[i].beside);
  }
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    Objective& objective = balance.objectives[i];
    std::tie(objective.position, objective.name, objective.beside) =
        std::tie(objectives[i].position, objectives[i].name, objectives[i].beside);
  }
}

}  // namespace mapsight::basefinder
