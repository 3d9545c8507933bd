#include "detector.hpp"

#include <limits>
#include <mapsight/interval.hpp>

#include "rule.hpp"

namespace mapsight::classify {

Detector::Detector(double default_threshold) : threshold_{this, default_threshold} {}

void Detector::prepare(Setup& setup) {
  if (!code_->empty()) check_code(setup, code_.where(), *code_);
}

void Detector::run(Frame& frame) const {
  const Cells& cells = frame[cells_].coarse();
  const bool reduced = frame[cells_].reduced != nullptr;
  const cv::Mat3b picture = colour_picture(cells);
  if (!*enabled_) return frame.set(evidence_, {});

  std::vector<const Cell*> wanted = cells_to_read(cells, frame[where_]);
  if (const Evidence* unless = frame[unless_]) {
    for (const Cell* cell : cells_to_read(cells, unless)) std::erase(wanted, cell);
  }

  Evidence evidence;
  for (const Cell* cell : wanted) {
    Sighting sighting = look(picture, cells, *cell);
    if (sighting.score < *threshold_) continue;
    sighting.col = cell->col;
    sighting.row = cell->row;
    if (reduced) sighting.area = project(transform_of(cells.image.placement), sighting.area);
    if (sighting.code.empty()) sighting.code = *code_;
    evidence.sightings.push_back(std::move(sighting));
  }
  frame.set(evidence_, std::move(evidence));
}

cv::Mat3b colour_picture(const Cells& cells) {
  if (cells.image.pixels.type() != CV_8UC3) throw Error("cells must be cut from a colour picture, not a grey one");
  // Detectors count bytes in 32 bits. Only a view into some vast array spans more.
  const cv::Mat& pixels = cells.image.pixels;
  return pixels.step[0] * pixels.rows <= std::numeric_limits<int>::max() ? pixels : pixels.clone();
}

void check_code(Setup& setup, const Location& where, const std::string& code) {
  if (!is_code(code)) setup.error(where, quote(code) + " is no code; a code is two ASCII characters, such as \"SI\"");
}

void check_region(Setup& setup, const Parameter<std::string>& region) {
  const Named<Node> declared = setup.values_of("regions");
  std::vector<std::string> names{"margin", "missing", "window"};  // preprocess.regions adds these itself
  for (const auto& [stage, regions] : declared) {
    for (const Node::Entry& entry : regions.entries) {
      if (!entry.value.is_null()) names.push_back(entry.key);
    }
  }
  // With no such parameter anywhere, the regions come from a stage that does not say what they are called.
  if (declared.empty() || std::ranges::count(names, *region) > 0) return;
  setup.warn(region.where(),
             "the HUD has no region " + quote(*region) + ", so this stage sees nothing" + suggest(*region, names));
}

void check_box(Setup& setup, const ParameterBase& parameter, const Box& box) {
  check_order(setup, parameter, box.x);
  check_order(setup, parameter, box.y);
}

}  // namespace mapsight::classify
