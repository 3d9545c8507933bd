#include <mapsight/detector.hpp>

namespace mapsight {

std::vector<const Cell*> cells_to_read(const Cells& cells, const Evidence* where) {
  std::vector<const Cell*> chosen(cells.all.size());
  if (where == nullptr) {
    std::ranges::transform(cells.all, chosen.begin(), [](const Cell& cell) { return &cell; });
    return chosen;
  }
  for (const Sighting& sighting : where->sightings) {
    if (const Cell* cell = cells.find(sighting.col, sighting.row)) chosen[cell - cells.all.data()] = cell;
  }
  std::erase(chosen, nullptr);
  return chosen;
}

}  // namespace mapsight
