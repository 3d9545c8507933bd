#pragma once

#include <mapsight/types/view.hpp>

#include "rule.hpp"

namespace mapsight::classify {

/// One of a rule's lists of cues.
struct RulePart {
  const char* key;  ///< as it is written
  Cues Rule::*cues;
  bool forbids;      ///< the cues must stay under their scores
  bool one_will_do;  ///< rather than all
};

inline constexpr RulePart all_part{"all", &Rule::all, false, false};
inline constexpr RulePart any_part{"any", &Rule::any, false, true};
inline constexpr RulePart none_part{"none", &Rule::none, true, false};
inline constexpr RulePart nowhere_part{"nowhere", &Rule::nowhere, true, false};
inline constexpr RulePart in_front_part{"in_front", &Rule::in_front, false, true};
inline constexpr std::array rule_parts{&all_part, &any_part, &none_part, &nowhere_part, &in_front_part};

/// What a rule asks of one cue, and what there is.
struct Condition {
  const RulePart* part;
  std::string cue;
  double threshold = 0;
  double score = 0;     ///< 0 if it was not seen
  bool blocks = false;  ///< it keeps the rule from being met

  [[nodiscard]] bool reached() const { return score >= threshold; }
  [[nodiscard]] double share() const { return std::min(1.0, score / threshold); }
};

/// The conditions of a rule on a cell. Of a part in which one cue will do, only that which comes nearest is among them.
std::vector<Condition> conditions_of(const Rule& rule, const View& view, const ViewCell& cell);

double score_of(const ViewCell& cell, std::string_view cue);

}  // namespace mapsight::classify
