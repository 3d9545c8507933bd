#include "whole_view.hpp"

#include <algorithm>

namespace mapsight::classify {

bool shows_any(const View& view, const Cues& cues) {
  return std::ranges::any_of(view.cells, [&](const ViewCell& cell) { return any_present(cues, cell.evidence); });
}

std::string first_shown(const View& view, const Named<Cues>& states) {
  const auto found = std::ranges::find_if(states, [&](const auto& state) { return shows_any(view, state.second); });
  return found != states.end() ? found->first : "";
}

std::string value_seen(std::span<const Sighting> sightings, std::string_view detector) {
  const Sighting* best = detector.empty() ? nullptr : strongest(sightings, detector);
  return best != nullptr && best->cue.size() > detector.size() ? best->cue.substr(detector.size() + 1) : "";
}

bool holds_code(const ViewCell& cell, const std::string& code) {
  return cell.code == code || std::ranges::count(cell.readings.all, code, &Reading::value) > 0;
}

void add_reading(View& view, const std::string& name, const ReadingSource& source, std::string of_screen) {
  const std::string caption = source.caption.value_or(name);
  std::string value = source.at.empty() ? std::move(of_screen) : "";
  for (ViewCell& cell : view.cells) {
    if (source.at.empty() ? !source.cells : !holds_code(cell, source.at)) continue;
    value = value_seen(cell.evidence, source.from);
    if (!source.cells) break;
    if (!value.empty()) cell.readings.set({name, value, caption});
  }
  if (!source.cells) view.readings.set({name, value, caption});
}

View in_input(View view, const Capture& capture) {
  view.lattice = project(capture.to_input, view.lattice, capture.input);
  view.screen = project(capture.to_input, cv::Rect2d(capture.screen) - cv::Point2d(0.5, 0.5));
  for (ViewCell& cell : view.cells) {
    for (cv::Point2d& corner : cell.corners) corner = project(capture.to_input, corner);
  }
  return view;
}

}  // namespace mapsight::classify
