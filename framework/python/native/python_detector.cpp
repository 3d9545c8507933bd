#include <nanobind/stl/tuple.h>

#include <mapsight/detector.hpp>
#include <opencv2/imgproc.hpp>

#include "python_stage.hpp"

namespace mapsight::python {
namespace {

class PythonDetector final : public PythonStage {
 public:
  explicit PythonDetector(const Json& declared)
      : PythonStage(declared),
        size_(declared.at("size").at(0), declared.at("size").at(1)),
        rgb_(declared.at("rgb")),
        box_(this, "box", {declared.at("box").at(0), declared.at("box").at(1)},
             {.help = "The part of each cell to crop."}) {}

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    const std::vector<const Cell*> chosen = cells_to_read(cells, frame[where_]);
    Evidence evidence;
    const auto found = chosen.empty() ? Found{} : call<Found>("run_detector", crops_of(cells, chosen));
    for (std::size_t i = 0; i < found.size(); ++i) {
      const auto& [code, score, cue] = found[i];
      if (score > 0)
        evidence.sightings.push_back({chosen[i]->col, chosen[i]->row, cue, score, code, chosen[i]->locate(*box_)});
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  using Found = std::vector<std::tuple<std::string, double, std::string>>;

  [[nodiscard]] NumpyPicture crops_of(const Cells& cells, const std::vector<const Cell*>& chosen) const {
    auto stack = std::make_unique<cv::Mat>();
    for (const Cell* cell : chosen) stack->push_back(cells.crop(*cell, *box_, size_));
    if (stack->channels() == 1) cv::cvtColor(*stack, *stack, cv::COLOR_GRAY2BGR);
    if (rgb_) cv::cvtColor(*stack, *stack, cv::COLOR_BGR2RGB);
    const std::array<std::size_t, 4> shape{chosen.size(), static_cast<std::size_t>(size_.height),
                                           static_cast<std::size_t>(size_.width), 3};
    const nb::gil_scoped_acquire gil;
    uchar* const pixels = stack->data;
    const nb::capsule owner(stack.release(), [](void* mat) noexcept { delete static_cast<cv::Mat*>(mat); });
    return {pixels, shape.size(), shape.data(), owner};
  }

  Input<Cells> cells_{this, "cells", "The cells to look at."};
  OptionalInput<Evidence> where_{this, "where",
                                 "A cheaper detector: only the cells where it saw something are cropped."};
  Output<Evidence> evidence_{this, "evidence", "The cells that the function gave a score above 0."};
  cv::Size size_;
  bool rgb_;
  Parameter<Box> box_;
};

}  // namespace

std::unique_ptr<Stage> make_detector(const Json& declared) { return std::make_unique<PythonDetector>(declared); }

}  // namespace mapsight::python
