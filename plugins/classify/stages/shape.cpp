#include "colour_fields.hpp"
#include "detector.hpp"
#include "shape_search.hpp"

namespace mapsight::classify {

void describe(Record<Place>& place) {
  place.required("origin", &Place::origin, {.help = "Where the shape's point (0, 0) may lie."});
  place.field("scale", &Place::scale,
              {.help = "Its size there; a sixth more or less is found too.", .unit = "factor", .min = 0.25, .max = 4});
}

class ShapeDetector : public Detector {
 public:
  static constexpr About about{"shape", "Finds a mark by its outline, drawn as polygons."};

  ShapeDetector() : Detector(0.7) {}

  void prepare(Setup& setup) override {
    Detector::prepare(setup);
    check_colour(setup, colour_.where(), *colour_);
    for (const Place& place : *places_) check_box(setup, places_, place.origin);
    mark_ = {.outline = trace_outline(polygons(setup, figure_), polygons(setup, plate_), *margin_),
             .channel = Channel{*channel_, *against_},
             .contrast = *contrast_,
             .colour = *colour_};
    if (mark_.outline.inside.size < fewest_probes) {
      setup.error(figure_.where(),
                  "too little of the figure is twice as thick as \"margin\"; draw it bolder, or lower the margin");
    }
  }

 private:
  using Points = std::vector<std::vector<std::array<double, 2>>>;

  static std::vector<Polygon> polygons(Setup& setup, const Parameter<Points>& parameter) {
    std::vector<Polygon> all;
    for (const auto& points : *parameter) {
      if (points.size() < 3) {
        setup.error(parameter.where(), "a polygon needs three points or more");
        continue;
      }
      Polygon& polygon = all.emplace_back();
      for (const auto& [x, y] : points) polygon.emplace_back(x, y);
    }
    return all;
  }

  [[nodiscard]] Sighting look(const cv::Mat3b& picture, const Cells& /*cells*/, const Cell& cell) const override {
    Sighting best;
    for (const Place& place : *places_) {
      const std::optional<ShapeMatch> match = find_shape(picture, mark_, place, cell);
      if (!match || match->agreement <= best.score) continue;
      const auto& [origin, scale] = match->pose;
      best.score = match->agreement;
      best.area = cv::Rect2f{origin + mark_.outline.extent.tl() * scale, mark_.outline.extent.size() * scale};
    }
    return best;
  }

  Parameter<Points> figure_{
      this,
      "figure",
      {.help = "The mark's light parts: polygons, each a list of [x, y].", .unit = sprite_unit, .min = -4, .max = 4}};
  Parameter<Points> plate_{this,
                           "plate",
                           {},
                           {.help = "The dark ground on which it is drawn, if that has a light rim.",
                            .unit = sprite_unit,
                            .min = -4,
                            .max = 4}};
  Parameter<std::vector<Place>> places_{this, "places", {.help = "Where on a cell to look. The best match counts."}};
  Parameter<double> margin_{this,
                            "margin",
                            0.05,
                            {.help = "Half the thickness of the figure's strokes, or less. Larger is faster.",
                             .unit = sprite_unit,
                             .min = 0.02,
                             .max = 0.5}};
  Parameter<Primary> channel_{
      this,
      "channel",
      Primary::green,
      {.help = "The primary in which the figure is lighter than its ground.", .choices = primary_names}};
  Parameter<std::optional<Primary>> against_{
      this,
      "against",
      std::nullopt,
      {.help = "A primary to subtract, for a figure that differs in colour more than in light.",
       .choices = primary_names}};
  Parameter<int> contrast_{
      this, "contrast", 20, {.help = "The least step across the outline.", .unit = "levels", .min = 1, .max = 255}};
  Parameter<ColourRange> colour_{this, "colour", {}, {.help = "What a third of the figure, at least, must be."}};
  Mark mark_;
};

MAPSIGHT_STAGE(ShapeDetector)

}  // namespace mapsight::classify
