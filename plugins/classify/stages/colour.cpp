#include "colour_fields.hpp"
#include "detector.hpp"
#include "patches.hpp"

namespace mapsight::classify {

struct Patch {
  Box box;
  ColourRange colour;
};

void describe(Record<Patch>& patch) {
  patch.required("box", &Patch::box, {.help = "Where it lies."});
  patch.required("colour", &Patch::colour, {.help = "What fills it."});
}

class ColourDetector : public Detector {
 public:
  static constexpr About about{"colour", "Scores the share of some boxes that their colours fill."};

  ColourDetector() : Detector(0.5) {}

  void prepare(Setup& setup) override {
    Detector::prepare(setup);
    if (patches_->empty()) setup.error(patches_.where(), "\"patches\" is empty; give at least one box and its colour");
    for (const Patch& patch : *patches_) {
      check_box(setup, patches_, patch.box);
      check_colour(setup, patches_.where(), patch.colour);
    }
  }

 private:
  [[nodiscard]] Sighting look(const cv::Mat3b& picture, const Cells& /*cells*/, const Cell& cell) const override {
    Sighting sighting;
    for (const Patch& patch : *patches_) {
      sighting.score += colour_share(picture, cell.locate(patch.box), patch.colour);
      sighting.area |= cell.locate(patch.box);
    }
    sighting.score /= patches_->size();
    return sighting;
  }

  Parameter<std::vector<Patch>> patches_{
      this, "patches", {.help = "Boxes and their colours. The score is their mean share."}};
};

MAPSIGHT_STAGE(ColourDetector)

}  // namespace mapsight::classify
