#include "lattice/find_lattice.hpp"

#include <mapsight/refusal.hpp>

#include "lattice/adjust.hpp"
#include "lattice/search.hpp"
#include "lattice/verdict.hpp"

namespace mapsight::fit {

namespace {

/// A camera with the board that it finds.
struct LatticeFit {
  TiltedCamera camera;
  Extent extent;
  double row_merit = 0;
  std::optional<std::string> fault;

  [[nodiscard]] double merit() const { return extent.seen[column_lines].surplus + row_merit; }
  [[nodiscard]] double support() const { return (extent.seen[0].support + extent.seen[1].support) / 2; }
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

  [[nodiscard]] std::optional<LatticeFit> search() const {
    std::optional<LatticeFit> best;
    bool hopeless = false;
    for (TiltedCamera columns : search_columns(seams_, options_)) {
      std::vector<SeamPoint> points;
      measure_seam_points(seams_, columns, column_lines, points);
      columns = adjust_camera(columns, points, prior_, {3, 2});
      if (!is_sane(columns, column_lines)) continue;
      if (has_hopeless_columns(seams_, columns, options_)) {
        hopeless = true;
        continue;
      }
      points.clear();
      measure_seam_points(seams_, columns, column_lines, points);
      std::optional<LatticeFit> candidate = search_rows_over(columns, points);
      if (candidate && (!best || candidate->merit() > best->merit())) best = std::move(candidate);
      if (best && is_beyond_doubt(best->camera, best->extent, options_)) break;
    }
    return !best && hopeless ? LatticeFit{.fault = too_few_seams(column_lines)} : std::move(best);
  }

  [[nodiscard]] std::optional<LatticeFit> follow(const Lattice& previous) const {
    constexpr double kept_support = 0.75;  // of the previous frame's
    const TiltedCamera before = camera_of(previous.homography, seams_);
    if (!is_sane(before, column_lines) || !is_sane(before, row_lines)) return std::nullopt;
    const std::optional<TiltedCamera> camera = follow_camera(seams_, before);
    if (!camera) return std::nullopt;
    std::vector<SeamPoint> points;
    measure_seam_points(seams_, *camera, column_lines, points);
    std::optional<LatticeFit> candidate = complete(*camera, std::move(points));
    if (candidate && (candidate->fault || candidate->support() < kept_support * previous.confidence)) candidate.reset();
    return candidate;
  }

  /// The camera once more, now that the borders are known: without what lies beyond them, and allowing for the rim.
  /// The seams are measured anew, so that it matters little whether the camera was searched for or followed.
  [[nodiscard]] TiltedCamera polish(const LatticeFit& candidate) const {
    std::vector<SeamPoint> points;
    for (const Axis axis : both_axes) measure_seam_points(seams_, candidate.camera, axis, points);
    keep_to_board(points, candidate.camera, candidate.extent.borders, options_.rim_offset * height_);
    return adjust_camera(candidate.camera, points, prior_, {2, 1.5, 1.5});
  }

 private:
  /// Whether a fit has stayed where the equations hold: the horizon well above the picture, tiles of some size.
  [[nodiscard]] bool is_sane(const TiltedCamera& camera, Axis axis) const {
    return std::abs(camera.k) * height_ < 1.2 && std::abs(camera.lean) < 1 && camera.pitch[axis] > least_pitch / 2 &&
           camera.pitch[axis] < 16 * height_ && std::abs(camera.origin[axis]) < 64 * height_;
  }

  [[nodiscard]] std::optional<LatticeFit> search_rows_over(const TiltedCamera& columns,
                                                           const std::vector<SeamPoint>& points) const {
    std::optional<LatticeFit> best;
    for (const TiltedCamera& camera : search_rows(seams_, columns, options_)) {
      std::optional<LatticeFit> candidate = complete(camera, points);
      if (candidate && (!best || candidate->row_merit > best->row_merit)) best = std::move(candidate);
      if (best && is_beyond_doubt(best->camera, best->extent, options_)) break;
    }
    return best;
  }

  /// Adds the rows' points to the columns', fits both, and finds the board.
  [[nodiscard]] std::optional<LatticeFit> complete(TiltedCamera camera, std::vector<SeamPoint> points) const {
    measure_seam_points(seams_, camera, row_lines, points);
    camera = adjust_camera(camera, points, prior_, {3, 1.5});
    if (!is_sane(camera, column_lines) || !is_sane(camera, row_lines)) return std::nullopt;
    const Extent extent = find_extent(tabulate_sides(seams_, camera, options_.rim));
    return LatticeFit{camera, extent, row_merit(camera, extent, options_),
                      why_no_board(seams_, camera, extent, options_)};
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
  std::optional<LatticeFit> found;
  if (previous != nullptr && previous->picture == picture) found = finder.follow(*previous);
  const bool tracked = found.has_value();
  if (!tracked) found = finder.search();
  if (!found) throw Refusal(causes::no_map, "no map in sight: the picture has no evenly spaced seams");
  if (found->fault) throw Refusal(causes::no_map, "no map in sight: " + *found->fault);
  return {.homography = homography_of(finder.polish(*found), seams),
          .picture = picture,
          .borders = found->extent.borders,
          .confidence = found->support(),
          .tracked = tracked};
}

}  // namespace mapsight::fit
