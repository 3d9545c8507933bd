#include "cue_checks.hpp"

namespace mapsight::classify {

void CueChecks::name(const std::string& cue, const Location& where) const {
  const std::string stage = cue.substr(0, cue.find('.'));
  if (std::ranges::count(detectors, stage) > 0) return setup.expect_cue(cue, where);
  setup.warn(where, "a rule names " + quote(stage) + ", which is no detector stage" + suggest(stage, detectors));
}

void CueChecks::scores(const Node* cues) const {
  if (cues == nullptr) return;
  for (const Node::Entry& entry : cues->entries) {
    if (entry.value.is_null()) continue;
    const std::string& cue = entry.key;
    name(cue, entry.value.where);
    const auto floor = std::ranges::find(thresholds, cue.substr(0, cue.find('.')), &Named<Node>::value_type::first);
    if (floor == thresholds.end()) continue;
    const double score = entry.value.number().value_or(0);
    const double least = floor->second.number().value_or(0);
    const auto gain = std::ranges::find_if(gains, [&](const auto& one) { return one.first == cue && one.second < 1; });
    if (score >= least * (gain != gains.end() ? gain->second : 1)) continue;
    const std::string place = to_string(floor->second.where);
    setup.warn(entry.value.where, quote(floor->first) + " reports nothing under " + Node::of_number(least).text +
                                      ", so " + Node::of_number(score).text +
                                      " asks as much as that; lower its \"threshold\" too" +
                                      (place.empty() ? "" : ", which is set at " + place));
  }
}

}  // namespace mapsight::classify
