#pragma once

#include <mapsight/types/explainer.hpp>

#include "fusion.hpp"

namespace mapsight::classify {

/// One fusion, with all that is needed to tell how it went and to try it again under other rules.
struct Inquiry {
  Cells cells;
  std::vector<Sighting> sightings;
  FusionOptions options;
  Node written_rules;            ///< the parameter `rules`, for its places and its order
  Named<Node> thresholds;        ///< by detector, the least score that it reports
  Named<std::string> proposers;  ///< each detector with a code that its parameters say it proposes
  FusionSteps steps{};
  View view{};

  /// Fills `steps` and `view`.
  void run() { view = fuse(cells, sightings, options, &steps); }

  /// `rule` is one of `options.rules`.
  [[nodiscard]] const View& before(const Rule& rule) const { return steps.before_rule[&rule - options.rules.data()]; }
  [[nodiscard]] const View& after(const Rule& rule) const {
    return steps.before_rule[&rule - options.rules.data() + 1];
  }
};

/// Says which rule or detector decided a cell, and what the nearest rivals lacked. With a `code`, says instead what the
/// best rule for that code lacked. Each setting that it offers has been tried on this picture.
std::vector<Remark> explain(const Inquiry& inquiry, CellIndex index, const std::string& code);

}  // namespace mapsight::classify
