#include "game_state.hpp"

#include <algorithm>
#include <charconv>

namespace mapsight::classify {

bool shows_any(const View& view, const Cues& cues) {
  return std::ranges::any_of(view.cells, [&](const ViewCell& cell) { return any_present(cues, cell.evidence); });
}

std::string first_shown(const View& view, const Named<Cues>& states) {
  const auto found = std::ranges::find_if(states, [&](const auto& state) { return shows_any(view, state.second); });
  return found != states.end() ? found->first : "";
}

std::optional<int> number_read(std::span<const Sighting> sightings, std::string_view reader) {
  const Sighting* best = reader.empty() ? nullptr : strongest(sightings, reader);
  if (best == nullptr) return std::nullopt;
  const std::string_view digits = std::string_view(best->cue).substr(best->cue.rfind('.') + 1);
  int number = 0;
  const bool parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
  return parsed ? std::optional(number) : std::nullopt;
}

std::optional<int> number_on(const View& view, const std::string& code, std::string_view reader) {
  const auto holds_code = [&](const ViewCell& cell) { return cell.code == code || cell.fleet == code; };
  const auto cell = std::ranges::find_if(view.cells, holds_code);
  return cell != view.cells.end() ? number_read(cell->evidence, reader) : std::nullopt;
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
