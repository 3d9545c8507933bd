#pragma once

#include <cmath>

namespace mapsight::fit {

/// The robust cost log(1 + (miss / scale)^2). Like the logarithm of the miss, it lets a wrong line pull less the
/// farther off it is. Unlike it, it is smooth at zero, so reweighted least squares converges on its minimum.
struct LogCost {
  double scale = 1;  ///< a miss that good lines stay within

  [[nodiscard]] double operator()(double miss) const { return std::log1p(miss * miss / (scale * scale)); }
  /// The weight of a miss in the least-squares step that lowers this cost.
  [[nodiscard]] double weight(double miss) const { return 1 / (1 + miss * miss / (scale * scale)); }

  /// Reweighting settles in five to ten steps; this bounds it.
  static constexpr int most_steps = 30;
};

}  // namespace mapsight::fit
