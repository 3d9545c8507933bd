#pragma once

#include <mapsight/parameter.hpp>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/evidence.hpp>

/// What detectors have in common. A detector is a stage that reads `Cells` and gives `Evidence`.
namespace mapsight {

/// The parameter `threshold`: the detector reports no score under it. A rule that asks for less then gets a warning.
class ScoreThreshold : public Parameter<double> {
 public:
  static constexpr std::string_view role_name = "score_threshold";

  ScoreThreshold(Configurable* owner, double fallback, std::string help = "The least score to report.")
      : Parameter(owner, "threshold", fallback, {.help = std::move(help), .unit = "score", .min = 0.01, .max = 1}) {}

  [[nodiscard]] std::string_view role() const override { return role_name; }
};

/// The cells in which a cheaper detector saw something, row by row. With null, all of them.
std::vector<const Cell*> cells_to_read(const Cells& cells, const Evidence* where);

}  // namespace mapsight
