#pragma once

#include "detector.hpp"

namespace mapsight::classify {

/// A detector that measures one box of each cell.
class BoxDetector : public Detector {
 public:
  void prepare(Setup& setup) override {
    Detector::prepare(setup);
    check_box(setup, box_, *box_);
  }

 protected:
  BoxDetector() : Detector(0.5) {}

  /// From 0 to 1. `area` is the box in pixels.
  [[nodiscard]] virtual double measure(const cv::Mat3b& picture, const Cells& cells, const Cell& cell,
                                       cv::Rect2d area) const = 0;

 private:
  [[nodiscard]] Sighting look(const cv::Mat3b& picture, const Cells& cells, const Cell& cell) const final {
    const cv::Rect2d area = cell.locate(*box_);
    return {.score = measure(picture, cells, cell, area), .area = area};
  }

  Parameter<Box> box_{this, "box", {.help = "The part of each cell to measure."}};
};

}  // namespace mapsight::classify
