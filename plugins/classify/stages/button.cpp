#include "colour_fields.hpp"
#include "detector.hpp"
#include "patches.hpp"

namespace mapsight::classify {

struct ButtonPart {
  Box box;
  ColourRange colour;
  double share = 0.75;
};

void describe(Record<ButtonPart>& part) {
  part.required("box", &ButtonPart::box,
                {.help = "Where it lies, in widths and heights of the region, from its top left."});
  part.required("colour", &ButtonPart::colour, {.help = "What fills it."});
  part.field("share", &ButtonPart::share, {.help = "How much of it, at least.", .unit = "share", .min = 0, .max = 1});
}

class ButtonDetector : public Stage {
 public:
  static constexpr About about{"button", "Scores 1 on every cell while a button of the HUD has certain colours."};

  void prepare(Setup& setup) override {
    check_region(setup, region_);
    if (parts_->empty()) setup.error(parts_.where(), "\"parts\" is empty; give at least one box and its colour");
    for (const ButtonPart& part : *parts_) {
      check_box(setup, parts_, part.box);
      check_colour(setup, parts_.where(), part.colour);
    }
  }

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    const auto region = std::ranges::find(cells.hud.all, *region_, &Region::name);
    Evidence evidence;
    if (region != cells.hud.all.end() && is_near(colour_picture(cells), region->area)) {
      for (const Cell& cell : cells.all) evidence.sightings.push_back({.col = cell.col, .row = cell.row, .score = 1});
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  /// A notch or an emulator's tool bar moves the HUD, by up to half a button across and a third of one down.
  [[nodiscard]] bool is_near(const cv::Mat3b& picture, const cv::Rect2d& region) const {
    constexpr int steps_down = 13;
    constexpr double step_down = 0.025;
    for (const double across : {0.0, -0.5, 0.5}) {
      for (int down = -steps_down; down <= steps_down; ++down) {
        if (is_at(picture, region + cv::Point2d(across * region.width, down * step_down * region.height))) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_at(const cv::Mat3b& picture, const cv::Rect2d& button) const {
    return std::ranges::all_of(*parts_, [&](const ButtonPart& part) {
      const auto corner = [&](int end) {
        return button.tl() + cv::Point2d(part.box.x[end] * button.width, part.box.y[end] * button.height);
      };
      return colour_share(picture, {corner(0), corner(1)}, part.colour) >= part.share;
    });
  }

  Input<Cells> cells_{this, "cells", "The picture and its HUD."};
  Output<Evidence> evidence_{this, "evidence", "Every cell, or none."};
  Parameter<std::string> region_{this, "region", {.help = "The button's name among the HUD's regions."}};
  Parameter<std::vector<ButtonPart>> parts_{this, "parts", {.help = "Boxes and their colours. All must be there."}};
};

MAPSIGHT_STAGE(ButtonDetector)

}  // namespace mapsight::classify
