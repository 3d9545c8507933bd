#include "grid/survey.hpp"

#include <algorithm>

#include "grid/piece_finder.hpp"
#include "grid/read_link.hpp"

namespace mapsight::fit {
namespace {

using lines::on_line;

/// A line counts if it is straight, near the link, and not much fainter than `usual_contrast`.
float line_evidence(const LineReading& line, float usual_contrast) {
  return ramp(line.straightness, 0.25F, 0.55F) * ramp(std::abs(line.offset), 0.23F, 0.12F) *
         ramp(line.contrast / usual_contrast, 0.1F, 0.3F);
}

/// The readings of an area, before they are weighed.
class Readings {
 public:
  Readings(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid, Scope scope)
      : grid_(grid), picture_(pyramid[0].size()) {
    const lines::Extent& area = grid.measured;
    const lines::Extent part = part_in_picture();
    const auto can_read = [&](cv::Point2d point) {
      return point.x >= part[0].first && point.x <= part[0].last && point.y >= part[1].first &&
             point.y <= part[1].last && in_picture(point);
    };
    const Rectified rectified = rectify(pyramid, grid.homography, part);
    for (int axis = 0; axis < 2; ++axis) {
      links_[axis].reserve((area[axis].cells() + 1) * area[1 - axis].cells());
      for (int line = area[axis].first; line <= area[axis].last; ++line) {
        for (int cell = area[1 - axis].first; cell < area[1 - axis].last; ++cell) {
          LinkReading& link = links_[axis].emplace_back();
          if (scope == Scope::even_lines && line % 2 != 0) continue;
          if (can_read(on_line(axis, line, cell + 0.25)) || can_read(on_line(axis, line, cell + 0.75)))
            link = scope == Scope::all ? read_link(rectified, axis, line, cell)
                                       : LinkReading{read_whole_link(rectified, axis, line, cell), {}};
        }
      }
    }
    if (scope == Scope::even_lines) {
      pieces_.resize(static_cast<std::size_t>(area[0].cells() + 1) * (area[1].cells() + 1));
      return;
    }
    const PieceFinder finder(rectified);
    for (int y = area[1].first; y <= area[1].last; ++y) {
      for (int x = area[0].first; x <= area[0].last; ++x) {
        pieces_.push_back(can_read(cv::Point2d(x, y)) && !is_bare({x, y}) ? finder.read({x, y}) : PieceReading{});
      }
    }
  }

  [[nodiscard]] bool in_picture(cv::Point2d point) const {
    const cv::Vec3d p = grid_.homography * cv::Vec3d(point.x, point.y, 1);
    return p[0] > 0 && p[1] > 0 && p[0] < (picture_.width - 1) * p[2] && p[1] < (picture_.height - 1) * p[2];
  }

  [[nodiscard]] const LinkReading& link(int axis, int line, int cell) const {
    return links_[axis][grid_.index(axis, line, cell)];
  }

  [[nodiscard]] const PieceReading& piece(cv::Point crossing) const {
    const auto [x, y] = grid_.measured;
    return pieces_[(crossing.y - y.first) * (x.cells() + 1) + crossing.x - x.first];
  }

  /// The lower quartile of the clear lines inside the extent, so that thick walls do not set the standard.
  [[nodiscard]] float usual_contrast() const {
    std::vector<float> contrasts;
    for (int axis = 0; axis < 2; ++axis) {
      for (int line = grid_.extent[axis].first + 1; line < grid_.extent[axis].last; ++line) {
        for (int cell = grid_.extent[1 - axis].first; cell < grid_.extent[1 - axis].last; ++cell) {
          const LineReading& whole = link(axis, line, cell).whole;
          if (line_evidence(whole, 1) > 0.5F && whole.spread < 0.2F) contrasts.push_back(whole.contrast);
        }
      }
    }
    constexpr float bold = 12;  // where there are pieces and hardly any lines, noise must not pass for one
    if (4 * std::ssize(contrasts) <= grid_.extent[0].cells() * grid_.extent[1].cells()) return bold;
    const auto quartile = contrasts.begin() + std::ssize(contrasts) / 4;
    std::ranges::nth_element(contrasts, quartile);
    return *quartile;
  }

 private:
  /// The measured area, without the outer columns and rows that lie wholly outside the picture.
  [[nodiscard]] lines::Extent part_in_picture() const {
    lines::Extent part = grid_.measured;
    for (int axis = 0; axis < 2; ++axis) {
      const auto is_outside = [&](int line) {
        for (int along = part[1 - axis].first; along <= part[1 - axis].last; ++along) {
          if (in_picture(on_line(axis, line, along))) return false;
        }
        return true;
      };
      lines::Span& span = part[axis];
      while (span.cells() > 1 && is_outside(span.first + 1)) ++span.first;
      while (span.cells() > 1 && is_outside(span.last - 1)) --span.last;
    }
    return part;
  }

  /// Whether clear lines run into a crossing from three sides, so that no piece can be on it.
  [[nodiscard]] bool is_bare(cv::Point crossing) const {
    int arms = 0;
    for (int axis = 0; axis < 2; ++axis) {
      const int line = axis == 0 ? crossing.x : crossing.y;
      const int next = axis == 0 ? crossing.y : crossing.x;
      const lines::Span cells = grid_.measured[1 - axis];
      for (int cell = std::max(next - 1, cells.first); cell <= std::min(next, cells.last - 1); ++cell) {
        // Flanks far apart may be those of a row of pieces.
        const LineReading& arm = link(axis, line, cell).whole;
        arms += static_cast<int>(arm.straightness > 0.65F && arm.spread < 0.18F);
      }
    }
    return arms >= 3;
  }

  const lines::Grid& grid_;
  cv::Size picture_;
  std::array<std::vector<LinkReading>, 2> links_;
  std::vector<PieceReading> pieces_;
};

/// Weighs one link, and adds the points that it gives.
lines::Link weigh_link(const Readings& readings, int axis, int line, int cell, float usual_contrast,
                       std::vector<LinePoint>& points) {
  // Chance draws half a line far more easily than a whole one, which counts even beside thick walls.
  const float half_standard = 1.5F * usual_contrast;
  const float whole_standard = std::min(usual_contrast, 4.0F);
  const LinkReading& reading = readings.link(axis, line, cell);
  const auto in_picture = [&](double along) { return readings.in_picture(on_line(axis, line, cell + along)); };
  lines::Link link{.in_sight = in_picture(0.3) && in_picture(0.7)};
  std::array<float, 2>& pieces = link.pieces;
  for (int end = 0; end < 2; ++end) {
    pieces[end] = ramp(readings.piece(on_line(axis, line, cell + end)).roundness, 0.3F, 0.5F);
    if (link.in_sight || in_picture(0.45 + 0.1 * end))
      link.ends[end] = (1 - pieces[end]) * line_evidence(reading.halves[end], half_standard);
  }
  if (!link.in_sight) return link;

  link.line = (1 - std::min(pieces[0], pieces[1])) * line_evidence(reading.whole, whole_standard);
  link.support =
      std::max({link.line, std::min(pieces[0], std::max(pieces[1], link.ends[1])), std::min(pieces[1], link.ends[0])});
  if (link.line > 0) points.push_back({axis, line, cell + 0.5, reading.whole.offset, link.line});
  for (int end = 0; end < 2 && link.support > link.line; ++end) {
    constexpr double piece_worth = 0.1;  // pieces are laid by hand, and stand above the board
    constexpr double half_worth = 0.3;
    const double weight = link.support - link.line;
    if (pieces[end] > link.ends[end]) {
      const cv::Point2f offset = readings.piece(on_line(axis, line, cell + end)).offset;
      points.push_back({axis, line, 0.0 + cell + end, axis == 0 ? offset.x : offset.y, piece_worth * weight});
    } else {
      points.push_back({axis, line, cell + 0.25 + 0.5 * end, reading.halves[end].offset, half_worth * weight});
    }
  }
  return link;
}

}  // namespace

Survey survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
              const lines::Extent& area, Scope scope) {
  Survey result{.grid = {.homography = homography, .extent = extent, .measured = area}};
  const Readings readings(pyramid, result.grid, scope);
  const float usual_contrast = readings.usual_contrast();
  for (int axis = 0; axis < 2; ++axis) {
    for (int line = area[axis].first; line <= area[axis].last; ++line) {
      for (int cell = area[1 - axis].first; cell < area[1 - axis].last; ++cell) {
        result.grid.links[axis].push_back(weigh_link(readings, axis, line, cell, usual_contrast, result.points));
      }
    }
  }
  return result;
}

}  // namespace mapsight::fit
