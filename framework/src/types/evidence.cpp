#include <mapsight/canvas.hpp>
#include <mapsight/types/evidence.hpp>
#include <mapsight/types/explainer.hpp>

#include "types/forms.hpp"

namespace mapsight {

void describe(Record<Sighting>& sighting) {
  sighting.open();
  sighting.required("col", &Sighting::col, cell_place());
  sighting.required("row", &Sighting::row, cell_place());
  sighting.field("cue", &Sighting::cue);
  share_key(sighting, "score", &Sighting::score, Presence::required);
  sighting.field("code", &Sighting::code, {}, Presence::rare);
  sighting.derived(
      "area", [](const Sighting& s) { return s.area.empty() ? Area{} : area_of(s.area); },
      [](Sighting& s, const Area& area, const Node&) { s.area = rectangle_of(area); }, {}, Presence::rare);
}

void to_json(Json& json, const Evidence& evidence) { write_json(json, evidence.sightings); }
void from_node(const Node& node, Evidence& evidence) {
  evidence = {read_node<std::vector<Sighting>>(node, "evidence")};
}

void to_json(Json& json, const Explainer& /*explainer*/) { json = nullptr; }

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
