#include "placing/observation.hpp"

#include <mapsight/board/readings.hpp>
#include <opencv2/core.hpp>

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

// Tiles from the middle of the picture. No game view reaches this far; it bounds the work on a false, fine lattice.
constexpr int widest_view = 24;

}  // namespace

const Reading* Observation::find(CellIndex cell) const {
  const auto found = std::ranges::find(readings, cell, &Reading::cell);
  return found != readings.end() ? &*found : nullptr;
}

void Observation::hide(const std::function<bool(const Reading&)>& worthless) {
  std::erase_if(readings, [&](const Reading& reading) {
    const bool hides = worthless(reading);
    if (hides) hidden.push_back(reading.cell);
    return hides;
  });
}

Camera camera_of(const View& view) {
  Camera camera{.homography = view.lattice.homography, .picture = view.lattice.picture};
  if (view.middle() != camera.middle()) camera.aim = view.middle();
  return camera;
}

Observation observe(const View& view, const Regions& hud) {
  const Camera camera = camera_of(view);
  Observation seen{.borders = view.lattice.borders,
                   .focus = camera.focus(),
                   .busy = !view.busy.empty() && !readings::is_auto_search(view),
                   .fleet_number = view.readings.number(readings::fleet_number),
                   .ammo = view.readings.number(readings::ammo)};
  if (view.cells.empty() || !camera.usable()) throw NoResult("the view has no cells to place on a map");
  const auto from_focus = [&](const ViewCell& cell) { return cv::norm(centre_of({cell.col, cell.row}) - seen.focus); };
  const ViewCell& central = *std::ranges::min_element(view.cells, {}, from_focus);
  seen.central = {central.col, central.row};

  for (const ViewCell& read : view.cells) {
    const CellIndex cell{read.col, read.row};
    if (std::max(std::abs(cell.col - central.col), std::abs(cell.row - central.row)) > widest_view) continue;
    const Thing thing = thing_of(read.code);
    if (thing == Thing::unknown || (read.hidden && !is_object(thing))) {
      seen.hidden.push_back(cell);
      if (read.code == codes::unseen && !read.hidden) seen.unnamed.push_back(cell);
    } else {
      seen.readings.push_back({cell, read.code, thing, rounded(std::clamp(read.confidence, 0.0, 1.0)), read.hidden,
                               read.readings.text(readings::fleet)});
    }
    // With no word on the HUD, any cover may be it.
    if (in_the_clear(camera, hud, centre_of(cell), click_radius) && !(hud.all.empty() && read.hidden)) {
      seen.sight.push_back(cell);
      if (in_the_clear(camera, hud, centre_of(cell + overhead), click_radius)) seen.whole.push_back(cell);
    }
  }
  return seen;
}

Observation placed_at(const Observation& observation, CellIndex origin, const Grid<Tile>& layout) {
  Observation placed = observation;
  for (Reading& reading : placed.readings) reading.cell = reading.cell + origin;
  std::erase_if(placed.readings, [&](const Reading& reading) { return !layout.contains(reading.cell); });
  for (std::vector<CellIndex>* cells : {&placed.hidden, &placed.unnamed, &placed.sight, &placed.whole}) {
    for (CellIndex& cell : *cells) cell = cell + origin;
    std::erase_if(*cells, [&](CellIndex cell) { return !layout.contains(cell); });
  }
  for (const Side& side : sides) {
    if (std::optional<int>& line = side.of(placed.borders).line) *line += side.along(origin);
  }
  placed.focus += corner_of(origin);
  placed.central = placed.central + origin;
  return placed;
}

}  // namespace mapsight::board
