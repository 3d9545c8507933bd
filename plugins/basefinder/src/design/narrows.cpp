// Choke points, bottlenecks and lanes. The watershed that finds them breaks ties by reading order, so it is run on the
// map turned in ways that do not depend on how the map was given.

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "design/assess.hpp"
#include "design/clearance.hpp"
#include "design/gaps.hpp"
#include "design/ground.hpp"
#include "design/lanes.hpp"
#include "design/symmetry.hpp"

namespace mapsight::basefinder {
namespace {

using ToGates = std::vector<std::vector<std::optional<double>>>;  ///< each base's distance to each gate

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

/// The first cell of each base, when the map is turned.
std::vector<cv::Point> turned_bases(const Symmetry& turn, std::span<const Site> bases) {
  std::vector<cv::Point> firsts;
  for (Site cells : bases) {
    for (cv::Point& cell : cells) cell = turn.apply(cell);
    firsts.push_back(std::ranges::min(cells, in_reading_order));
  }
  return firsts;
}

/// Orders two turns by the map that each gives, and then by its bases.
std::strong_ordering compare_turns(const Symmetry& a, const Symmetry& b, const cv::Mat1b& ground,
                                   std::span<const Site> bases) {
  if (a.size() != b.size()) return a.size().height <=> b.size().height;
  for (int y = 0; y < a.size().height; ++y) {
    for (int x = 0; x < a.size().width; ++x) {
      if (const auto order = ground(a.undo({x, y})) <=> ground(b.undo({x, y})); std::is_neq(order)) return order;
    }
  }
  const auto places = [&](const Symmetry& turn) {
    std::vector<std::pair<int, int>> sorted;
    for (const cv::Point base : turned_bases(turn, bases)) sorted.emplace_back(base.y, base.x);
    std::ranges::sort(sorted);
    return sorted;
  };
  return places(a) <=> places(b);
}

/// All eight for a small map, and else those that come first in that order. There are several only if it is symmetric.
std::vector<Symmetry> turns_to_try(const cv::Mat1b& ground, std::span<const Site> bases) {
  constexpr std::size_t small_map = 1U << 14U;  // cells
  std::vector<Symmetry> turns;
  turns.reserve(Symmetry::count);
  for (int number = 0; number < Symmetry::count; ++number) turns.emplace_back(number, ground.size());
  const auto before = [&](const Symmetry& a, const Symmetry& b) {
    return std::is_lt(compare_turns(a, b, ground, bases));
  };
  std::iter_swap(turns.begin(), std::ranges::min_element(turns, before));
  const Symmetry first = turns.front();
  if (ground.total() > small_map)
    turns.erase(
        std::remove_if(turns.begin() + 1, turns.end(), [&](const Symmetry& turn) { return before(first, turn); }),
        turns.end());
  return turns;
}

std::vector<Choke> turned_back(std::vector<Choke> gaps, const Symmetry& turn) {
  for (Choke& gap : gaps) gap = {turn.undo(gap.position), {turn.undo(gap.ends[0]), turn.undo(gap.ends[1])}, gap.width};
  return gaps;
}

/// Lanes are sought beyond what all routes share, and then beyond the several exits of one base, the other, or both.
std::vector<Choke> most_lanes(const GateNetwork& network, std::array<int, 2> homes, std::array<int, 2> bases,
                              double distance, const ToGates& to_gates, Progress& progress) {
  const double third = distance / 3;
  std::vector<Choke> most;
  for (const unsigned ends : {0U, 1U, 2U, 3U}) {
    std::vector<bool> overlooked(to_gates.front().size());
    for (std::size_t gate = 0; gate < overlooked.size(); ++gate) {
      const auto is_by = [&](unsigned end) {
        return (ends >> end & 1U) != 0 && to_gates[bases[end]][gate].value_or(third) < third;
      };
      overlooked[gate] = is_by(0) || is_by(1);
    }
    std::vector<Choke> gaps = network.lanes(homes[0], homes[1], std::move(overlooked), progress);
    if (gaps.size() > most.size()) most = std::move(gaps);
  }
  return most;
}

/// The cell of a pixel that is in the enlarged map or within a cell of it.
cv::Point cell_at(cv::Point pixel, int scale) { return {(pixel.x + scale) / scale - 1, (pixel.y + scale) / scale - 1}; }

/// A gap that ends on a fence ends in the cell beyond that.
void shrink_gaps(std::vector<Choke>& gaps, int scale) {
  const auto end_cell = [&](cv::Point end, cv::Point other) {
    return cell_at(end + cv::Point(std::clamp(end.x - other.x, -1, 1), std::clamp(end.y - other.y, -1, 1)), scale);
  };
  for (Choke& gap : gaps) {
    const auto [a, b] = gap.ends;
    gap = {cell_at(gap.position, scale), {end_cell(a, b), end_cell(b, a)}, std::max(gap.width / scale, 1.0)};
  }
}

bool are_narrower(const std::vector<Choke>& a, const std::vector<Choke>& b) {
  return std::ranges::lexicographical_compare(a, b, {}, &Choke::width, &Choke::width);
}

/// Keeps the narrowest bottlenecks and the most lanes that any turn gives each link.
class NarrowsSearch {
 public:
  NarrowsSearch(Balance& balance, GridGraph& grid, std::span<const Site> bases, const ChokeOptions& options, int scale)
      : balance_(balance),
        grid_(grid),
        bases_(bases),
        options_(options),
        scale_(scale),
        costs_(balance.links.size(), {true, HUGE_VAL}) {}

  /// Returns the choke points.
  std::vector<Choke> try_turn(const Symmetry& turn, cv::Mat1b ground) {
    const cv::Mat1i walls = label_walls(ground, options_.min_obstacle);
    const cv::Mat1f clearance = clearance_of(ground);
    const std::vector<cv::Point> firsts = turned_bases(turn, bases_);
    std::vector<cv::Point> sorted = firsts;
    std::ranges::sort(sorted, in_reading_order);
    const Basins basins = find_basins(clearance, sorted);
    const auto home = [&](int base) { return basins.homes[std::ranges::find(sorted, firsts[base]) - sorted.begin()]; };
    const std::vector<Gate> gates = find_gates(clearance, basins);

    Progress progress("counting lanes", balance_.links.size());
    const ToGates to_gates = distances_to(gates, turn, progress);
    const GateNetwork network(basins.peaks.size(), gates, walls);
    for (std::size_t i = 0; i < costs_.size(); ++i, progress.advance()) {
      Link& link = balance_.links[i];
      if (!link.distance) continue;
      std::array<int, 2> ends = link.bases;
      if (in_reading_order(firsts[ends[1]], firsts[ends[0]])) std::swap(ends[0], ends[1]);
      const Bottlenecks cut = network.bottlenecks(home(ends[0]), home(ends[1]), progress);
      const std::pair cost(cut.has_slivers, cut.capacity);
      if (cost < costs_[i] || (cost == costs_[i] && are_narrower(cut.gaps, link.passages))) {
        costs_[i] = cost;
        link.passages = turned_back(cut.gaps, turn);
      }
      const std::vector<Choke> lanes =
          most_lanes(network, {home(ends[0]), home(ends[1])}, ends, *link.distance, to_gates, progress);
      if (lanes.size() > link.crossings.size() ||
          (lanes.size() == link.crossings.size() && are_narrower(lanes, link.crossings)))
        link.crossings = turned_back(lanes, turn);
    }
    return turned_back(find_chokes(basins, gates, options_.narrowing), turn);
  }

 private:
  ToGates distances_to(std::span<const Gate> gates, const Symmetry& turn, Progress& progress) {
    ToGates to_gates(bases_.size());
    for (std::size_t base = 0; !costs_.empty() && base < bases_.size(); ++base) {
      Site cells = bases_[base];
      for (cv::Point& cell : cells) cell = cell_at(cell, scale_);
      grid_.search(grid_.vertices(cells), progress);
      for (const Gate& gate : gates)
        to_gates[base].push_back(distance_to(grid_, std::array{cell_at(turn.undo(gate.pixel), scale_)}));
    }
    return to_gates;
  }

  Balance& balance_;
  GridGraph& grid_;
  std::span<const Site> bases_;
  const ChokeOptions& options_;
  int scale_;                                   ///< pixels of the ground and the bases to a cell of the grid
  std::vector<std::pair<bool, double>> costs_;  ///< of each link's bottlenecks so far
};

}  // namespace

void add_narrows(Balance& balance, std::span<const Site> bases, ChokeOptions options, const Metric& metric) {
  cv::Mat1b ground = balance.owners != 0;
  GridGraph grid(ground, metric);
  const int scale = metric.fences.empty() ? 1 : fence_scale;
  if (scale > 1) ground = with_fences_drawn(ground, metric.fences);
  options.min_obstacle *= scale * scale;
  std::vector<Site> middles(bases.begin(), bases.end());
  for (Site& cells : middles) {
    for (cv::Point& cell : cells) cell = cell * scale + cv::Point(scale / 2, scale / 2);
  }

  const std::vector<Symmetry> turns = turns_to_try(ground, middles);
  NarrowsSearch search(balance, grid, middles, options, scale);
  balance.chokes = search.try_turn(turns.front(), turns.front().apply(ground));
  for (std::size_t i = 1; !balance.links.empty() && i < turns.size(); ++i)
    search.try_turn(turns[i], turns[i].apply(ground));
  if (scale > 1) shrink_gaps(balance.chokes, scale);
  for (Link& link : balance.links) {
    if (!link.distance) continue;
    if (scale > 1) shrink_gaps(link.passages, scale);
    if (scale > 1) shrink_gaps(link.crossings, scale);
    if (link.crossings.size() <= link.passages.size()) link.crossings = link.passages;
    link.routes = std::max(1, static_cast<int>(link.passages.size()));  // nothing parts two bases in one room
    link.lanes = std::max(1, static_cast<int>(link.crossings.size()));
  }
}

}  // namespace mapsight::basefinder
