#include "colour_fields.hpp"
#include "detector.hpp"
#include "digits.hpp"

namespace mapsight::classify {

class DigitReader : public Stage {
 public:
  static constexpr About about{"digit", "Reads one printed digit, beside a mark or in a part of the HUD."};

  void prepare(Setup& setup) override {
    if (!region_->empty()) check_region(setup, region_);
    check_box(setup, box_, *box_);
    for (const auto& [name, drawing] : *drawings_) {
      if (std::optional<Glyph> glyph = read_glyph(name, drawing.value)) {
        glyphs_.push_back(std::move(*glyph));
      } else {
        setup.error(drawing.where, R"(a digit is 10 words of 6 marks each, "#" ink, "+" half ink and "." ground)");
      }
    }
  }

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    const cv::Mat3b picture = colour_picture(cells);
    Evidence evidence;
    const auto read = [&](int col, int row, const cv::Rect2d& anchor) {
      const auto [left, right] = box_->x;
      const auto [top, bottom] = box_->y;
      const cv::Rect2d area(anchor.x + left * anchor.width, anchor.y + top * anchor.height,
                            (right - left) * anchor.width, (bottom - top) * anchor.height);
      const GlyphMatch match = match_glyph(picture, Channel{*channel_}, area, *slack_, glyphs_);
      if (match.correlation < *threshold_ || match.lead < *lead_) return;
      evidence.sightings.push_back({col, row, match.glyph->name, std::min(match.correlation, 1.0), "", area});
    };
    if (region_->empty()) {
      for (const auto& [stage, marks] : frame[beside_]) {
        for (const Sighting& mark : marks.sightings) read(mark.col, mark.row, mark.area);
      }
    }
    for (const Region& region : cells.hud.all) {
      if (region.name == *region_) read(-1, -1, region.area);
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  Input<Cells> cells_{this, "cells", "The picture and its HUD."};
  Gather<Evidence> beside_{this, "beside", "The marks beside each of which a digit stands; [] with a region."};
  Output<Evidence> evidence_{this, "evidence", "A sighting for each digit read, whose cue is the digit."};
  Parameter<std::string> region_{this, "region", "", {.help = "The part of the HUD in which the digit stands."}};
  Parameter<Box> box_{
      this, "box", {.help = "Where the digit lies, in widths and heights of the mark or region, from its top left."}};
  Parameter<Named<Located<std::string>>> drawings_{
      this, "digits", {.help = R"(Each digit as 10 rows of 6 dots, "#" ink, "+" half ink and "." ground.)"}};
  Parameter<Primary> channel_{
      this, "channel", Primary::green, {.help = "The primary in which the ink is light.", .choices = primary_names}};
  Parameter<int> slack_{
      this, "slack", 1, {.help = "How far from its box the digit may lie.", .unit = "dots", .min = 0, .max = 8}};
  ScoreThreshold threshold_{this, 0.7, "The least correlation to report."};
  Parameter<double> lead_{
      this, "lead", 0.02, {.help = "The least lead over the next best digit.", .unit = "score", .min = 0, .max = 1}};
  std::vector<Glyph> glyphs_;
};

MAPSIGHT_STAGE(DigitReader)

}  // namespace mapsight::classify
