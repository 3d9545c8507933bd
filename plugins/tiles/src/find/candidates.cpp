#include "find/candidates.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

/// A lattice that mirrors onto itself: the points (i x, j y), and for diamonds only those where i + j is even.
struct Upright {
  cv::Point2d unit;
  bool diamonds = false;

  [[nodiscard]] Steps steps() const {
    return diamonds ? Steps(unit.x, -unit.x, unit.y, unit.y) : Steps(unit.x, 0, 0, unit.y);
  }

  /// Whether games have such tiles, and the maps can show them. Diamonds as tall as wide are a chequered board.
  [[nodiscard]] bool plausible() const {
    const auto [least, most] = std::minmax(unit.x, unit.y);
    if (!diamonds) return least >= least_square && most <= 1.3 * least;
    return least >= 3.5 && most >= 5.5 && most >= 1.15 * least && most <= 2.3 * least;
  }
};

/// Calls `visit(tile, place)` for half of the lattice's shifts of up to `tiles` pitches, as the others mirror them.
void for_each_shift(const Steps& steps, double tiles, int reach, const auto& visit) {
  const double longest = tiles * pitch_of(steps);
  const int most = cvCeil(1.2 * tiles);
  for (int j = 0; j <= most; ++j) {
    for (int i = j == 0 ? 1 : -most; i <= most; ++i) {
      const cv::Point2d shift = steps * cv::Point2d(i, j);
      if (shift.dot(shift) < longest * longest && std::max(std::abs(shift.x), std::abs(shift.y)) < reach - 3)
        visit(cv::Point(i, j), cv::Point(reach + cvRound(shift.x), reach + cvRound(shift.y)));
    }
  }
}

Repetition repetition_in(const ShiftMap& map, const Steps& steps, int reach) {
  // The shifts by their remainders of 2, and then of 3, where a shift and its reverse are of one class.
  constexpr std::array by_thirds{4, 5, 5, 6, 7, 8, 6, 8, 7};
  std::array<double, 9> sums{};
  std::array<int, 9> counts{};
  for_each_shift(steps, 3.2, reach, [&](cv::Point tile, cv::Point place) {
    for (const int kind :
         {std::abs(tile.x % 2) + 2 * (tile.y % 2), by_thirds.at((tile.x % 3 + 3) % 3 + 3 * (tile.y % 3))}) {
      sums.at(kind) += map.strength(place);
      ++counts.at(kind);
    }
  });
  Repetition repetition{.weakest = HUGE_VAL};
  for (const int kind : {1, 2, 3, 5, 6, 7, 8}) {
    if (counts.at(kind) == 0) return {};
    repetition.weakest = std::min(repetition.weakest, sums.at(kind) / counts.at(kind));
  }
  repetition.mean = (sums[0] + sums[1] + sums[2] + sums[3]) / (counts[0] + counts[1] + counts[2] + counts[3]);
  return repetition;
}

/// The top of the parabolas through a peak and its neighbours, as a shift.
cv::Point2d exact_shift(const cv::Mat1f& values, cv::Point peak) {
  const auto offset = [&](cv::Point way) {
    const double before = values(peak - way);
    const double after = values(peak + way);
    const double bend = 2 * values(peak) - before - after;
    return bend > 0 ? std::clamp((after - before) / (2 * bend), -0.5, 0.5) : 0;
  };
  return cv::Point2d(peak - cv::Point(values.cols / 2, values.rows / 2)) + cv::Point2d(offset({1, 0}), offset({0, 1}));
}

/// Each as its distances from the two axes.
std::vector<cv::Point2d> highest_peaks(const ShiftMap& map) {
  constexpr std::size_t most = 24;
  cv::Mat1f highest;
  cv::dilate(map.peaks, highest, cv::Mat1b::ones(5, 5));
  std::vector<cv::Point> places;
  for (int y = highest.rows / 2; y < highest.rows; ++y) {
    for (int x = highest.cols / 2; x < highest.cols; ++x) {
      if (map.peaks(y, x) > 0 && map.peaks(y, x) == highest(y, x)) places.emplace_back(x, y);
    }
  }
  std::ranges::stable_sort(places, std::greater{}, [&](cv::Point place) { return map.strength(place); });
  std::vector<cv::Point2d> shifts(std::min(most, places.size()));
  for (std::size_t i = 0; i < shifts.size(); ++i) shifts[i] = exact_shift(map.correlation, places[i]);
  return shifts;
}

std::vector<Upright> lattices_through(const std::vector<cv::Point2d>& peaks) {
  std::vector<Upright> lattices;
  for (const auto& [x, y] : peaks) {
    for (const double part : {1, 2, 3, 4})
      lattices.insert(lattices.end(), {{{x / part, x / part}}, {{y / part, y / part}}});
    for (const auto& [i, j] : {std::pair(1, 1), {2, 2}, {1, 3}, {3, 1}}) lattices.push_back({{x / i, y / j}, true});
    if (y >= 1) continue;
    for (const cv::Point2d& other : peaks) {
      if (other.x < 1) lattices.insert(lattices.end(), {{{x, other.y}}, {{x / 2, other.y / 2}, true}});
    }
  }
  std::erase_if(lattices, [](const Upright& lattice) { return !lattice.plausible(); });
  return lattices;
}

/// Fits near peaks first, so that the far ones, which fix the steps best, are then looked for in the right places.
Upright fitted(Upright lattice, const ShiftMap& map, int reach) {
  const bool square = !lattice.diamonds && !is_oblong(lattice.steps());
  for (const double tiles : {2.2, 4.5, 10.0}) {
    cv::Vec2d weights(1e-12, 1e-12);
    cv::Vec2d sums(weights[0] * lattice.unit.x, weights[1] * lattice.unit.y);
    for_each_shift(lattice.steps(), tiles, reach, [&](cv::Point tile, cv::Point place) {
      cv::Point peak = place;
      for (int k = 0; k < 9; ++k) {
        if (const cv::Point near = place + cv::Point(k % 3 - 1, k / 3 - 1); map.peaks(near) > map.peaks(peak))
          peak = near;
      }
      const cv::Vec2d units =
          lattice.diamonds ? cv::Vec2d(tile.x - tile.y, tile.x + tile.y) : cv::Vec2d(tile.x, tile.y);
      const double weight = map.peaks(peak) * map.peaks(peak);
      sums += weight * units.mul(exact_shift(map.correlation, peak));
      weights += weight * units.mul(units);
    });
    lattice.unit = {sums[0] / weights[0], sums[1] / weights[1]};
    if (square && std::abs(lattice.unit.x - lattice.unit.y) > 0.005 * lattice.unit.x)
      lattice.unit.x = lattice.unit.y = (sums[0] + sums[1]) / (weights[0] + weights[1]);
  }
  return lattice;
}

/// Tiles that are not scaled have whole steps, and a fit that comes so near has found those.
Steps in_input(Upright lattice, int scale) {
  for (double* step : {&lattice.unit.x, &lattice.unit.y}) {
    *step *= scale;
    if (std::abs(*step - std::round(*step)) < 0.0015 * *step) *step = std::round(*step);
  }
  // Squares may be measured well one way alone.
  for (const double step : {lattice.unit.x, lattice.unit.y}) {
    if (!lattice.diamonds && step == std::round(step) && std::abs(lattice.unit.x - lattice.unit.y) < 0.005 * step)
      return {step, 0, 0, step};
  }
  return lattice.steps();
}

Repetition repetition_of(const Repeats& repeats, const Steps& steps) {
  Repetition both;
  for (const ShiftMap& map : repeats.maps) {
    const Repetition one = repetition_in(map, steps * (1.0 / repeats.scale), repeats.reach);
    both = {both.mean + one.mean / 2, both.weakest + one.weakest / 2};
  }
  return both;
}

Candidate candidate_of(const Repeats& repeats, const Upright& lattice) {
  const Steps steps = in_input(lattice, repeats.scale);
  Candidate candidate{steps, repetition_of(repeats, steps)};
  for (int k = 0; k < 2 * 16; ++k) {
    const int across = 1 + k % 4;
    const int down = 1 + k / 4 % 4;
    const Upright finer{{lattice.unit.x / across, lattice.unit.y / down}, k >= 16};
    const bool holds_it = !finer.diamonds || (across % 2 == down % 2 && (lattice.diamonds || across % 2 == 0));
    if (holds_it && finer.plausible() && pitch_of(finer.steps()) < 0.9 * pitch_of(lattice.steps()))
      candidate.finer = std::max(candidate.finer, repetition_of(repeats, finer.steps() * repeats.scale).weakest);
  }
  return candidate;
}

/// Whether or not it has peaks: a plain floor hardly repeats.
void add_classic(const Repeats& repeats, double enlargement, std::vector<Candidate>& found) {
  const double side = 16 * enlargement / repeats.scale;
  const Candidate classic = candidate_of(repeats, {{side, side}});
  const auto same =
      std::ranges::find_if(found, [&](const Candidate& one) { return same_lattice(one.steps, classic.steps); });
  (same != found.end() ? *same : found.emplace_back(classic)).classic = true;
}

}  // namespace

bool holds_lattice(const Steps& fine, const Steps& coarse) {
  const Steps change = fine.inv() * coarse;
  return std::ranges::all_of(change.val, [](double value) { return std::abs(value - std::round(value)) < 0.04; });
}

bool same_lattice(const Steps& a, const Steps& b) {
  return holds_lattice(a, b) && std::lround(std::abs(cv::determinant(b) / cv::determinant(a))) == 1;
}

std::vector<Candidate> find_candidates(const Repeats& repeats) {
  constexpr int most_of_a_map = 5;
  std::vector<Candidate> found;
  const auto is_new = [&](const Upright& lattice) {
    const Steps steps = lattice.steps() * repeats.scale;
    return std::ranges::none_of(found, [&](const Candidate& one) { return same_lattice(one.steps, steps); });
  };
  for (const ShiftMap& map : repeats.maps) {
    std::vector<std::pair<double, Upright>> ranked;
    for (const Upright& lattice : lattices_through(highest_peaks(map))) {
      const auto [mean, weakest] = repetition_in(map, lattice.steps(), repeats.reach);
      // Every multiple of a lattice repeats as well as it does, so the finer goes first.
      const double score = (mean + weakest) / std::sqrt(pitch_of(lattice.steps()));
      if (score > 0) ranked.emplace_back(is_oblong(lattice.steps()) ? score / 2 : score, lattice);
    }
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<double, Upright>::first);
    const std::size_t enough = found.size() + most_of_a_map;
    for (const auto& [score, seed] : ranked) {
      if (found.size() == enough) break;
      if (!is_new(seed)) continue;
      const Upright lattice = fitted(seed, map, repeats.reach);
      if (lattice.plausible() && is_new(lattice)) found.push_back(candidate_of(repeats, lattice));
    }
  }
  if (repeats.enlargement) add_classic(repeats, *repeats.enlargement, found);
  for (Candidate& one : found) {
    for (const Candidate& other : found)
      one.multiples += &other != &one && holds_lattice(one.steps, other.steps) ? 1 : 0;
  }
  return found;
}

}  // namespace mapsight::tiles
