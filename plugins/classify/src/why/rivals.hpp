#pragma once

#include "why/conditions.hpp"
#include "why/inquiry.hpp"

namespace mapsight::classify {

/// A rule that did not decide the cell.
struct Rival {
  const Rule* rule;
  std::string code;  ///< that it would give
  std::vector<Condition> conditions;
  double least_share = 1;  ///< of its score that a needed cue has
  double distance = 0;     ///< the sum of the shares that are missing, or by which a forbidden cue is over
};

/// The rules whose codes are `wanted`, and of which each needed cue has `least_share` of its score. The nearest is
/// first.
std::vector<Rival> rivals_for(const Inquiry& inquiry, std::size_t cell,
                              const std::function<bool(const std::string&)>& wanted, double least_share);

}  // namespace mapsight::classify
