#include "detector.hpp"

namespace mapsight::classify {

class HudDetector : public Detector {
 public:
  static constexpr About about{"hud",
                               "Scores 1 on every cell while the HUD has a certain part, which tells the game's mode."};

  HudDetector() : Detector(0.5) {}

  void prepare(Setup& setup) override {
    Detector::prepare(setup);
    check_region(setup, region_);
  }

 private:
  [[nodiscard]] Sighting look(const cv::Mat3b& /*picture*/, const Cells& cells, const Cell& /*cell*/) const override {
    const bool shown = std::ranges::find(cells.hud.all, *region_, &Region::name) != cells.hud.all.end();
    return {.score = shown ? 1.0 : 0.0};
  }

  Parameter<std::string> region_{this, "region", {.help = "The part's name among the HUD's regions."}};
};

MAPSIGHT_STAGE(HudDetector)

}  // namespace mapsight::classify
