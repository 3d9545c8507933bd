#include "lattice/verdict.hpp"

#include <cmath>

#include "lattice/column_surplus.hpp"

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {
namespace {

/// How often the tiles' height would have to be doubled or halved to give them the usual shape.
double octaves_from_usual(const TiltedCamera& camera, const LatticeOptions& options) {
  return std::abs(std::log2(camera.pitch[row_lines] / camera.pitch[column_lines] / options.usual_aspect));
}

bool has_usual_tiles(const TiltedCamera& camera, const LatticeOptions& options) {
  return octaves_from_usual(camera, options) < 0.1;
}

bool is_well_seen(const LineSupport& seen) { return seen.support > 0.55 && seen.lines >= 4; }

std::string parted_by(Axis axis) { return axis == column_lines ? "columns" : "rows"; }

double least_surplus(const lines::Seams& seams, const TiltedCamera& camera, Axis axis, const LatticeOptions& options) {
  // A menu's upright cards pass best for a board at the far end of the range, so an unusual camera needs more proof.
  constexpr double far_convergence = 0.16;
  constexpr double far_factor = 3;
  const double height = seams.rows.length();
  const double oddness = std::min(1.0, std::abs(camera.k * height - seams.convergence) / far_convergence);
  return options.min_length * height * std::lerp(1, far_factor, oddness * oddness) / strips_of(seams, axis).thickness;
}

}  // namespace

bool has_hopeless_columns(const lines::Seams& seams, const TiltedCamera& camera, const LatticeOptions& options) {
  constexpr double allowance = 2;  // the rows will move the camera a little, and a rim counts though it is off its line
  return allowance * best_column_surplus(seams, camera) < least_surplus(seams, camera, column_lines, options);
}

std::string too_few_seams(Axis axis) { return "too few seams between " + parted_by(axis) + " line up to make a grid"; }

double row_merit(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options) {
  // Crowded rows may show every other seam only, so the usual shape of tile gets a head start. It is gone at the
  // shapes that lie half way to double and to half.
  constexpr double head_start = 0.4;
  const double bonus = 1 + head_start * std::max(0.0, 1 - 2 * octaves_from_usual(camera, options));
  return extent.seen[row_lines].surplus * bonus;
}

bool is_beyond_doubt(const TiltedCamera& camera, const Extent& extent, const LatticeOptions& options) {
  return has_usual_tiles(camera, options) && std::ranges::all_of(extent.seen, is_well_seen);
}

std::optional<std::string> why_no_board(const lines::Seams& seams, const TiltedCamera& camera, const Extent& extent,
                                        const LatticeOptions& options) {
  const double height = seams.rows.length();
  constexpr std::array fewest_lines{3, 2};  // any two columns are evenly spaced, but a board may have one row

  for (const Axis axis : both_axes) {
    const LineSupport& seen = extent.seen[axis];
    // Ships may hide most seams one way. Sure lines the other way then vouch for the pitch, and one line fewer will do.
    const bool vouched_for = is_well_seen(extent.seen[other(axis)]) && has_usual_tiles(camera, options);
    if (seen.lines + static_cast<int>(vouched_for) < fewest_lines[axis] ||
        seen.surplus < least_surplus(seams, camera, axis, options)) {
      return too_few_seams(axis);
    }
    if (seen.support < options.min_support) {
      return "the likeliest grid shows only " + std::to_string(cvFloor(100 * seen.support)) +
             "% of its seams between " + parted_by(axis) + ", where a map shows at least " +
             std::to_string(cvRound(100 * options.min_support)) + "%";
    }
  }
  constexpr double slack = 0.02;  // a fit to the very end of the range may land just past it
  if (camera.k * height < options.convergence[0] - slack) return "its grid is too upright for a map, as a menu's is";
  if (camera.k * height > options.convergence[1] + slack) return "its grid is too steeply tilted for a map";
  return std::nullopt;
}

}  // namespace mapsight::fit
