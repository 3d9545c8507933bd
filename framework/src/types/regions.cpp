#include <mapsight/canvas.hpp>
#include <mapsight/types/regions.hpp>

#include "types/forms.hpp"

namespace mapsight {

void to_json(Json& json, const Regions& regions) {
  json = Json::array();
  for (const Region& region : regions.all) {
    json.push_back({{"name", region.name}, {"area", json_of(region.area)}, {"outside", region.outside}});
  }
}

void draw(Canvas& canvas, const Regions& regions) {
  constexpr Rgb colour{255, 90, 200};
  for (const Region& region : regions.all) {
    const cv::Rect2d& area = region.area;
    const Corners corners{area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}};
    canvas.fill(corners, colour, region.outside ? 0.5 : 0.25);
    canvas.outline(corners, colour);
    canvas.label((area.tl() + area.br()) / 2, region.name, colour, 10);
  }
}

}  // namespace mapsight
