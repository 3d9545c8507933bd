#include <mapsight/canvas.hpp>
#include <mapsight/types/evidence.hpp>

#include "types/forms.hpp"

namespace mapsight {

void to_json(Json& json, const Evidence& evidence) {
  json = Json::array();
  for (const Sighting& sighting : evidence.sightings) {
    Json& item = json.emplace_back(
        Json{{"col", sighting.col}, {"row", sighting.row}, {"cue", sighting.cue}, {"score", rounded(sighting.score)}});
    if (!sighting.code.empty()) item["code"] = sighting.code;
    if (!sighting.area.empty()) item["area"] = json_of(sighting.area);
  }
}

void draw(Canvas& canvas, const Evidence& evidence) {
  for (const Sighting& sighting : evidence.sightings) {
    const cv::Rect2d& area = sighting.area;
    if (area.empty()) continue;
    const Rgb colour = sighting.score >= 0.5 ? Rgb{120, 255, 140} : Rgb{190, 190, 190};
    canvas.outline(Corners{area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}}, colour, 2);
    canvas.label({area.x + area.width / 2, area.y - 9 * canvas.scale()},
                 sighting.cue + ' ' + Node::of_number(rounded(sighting.score)).text, colour, 10);
  }
}

}  // namespace mapsight
