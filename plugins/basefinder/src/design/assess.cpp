#include "design/assess.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <utility>

#include "design/clearance.hpp"

namespace mapsight::basefinder {
namespace {

using Distance = std::optional<double>;

RaceOutcome outcome_of(std::span<const Distance> arrival) {
  std::vector<std::pair<double, int>> finishers;  // distance, base
  for (int base = 0; base < std::ssize(arrival); ++base) {
    if (const Distance distance = arrival[base]) finishers.emplace_back(*distance, base);
  }
  std::ranges::sort(finishers);
  RaceOutcome outcome;
  if (finishers.size() > 1) outcome.lead = finishers[1].first - finishers[0].first;
  if (!finishers.empty() && outcome.lead != 0) outcome.first = finishers[0].second;
  return outcome;
}

/// The ends and turns of a shortest way from the last search's source to a site that it reached.
std::vector<cv::Point> route_to(const GridGraph& grid, const Site& goal) {
  const auto remoteness = [&](cv::Point cell) { return distance_to(grid, {&cell, 1}).value_or(HUGE_VAL); };
  std::vector<cv::Point> corners{std::ranges::min(goal, {}, remoteness)};
  for (cv::Point heading; remoteness(corners.back()) > 0;) {
    const cv::Point here = corners.back();
    cv::Point step;
    grid.for_each_parent(grid.vertex(here), [&](Vertex parent) {
      if (step == cv::Point() || grid.cell(parent) - here == heading) step = grid.cell(parent) - here;
    });
    if (step != std::exchange(heading, step)) corners.push_back(here);
    corners.back() += step;
  }
  std::ranges::reverse(corners);
  return corners;
}

void add_shares(Balance& balance, const cv::Mat1f& clearance, std::span<const Site> bases) {
  balance.reachable = cv::countNonZero(balance.owners);
  int contested = balance.reachable;
  for (std::size_t base = 0; base < bases.size(); ++base) {
    const int area = cv::countNonZero(balance.owners == (1U << base));
    const cv::Point roomiest = std::ranges::max(bases[base], {}, [&](cv::Point cell) { return clearance(cell); });
    balance.territories.push_back({roomiest, area, 1.0 * area / balance.reachable, clearance(roomiest)});
    contested -= area;
  }
  balance.front = {contested, 1.0 * contested / balance.reachable, front_line(balance.owners)};
}

void add_races(Balance& balance, GridGraph& grid, std::span<const Site> bases, std::span<const Site> objectives) {
  Progress progress("running the races", bases.size());
  for (const Site& cells : objectives) balance.objectives.push_back({cells.empty() ? cv::Point() : cells.front()});
  for (int base = 0; base < std::ssize(bases); ++base, progress.advance()) {
    grid.search(grid.vertices(bases[base]), progress);
    for (std::size_t i = 0; i < objectives.size(); ++i) {
      Objective& objective = balance.objectives[i];
      objective.arrival.push_back(distance_to(grid, objectives[i]));
      if (bases.size() == 1 && objective.arrival.front()) objective.route = route_to(grid, objectives[i]);
    }
    for (int other = base + 1; other < std::ssize(bases); ++other)
      balance.links.push_back({.bases{base, other}, .distance = distance_to(grid, bases[other])});
  }
  for (Objective& objective : balance.objectives) {
    const RaceOutcome outcome = outcome_of(objective.arrival);
    objective.first = outcome.first;
    objective.lead = outcome.lead;
  }
}

void add_races_with_diagonals(Balance& balance, const cv::Mat1b& open, std::span<const Site> bases,
                              std::span<const Site> objectives, Metric metric) {
  if (metric.diagonals || bases.size() == 1 || objectives.empty()) return;
  metric.diagonals = true;
  GridGraph grid(open, metric);
  Balance other;
  add_races(other, grid, bases, objectives);
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    const Objective& race = other.objectives[i];
    if (race.first != balance.objectives[i].first) balance.objectives[i].with_diagonals = {race.first, race.lead};
  }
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

}  // namespace

Balance measure_races(const cv::Mat1b& open, std::span<const Site> bases, std::span<const Site> objectives,
                      const Metric& metric) {
  GridGraph grid(open, metric);
  Balance balance{.owners = first_arrivals(grid, bases),
                  .units{.steps = metric.counts_steps(), .diagonals = metric.diagonals}};
  add_shares(balance, clearance_of(open), bases);
  balance.unreachable = unreached_pockets(open, balance.owners);
  add_races(balance, grid, bases, objectives);
  balance.unfairness = unfairness_of(balance);
  return balance;
}

Balance assess_balance(const cv::Mat1b& open, std::span<const Site> bases, std::span<const Site> objectives,
                       const ChokeOptions& options, const Metric& metric) {
  Balance balance = measure_races(open, bases, objectives, metric);
  add_races_with_diagonals(balance, open, bases, objectives, metric);
  add_narrows(balance, bases, options, metric);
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
  for (Objective& objective : balance.objectives) {
    objective.position += shift;
    for (cv::Point& corner : objective.route) corner += shift;
  }
  for (Pocket& pocket : balance.unreachable) pocket = {pocket.position + shift, pocket.area, pocket.bounds + shift};
  move_gaps(balance.chokes);
  for (Link& link : balance.links) {
    move_gaps(link.passages);
    move_gaps(link.crossings);
  }
}

}  // namespace mapsight::basefinder
