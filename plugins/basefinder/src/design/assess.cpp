#include "design/assess.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "design/chokes.hpp"
#include "design/clearance.hpp"
#include "design/territory.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {
namespace {

std::optional<int> steps_to(const Distances& distances, cv::Point goal) {
  if (distances.entered_by(goal) == Distances::unreached) return std::nullopt;
  return static_cast<int>(path_to(distances, goal).steps.size());
}

void name_winner(Objective& objective) {
  std::vector<std::pair<int, int>> finishers;  // steps, base
  for (int base = 0; base < std::ssize(objective.arrival); ++base) {
    if (const std::optional<int> steps = objective.arrival[base]) finishers.emplace_back(*steps, base);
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

void add_races(Balance& balance, const cv::Mat1b& open, std::span<const cv::Point> bases,
               std::span<const cv::Point> objectives) {
  for (const cv::Point position : objectives) balance.objectives.push_back({position});
  for (int base = 0; base < std::ssize(bases); ++base) {
    const Distances distances = shortest_paths(open, bases[base]);
    for (Objective& objective : balance.objectives)
      objective.arrival.push_back(steps_to(distances, objective.position));
    for (int other = base + 1; other < std::ssize(bases); ++other) {
      balance.links.push_back({{base, other}, steps_to(distances, bases[other])});
    }
  }
  std::ranges::for_each(balance.objectives, name_winner);
}

/// The ground with its free-standing walls of under `min_area` pixels opened.
cv::Mat1b without_small_obstacles(const cv::Mat1b& ground, int min_area) {
  cv::Mat1b walls;
  cv::copyMakeBorder(ground == 0, walls, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
  cv::Mat1i labels;
  cv::Mat1i statistics;
  cv::Mat centroids;
  cv::connectedComponentsWithStats(walls, labels, statistics, centroids, 8);
  cv::Mat1b cleared = ground.clone();
  for (int y = 0; y < ground.rows; ++y) {
    for (int x = 0; x < ground.cols; ++x) {
      const int wall = labels(y + 1, x + 1);
      if (wall != labels(0, 0) && statistics(wall, cv::CC_STAT_AREA) < min_area) cleared(y, x) = 255;
    }
  }
  return cleared;
}

void add_chokes(Balance& balance, std::span<const cv::Point> bases, const ChokeOptions& options) {
  const cv::Mat1f clearance = clearance_of(without_small_obstacles(balance.owners != 0, options.min_obstacle));
  const Basins basins = find_basins(clearance, bases);
  const std::vector<Gate> gates = find_gates(clearance, basins);
  balance.chokes = find_chokes(basins, gates, options.narrowing);
  for (Link& link : balance.links) {
    if (!link.distance) continue;
    link.passages = narrowest_passages(basins, gates, basins.homes[link.bases[0]], basins.homes[link.bases[1]]);
    link.routes = std::max(1, static_cast<int>(link.passages.size()));  // nothing parts two bases in one room
  }
}

}  // namespace

Balance assess_balance(const cv::Mat1b& open, std::span<const cv::Point> bases, std::span<const cv::Point> objectives,
                       const ChokeOptions& options) {
  Balance balance{.owners = first_arrivals(open, bases)};
  add_shares(balance, clearance_of(open), bases);
  add_races(balance, open, bases, objectives);
  add_chokes(balance, bases, options);
  balance.unreachable = unreached_pockets(open, balance.owners);
  return balance;
}

}  // namespace mapsight::basefinder
