#include <algorithm>
#include <span>
#include <utility>

#include "perspective/log_cost.hpp"
#include "perspective/points.hpp"

namespace mapsight::fit {
namespace {

constexpr LogCost gap_cost{1.5};  // px; a gap holds the errors of four lines

/// The diagonal through one crossing. Its mid is linear in the distance of the distant point.
struct Diagonal {
  double column = 0;  ///< the mid of the crossing's vertical line
  double depth = 0;   ///< its row, unfolded for a distance of 1

  [[nodiscard]] double mid(double distance) const { return column - distance * depth; }
};

/// For each diagonal in order at this distance, the next one less itself.
std::vector<Diagonal> gaps_between(std::vector<Diagonal> diagonals, double distance) {
  std::ranges::sort(diagonals, {}, [&](const Diagonal& diagonal) { return diagonal.mid(distance); });
  for (std::size_t i = 0; i + 1 < diagonals.size(); ++i) {
    diagonals[i] = {diagonals[i + 1].column - diagonals[i].column, diagonals[i + 1].depth - diagonals[i].depth};
  }
  diagonals.pop_back();
  return diagonals;
}

/// From each value to the next few, since wrong lines may lie between two right ones.
std::vector<double> near_steps(std::span<const double> values) {
  constexpr std::size_t most_apart = 4;
  std::vector<double> steps;
  for (std::size_t apart = 1; apart <= most_apart; ++apart) {
    for (std::size_t i = apart; i < values.size(); ++i) steps.push_back(values[i] - values[i - apart]);
  }
  return steps;
}

/// The distances in range at which a step across and a step down make a square, without near repeats.
std::vector<double> square_distances(std::span<const double> columns, std::span<const double> depths,
                                     std::array<double, 2> range) {
  std::vector<double> distances;
  const std::vector<double> downs = near_steps(depths);
  for (const double across : near_steps(columns)) {
    for (const double down : downs) {
      if (across / down >= range[0] && across / down <= range[1]) distances.push_back(across / down);
    }
  }
  constexpr double same = 1.005;  // this ratio moves a gap by well under the cost's scale
  std::ranges::sort(distances);
  distances.erase(std::unique(distances.begin(), distances.end(), [](double a, double b) { return b < a * same; }),
                  distances.end());
  return distances;
}

double reweighted_distance(std::span<const Diagonal> gaps, double distance) {
  double product = 0;
  double square = 0;
  for (const Diagonal& gap : gaps) {
    // A gap of a whole tile says nothing of the fit, yet there are enough of them to pull it.
    constexpr double unrelated = 5 * gap_cost.scale;
    if (gap.mid(distance) > unrelated) continue;
    const double weight = gap_cost.weight(gap.mid(distance));
    product += weight * gap.column * gap.depth;
    square += weight * gap.depth * gap.depth;
  }
  return square > 0 ? product / square : distance;
}

}  // namespace

std::optional<double> fit_distant_point(const Convergence& convergence, std::array<double, 2> range) {
  const Perspective unit{.vanishing = convergence.vanishing, .distance = 1};
  std::vector<double> columns;
  std::vector<double> depths;
  std::vector<Diagonal> diagonals;
  for (const Line& line : convergence.lines.vertical) columns.push_back(line.mid);
  for (const Line& line : convergence.lines.horizontal) {
    depths.push_back(unit.unfold(line.mid));
    for (const double column : columns) diagonals.push_back({column, depths.back()});
  }

  std::optional<double> best;
  double least = HUGE_VAL;
  for (const double distance : square_distances(columns, depths, range)) {
    double cost = 0;
    for (const Diagonal& gap : gaps_between(diagonals, distance)) cost += gap_cost(gap.mid(distance));
    if (cost < least) {
      least = cost;
      best = distance;
    }
  }
  if (!best) return std::nullopt;

  constexpr double settled = 0.01;  // px
  double distance = *best;
  for (int step = 0; step < LogCost::most_steps; ++step) {
    const double next =
        std::clamp(reweighted_distance(gaps_between(diagonals, distance), distance), range[0], range[1]);
    if (std::abs(next - std::exchange(distance, next)) < settled) break;
  }
  return distance;
}

}  // namespace mapsight::fit
