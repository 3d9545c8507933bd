#include "lattice/marks.hpp"

#include "lattice/crossings.hpp"

namespace mapsight::fit {
namespace {

constexpr double rim_trust = 0.1;  // a rim lies beside its lattice line, by a distance that is only roughly known

}  // namespace

void measure_marks(const lines::Seams& seams, const Camera& camera, Axis axis, std::vector<Mark>& marks) {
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
    marks.push_back({axis, crossing.line, crossing.along, crossing.pixel + offset + 1.0 * moment / mass - middle,
                     trust * response[offset] / 255});
  });
}

void keep_to_board(std::vector<Mark>& marks, const Camera& camera, const Sides<Border>& borders, double rim_offset) {
  constexpr int far = std::numeric_limits<int>::max();
  const std::array starts{borders.left.line.value_or(-far), borders.top.line.value_or(-far)};
  const std::array ends{borders.right.line.value_or(far), borders.bottom.line.value_or(far)};
  const auto within = [&](Axis axis, double line) { return line >= starts[axis] && line <= ends[axis]; };
  for (Mark& mark : marks) {
    const Axis crossing = other(mark.axis);
    if (!within(mark.axis, mark.line) || !within(crossing, camera.line_at(crossing, mark.along, mark.across))) {
      mark.weight = 0;
    } else if (mark.line == starts[mark.axis] || mark.line == ends[mark.axis]) {
      mark.across += mark.line == starts[mark.axis] ? rim_offset : -rim_offset;
      mark.weight = std::min(mark.weight, rim_trust);
    }
  }
}

}  // namespace mapsight::fit
