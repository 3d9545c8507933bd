#include "lattice/seam_points.hpp"

#include "lattice/crossings.hpp"

namespace mapsight::fit {
namespace {

constexpr double rim_trust = 0.1;  // a rim lies beside its lattice line, by a distance that is only roughly known

}  // namespace

void measure_seam_points(const lines::Seams& seams, const TiltedCamera& camera, Axis axis,
                         std::vector<SeamPoint>& points) {
  constexpr int reach = 3;            // px
  constexpr int least_response = 50;  // noise seldom reaches it
  const lines::Strips& strips = strips_of(seams, axis);
  const double middle = middle_of(seams)[axis];
  for_each_crossing(seams, camera, axis, 2 * reach, [&](const Crossing& crossing) {
    const uchar* response = strips.response[crossing.strip] + crossing.pixel;
    int strongest = 0;  // response and offset in one number, which saves a branch that cannot be predicted
    for (int offset = -reach; offset <= reach; ++offset) {
      strongest = std::max(strongest, response[offset] * 8 + reach - offset);
    }
    if (strongest / 8 < least_response) return;
    const int offset = reach - strongest % 8;

    // The centroid of the dip, cut off a fifth below its flanks so that their unevenness does not pull on it.
    const std::int16_t* level = strips.level[crossing.strip] + crossing.pixel + offset;
    const int flank = flank_level(level);
    const int cut = (4 * flank + level[0] + 4) / 5;
    int mass = 0;
    int moment = 0;
    for (int i = -2; i <= 2; ++i) {
      const int depth = std::max(0, cut - level[i]);
      mass += depth;
      moment += depth * i;
    }
    // A nearly black line may be the board's rim.
    const double trust = 5 * level[0] < 2 * flank ? rim_trust : 1;
    points.push_back({axis, crossing.line, crossing.along, crossing.pixel + offset + 1.0 * moment / mass - middle,
                      trust * response[offset] / 255});
  });
}

void keep_to_board(std::vector<SeamPoint>& points, const TiltedCamera& camera, const Sides<Border>& borders,
                   double rim_offset) {
  constexpr int far = std::numeric_limits<int>::max();
  const std::array starts{borders.left.line.value_or(-far), borders.top.line.value_or(-far)};
  const std::array ends{borders.right.line.value_or(far), borders.bottom.line.value_or(far)};
  const auto within = [&](Axis axis, double line) { return line >= starts[axis] && line <= ends[axis]; };
  for (SeamPoint& point : points) {
    const Axis crossing = other(point.axis);
    if (!within(point.axis, point.line) || !within(crossing, camera.line_at(crossing, point.along, point.across))) {
      point.weight = 0;
    } else if (point.line == starts[point.axis] || point.line == ends[point.axis]) {
      point.across += point.line == starts[point.axis] ? rim_offset : -rim_offset;
      point.weight = std::min(point.weight, rim_trust);
    }
  }
}

}  // namespace mapsight::fit
