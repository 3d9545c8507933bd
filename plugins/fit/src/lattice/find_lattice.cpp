#include "lattice/find_lattice.hpp"

#include <mapsight/errors.hpp>

#include "lattice/adjust.hpp"
#include "lattice/extent.hpp"
#include "lattice/follow.hpp"
#include "lattice/search.hpp"

namespace mapsight::fit {
namespace {

/// A camera with the marks that it was fitted to and the board that it finds.
struct Candidate {
  Camera camera;
  std::vector<Mark> marks;
  Extent extent;

  [[nodiscard]] double support() const { return (extent.support[0] + extent.support[1]) / 2; }
};

class LatticeFinder {
 public:
  LatticeFinder(const lines::Seams& seams, const LatticeOptions& options)
      : seams_(seams), options_(options), height_(seams.rows.length()) {
    // The ranges are the extremes. Most cameras are far nearer the usual one.
    const auto [least, most] = options.convergence;
    prior_ = {.k = std::clamp(seams.convergence, least, most) / height_,
              .k_spread = (most - least) / 16 / height_,
              .lean_spread = options.lean / 4};
  }

  [[nodiscard]] std::optional<Candidate> search() const {
    std::optional<Candidate> best;
    for (Camera columns : search_columns(seams_, options_)) {
      std::vector<Mark> marks;
      measure_marks(seams_, columns, column_lines, marks);
      columns = adjust_camera(columns, marks, prior_, {3, 2});
      if (!is_sane(columns, column_lines)) continue;
      marks.clear();
      measure_marks(seams_, columns, column_lines, marks);
      for (const Camera& camera : search_rows(seams_, columns, options_)) {
        std::optional<Candidate> candidate = complete(camera, marks);
        if (candidate && (!best || merit(*candidate) > merit(*best))) best = std::move(candidate);
      }
    }
    return best;
  }

  [[nodiscard]] std::optional<Candidate> follow(const Lattice& previous) const {
    constexpr double kept_support = 0.75;  // of the previous frame's
    const Camera before = camera_of(previous.homography, seams_);
    if (!is_sane(before, column_lines) || !is_sane(before, row_lines)) return std::nullopt;
    const std::optional<Camera> camera = follow_camera(seams_, before);
    if (!camera) return std::nullopt;
    std::vector<Mark> marks;
    measure_marks(seams_, *camera, column_lines, marks);
    std::optional<Candidate> candidate = complete(*camera, std::move(marks));
    if (candidate && (fault(*candidate) || candidate->support() < kept_support * previous.confidence))
      candidate.reset();
    return candidate;
  }

  /// Why a candidate is no board, if it is none.
  [[nodiscard]] std::optional<std::string> fault(const Candidate& candidate) const {
    for (const Axis axis : both_axes) {
      const std::string between = axis == column_lines ? "columns" : "rows";
      if (candidate.extent.sides_seen[axis] < options_.min_sides) {
        return "too few seams between " + between + " line up to make a grid";
      }
      if (const double support = candidate.extent.support[axis]; support < options_.min_support) {
        return "the likeliest grid shows only " + std::to_string(cvFloor(100 * support)) + "% of its seams between " +
               between + ", where a map shows at least " + std::to_string(cvRound(100 * options_.min_support)) + "%";
      }
    }
    return std::nullopt;
  }

  /// The camera once more, now that the borders are known: without what lies beyond them, and allowing for the rim.
  [[nodiscard]] Camera polish(Candidate candidate) const {
    constexpr double rim_trust = 0.1;
    const auto& [left, right, top, bottom] = candidate.extent.borders;
    const std::array starts{left.line.value_or(INT_MIN), top.line.value_or(INT_MIN)};
    const std::array ends{right.line.value_or(INT_MAX), bottom.line.value_or(INT_MAX)};
    for (Mark& mark : candidate.marks) {
      const Axis crossing = other(mark.axis);
      const double tile = candidate.camera.line_at(crossing, mark.along, mark.across);
      if (mark.line < starts[mark.axis] || mark.line > ends[mark.axis] || tile < starts[crossing] ||
          tile > ends[crossing]) {
        mark.weight = 0;
      } else if (mark.line == starts[mark.axis] || mark.line == ends[mark.axis]) {
        mark.across += (mark.line == starts[mark.axis] ? 1 : -1) * options_.rim_offset * height_;
        mark.weight = std::min(mark.weight, rim_trust);
      }
    }
    return adjust_camera(candidate.camera, candidate.marks, prior_, {2, 1.5});
  }

 private:
  /// Whether a fit has stayed where the equations hold: the horizon well above the picture, tiles of some size.
  [[nodiscard]] bool is_sane(const Camera& camera, Axis axis) const {
    return std::abs(camera.k) * height_ < 1.2 && std::abs(camera.lean) < 1 && camera.pitch[axis] > least_pitch / 2 &&
           camera.pitch[axis] < 16 * height_ && std::abs(camera.origin[axis]) < 64 * height_;
  }

  /// Adds the rows' marks to the columns', fits both, and finds the board.
  [[nodiscard]] std::optional<Candidate> complete(Camera camera, std::vector<Mark> marks) const {
    measure_marks(seams_, camera, row_lines, marks);
    camera = adjust_camera(camera, marks, prior_, {3, 1.5});
    if (!is_sane(camera, column_lines) || !is_sane(camera, row_lines)) return std::nullopt;
    return Candidate{camera, std::move(marks), find_extent(tabulate_sides(seams_, camera, options_.rim))};
  }

  [[nodiscard]] double merit(const Candidate& candidate) const {
    constexpr double usual_within = 0.06;
    constexpr double usual_bonus = 1.1;
    const double aspect = candidate.camera.pitch[row_lines] / candidate.camera.pitch[column_lines];
    return candidate.extent.score * (std::abs(aspect / options_.usual_aspect - 1) < usual_within ? usual_bonus : 1);
  }

  const lines::Seams& seams_;
  const LatticeOptions& options_;
  double height_;
  CameraPrior prior_;
};

}  // namespace

Lattice find_lattice(const lines::Seams& seams, cv::Size picture, const Lattice* previous,
                     const LatticeOptions& options) {
  const LatticeFinder finder(seams, options);
  std::optional<Candidate> found;
  if (previous != nullptr && previous->picture == picture) found = finder.follow(*previous);
  const bool tracked = found.has_value();
  if (!tracked) found = finder.search();
  if (!found) throw NoResult("no map in sight: the picture has no evenly spaced seams");
  if (const auto fault = finder.fault(*found)) throw NoResult("no map in sight: " + *fault);
  return {.homography = homography_of(finder.polish(*found), seams),
          .picture = picture,
          .borders = found->extent.borders,
          .confidence = found->support(),
          .tracked = tracked};
}

}  // namespace mapsight::fit
