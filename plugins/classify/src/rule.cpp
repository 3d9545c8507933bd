#include "rule.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

Fit fit_cue(std::span<const Sighting> sightings, std::string_view cue, double needed) {
  const Sighting* sighting = strongest(sightings, cue);
  if (sighting == nullptr) return {};
  if (sighting->score < needed) return {.reached = sighting->score / needed};
  return {.reached = 1, .margin = needed < 1 ? (sighting->score - needed) / (1 - needed) : 1};
}

}  // namespace

bool is_code(std::string_view code) {
  return code.size() == 2 && std::ranges::all_of(code, [](char letter) { return letter > ' ' && letter <= '~'; });
}

const Sighting* strongest(std::span<const Sighting> sightings, std::string_view cue) {
  const Sighting* best = nullptr;
  for (const Sighting& sighting : sightings) {
    const std::string& name = sighting.cue;
    if (name.size() < cue.size() || (!cue.empty() && name.front() != cue.front())) continue;  // as most are
    const bool whole_word = name.size() == cue.size() || name[cue.size()] == '.';
    if (whole_word && name.starts_with(cue) && (best == nullptr || sighting.score > best->score)) best = &sighting;
  }
  return best;
}

bool any_present(const Cues& cues, std::span<const Sighting> sightings) {
  return std::ranges::any_of(cues, [&](const auto& cue) { return fit_cue(sightings, cue.first, cue.second).met(); });
}

Fit fit_rule(const Rule& rule, std::span<const Sighting> sightings) {
  Fit whole{.reached = 1};
  const std::size_t parts = rule.all.size() + (rule.any.empty() ? 0 : 1);
  const auto add = [&](Fit part) {
    whole.reached = std::min(whole.reached, part.reached);
    whole.margin += part.margin / parts;
  };
  for (const auto& [cue, needed] : rule.all) {
    add(fit_cue(sightings, cue, needed));
    if (whole.reached == 0) return {};
  }
  if (!rule.any.empty()) {
    Fit best;
    for (const auto& [cue, needed] : rule.any) {
      const Fit part = fit_cue(sightings, cue, needed);
      best = {std::max(best.reached, part.reached), std::max(best.margin, part.margin)};
    }
    add(best);
  }
  return whole.reached == 0 || any_present(rule.none, sightings) ? Fit{} : whole;
}

void CueFilter::add(std::string_view cue) {
  bits_.set(std::hash<std::string_view>{}(cue.substr(0, cue.find('.'))) % bits_.size());  // "net" stands for "net.one"
}

std::vector<cv::Rect2d> claimed_marks(const Rule& rule, std::span<const Sighting> sightings) {
  std::vector<cv::Rect2d> marks;
  for (const std::string& cue : rule.claims) {
    const Sighting* mark = strongest(sightings, cue);
    const auto too_weak = [&](const auto& needed) { return needed.first == cue && mark->score < needed.second; };
    if (mark != nullptr && std::ranges::none_of(rule.any, too_weak)) marks.push_back(mark->area);
  }
  return marks;
}

}  // namespace mapsight::classify
