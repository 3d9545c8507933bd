#include "design/assess.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "design/clearance.hpp"
#include "design/gaps.hpp"
#include "design/lanes.hpp"
#include "design/territory.hpp"

namespace mapsight::basefinder {
namespace {

using Distance = std::optional<double>;

/// From the last search's source.
Distance distance_to(const GridGraph& grid, cv::Point goal) {
  const Length length = grid.lengths()[grid.vertex(goal)];
  return length < 0 || length == no_path ? std::nullopt : Distance(grid.distance(length));
}

void name_winner(Objective& objective) {
  std::vector<std::pair<double, int>> finishers;  // distance, base
  for (int base = 0; base < std::ssize(objective.arrival); ++base) {
    const Distance distance = objective.arrival[base];
    if (distance) finishers.emplace_back(*distance, base);
  }
  std::ranges::sort(finishers);
  if (finishers.size() > 1) objective.lead = finishers[1].first - finishers[0].first;
  if (!finishers.empty() && objective.lead != 0) objective.first = finishers[0].second;
}

void add_shares(Balance& balance, const cv::Mat1f& clearance, std::span<const cv::Point> bases) {
  balance.reachable = cv::countNonZero(balance.owners);
  int contested = balance.reachable;
  for (std::size_t base = 0; base < bases.size(); ++base) {
    const int area = cv::countNonZero(balance.owners == (1U << base));
    balance.territories.push_back({bases[base], area, 1.0 * area / balance.reachable, clearance(bases[base])});
    contested -= area;
  }
  balance.front = {contested, 1.0 * contested / balance.reachable, front_line(balance.owners)};
}

/// Returns each base's distance to each gate.
std::vector<std::vector<Distance>> add_races(Balance& balance, GridGraph& grid, std::span<const cv::Point> bases,
                                             std::span<const cv::Point> objectives, std::span<const Gate> gates) {
  Progress progress("running the races", bases.size());
  std::vector<std::vector<Distance>> to_gates(bases.size());
  for (const cv::Point position : objectives) balance.objectives.push_back({position});
  for (int base = 0; base < std::ssize(bases); ++base) {
    grid.search(std::array{grid.vertex(bases[base])}, progress);
    for (Objective& objective : balance.objectives) objective.arrival.push_back(distance_to(grid, objective.position));
    for (const Gate& gate : gates) to_gates[base].push_back(distance_to(grid, gate.pixel));
    for (int other = base + 1; other < std::ssize(bases); ++other) {
      const Distance distance = distance_to(grid, bases[other]);
      balance.links.push_back({.bases{base, other}, .distance = distance});
    }
    progress.advance();
  }
  std::ranges::for_each(balance.objectives, name_winner);
  return to_gates;
}

Unfairness unfairness_of(const Balance& balance) {
  const auto [least, most] = std::ranges::minmax_element(balance.territories, {}, &Territory::share);
  Unfairness unfairness{most->share - least->share};
  if (balance.objectives.empty()) return unfairness;
  std::vector<std::vector<double>> arrivals(balance.territories.size());
  for (std::size_t base = 0; base < arrivals.size(); ++base) {
    for (const Objective& objective : balance.objectives) {
      const Distance distance = objective.arrival[base];
      if (!distance) return unfairness;
      arrivals[base].push_back(*distance);
    }
    std::ranges::sort(arrivals[base]);
  }
  unfairness.race = race_gap(std::vector<std::span<const double>>(arrivals.begin(), arrivals.end()));
  return unfairness;
}

/// Numbers the connected pieces of wall, on the map with a wall round it, and opens the free-standing ones of under
/// `min_area` pixels.
cv::Mat1i label_walls(cv::Mat1b& ground, int min_area) {
  cv::Mat1b walls;
  cv::copyMakeBorder(ground == 0, walls, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
  cv::Mat1i labels;
  cv::Mat1i statistics;
  cv::Mat centroids;
  cv::connectedComponentsWithStats(walls, labels, statistics, centroids, 8);
  for (int y = 0; min_area > 0 && y < ground.rows; ++y) {
    for (int x = 0; x < ground.cols; ++x) {
      const int wall = labels(y + 1, x + 1);
      if (wall != labels(0, 0) && statistics(wall, cv::CC_STAT_AREA) < min_area) ground(y, x) = 255;
    }
  }
  return labels;
}

void add_lanes(Link& link, const GateNetwork& network, const Basins& basins,
               const std::vector<std::vector<Distance>>& to_gates, Progress& progress) {
  if (!link.distance) return;
  const int from = basins.homes[link.bases[0]];
  const int to = basins.homes[link.bases[1]];
  link.crossings = link.passages = network.bottlenecks(from, to, progress);
  link.routes = std::max(1, static_cast<int>(link.passages.size()));  // nothing parts two bases in one room

  // Lanes are sought beyond what all routes share, and then beyond the several exits of one base, the other, or both.
  const double third = *link.distance / 3;
  for (const unsigned ends : {0U, 1U, 2U, 3U}) {
    std::vector<bool> overlooked(to_gates.front().size());
    for (std::size_t gate = 0; gate < overlooked.size(); ++gate) {
      const auto is_by = [&](unsigned end) {
        return (ends >> end & 1U) != 0 && to_gates[link.bases[end]][gate].value_or(third) < third;
      };
      overlooked[gate] = is_by(0) || is_by(1);
    }
    std::vector<Choke> gaps = network.lanes(from, to, std::move(overlooked), progress);
    if (gaps.size() > link.crossings.size()) link.crossings = std::move(gaps);
  }
  link.lanes = std::max(1, static_cast<int>(link.crossings.size()));
}

}  // namespace

Balance assess_balance(const cv::Mat1b& open, std::span<const cv::Point> bases, std::span<const cv::Point> objectives,
                       const ChokeOptions& options, const Metric& metric) {
  GridGraph grid(open, metric);
  Balance balance{.owners = first_arrivals(grid, bases), .units{.steps = metric.counts_steps()}};
  add_shares(balance, clearance_of(open), bases);
  balance.unreachable = unreached_pockets(open, balance.owners);

  cv::Mat1b ground = balance.owners != 0;
  const cv::Mat1i walls = label_walls(ground, options.min_obstacle);
  const cv::Mat1f clearance = clearance_of(ground);
  const Basins basins = find_basins(clearance, bases);
  const std::vector<Gate> gates = find_gates(clearance, basins);
  balance.chokes = find_chokes(basins, gates, options.narrowing);

  const std::vector<std::vector<Distance>> to_gates = add_races(balance, grid, bases, objectives, gates);
  balance.unfairness = unfairness_of(balance);
  const GateNetwork network(basins.peaks.size(), gates, walls);
  Progress progress("counting lanes", balance.links.size());
  for (Link& link : balance.links) {
    add_lanes(link, network, basins, to_gates, progress);
    progress.advance();
  }
  return balance;
}

void move_origin(Balance& balance, cv::Point origin) {
  const cv::Point shift = origin - balance.origin;
  const auto move_gaps = [&](std::vector<Choke>& gaps) {
    for (Choke& gap : gaps) gap = {gap.position + shift, {gap.ends[0] + shift, gap.ends[1] + shift}, gap.width};
  };
  balance.origin = origin;
  for (Territory& territory : balance.territories) territory.base += shift;
  for (cv::Point& pixel : balance.front.pixels) pixel += shift;
  for (Objective& objective : balance.objectives) objective.position += shift;
  for (Pocket& pocket : balance.unreachable) pocket = {pocket.position + shift, pocket.area, pocket.bounds + shift};
  move_gaps(balance.chokes);
  for (Link& link : balance.links) {
    move_gaps(link.passages);
    move_gaps(link.crossings);
  }
}

}  // namespace mapsight::basefinder
