#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/types/verdict.hpp>

/// What is wrong with a level.
namespace mapsight::basefinder {

/// Each two bases that cannot reach each other, and then each objective that some base cannot reach.
std::vector<Breach> cut_off_in(const Balance& balance);

struct FairnessLimits {
  std::optional<double> territory;  ///< a share
  std::optional<double> race;       ///< a distance
};

/// What is cut off, and what is past a limit. Territories and races are compared only where all can be reached.
std::vector<Breach> breaches_in(const Balance& balance, const FairnessLimits& limits);

}  // namespace mapsight::basefinder
