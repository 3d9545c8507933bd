#include "placing/place.hpp"

#include <cmath>

#include "camera/swipes.hpp"
#include "cell_math.hpp"
#include "placing/cell_evidence.hpp"

namespace mapsight::board {
namespace {

constexpr double border_in_sight = 0.5;  // how often a view shows a given side of its map
constexpr double border_lines = 4;       // the lines on which that side may then lie
constexpr double plain_to_see = 3;       // readings beyond a border, for it to be well in sight
constexpr int survey_margin = 6;         // cells: from further beyond a board, a view cannot overlap it

/// log P(what the view says of a side | the map's border lies on `line` of the view) / P(the same | nothing known).
/// `trust` is the probability that the map's border is where the board has it.
double border_evidence(const Observation& seen, const Side& side, int line, double trust, const Odds& odds) {
  const auto beyond =
      std::ranges::count_if(seen.readings, [&](const Reading& reading) { return side.beyond(reading.cell, line); });
  const double missed = std::pow(odds.missed_border, std::min(1.0, static_cast<double>(beyond) / plain_to_see));
  const Border& border = side.of(seen.borders);
  double ratio = missed / (1 - border_in_sight);
  if (border.line) {
    // A border at the point of doubt is wrong ten times as often as a sure one.
    const double wrong = std::min(0.5, odds.false_border * std::pow(100, 1 - std::clamp(border.confidence, 0.0, 1.0)));
    // A false one is most often the line next to the true one, and is then one mistake, not two.
    const double far_off = std::min(0.5, 2 * wrong);  // the share that lie further away: a sure border hardly ever does
    const double mistaken = wrong * (std::abs(*border.line - line) == 1 ? 0.5 : far_off * missed / border_lines);
    ratio = (*border.line == line ? 1 - wrong : mistaken) / (border_in_sight / border_lines);
  }
  return std::log(trust * ratio + (1 - trust));
}

/// On a side that a survey has left open, a border cannot cut off what has been seen on the water or as land.
double open_side_evidence(const Board& board, const Observation& seen, const Side& side, int origin, const Odds& odds) {
  const std::optional<int>& line = side.of(seen.borders).line;
  if (!line) return 0;
  const int cut = (side.edge_of(board.state) - (*line + origin)) * side.outward;
  return cut > 0 ? std::log(odds.missed_border) : 0;  // the earlier views must have missed it
}

/// The origins to try along one axis, with what the two borders across that axis say of each.
std::vector<std::pair<int, double>> along_axis(const Board& board, const Observation& seen, const Side& low,
                                               const Side& high, const Odds& odds) {
  const auto open = [&](const Side& side) { return board.survey && side.of(board.survey->borders) <= 0; };
  const auto evidence = [&](const Side& side, int origin) {
    if (open(side)) return open_side_evidence(board, seen, side, origin, odds);
    const double trust = board.survey ? 1 - std::pow(odds.false_border, side.of(board.survey->borders)) : 1;
    return border_evidence(seen, side, side.edge_of(board.state) - origin, trust, odds);
  };
  std::vector<std::pair<int, double>> origins;
  const int end = high.edge_of(board.state) + (open(high) ? survey_margin : 0);
  for (int central = open(low) ? -survey_margin : 0; central < end; ++central) {
    const int origin = central - low.along(seen.central);
    origins.emplace_back(origin, evidence(low, origin) + evidence(high, origin));
  }
  return origins;
}

struct Scored {
  Fit fit;
  double log_odds;
};

void score_origins(const MapChoice& candidate, std::size_t index, const Observation& seen, const Report& report,
                   const Odds& odds, std::vector<Scored>& scores) {
  const Board& board = *candidate.board;
  const auto& [left, right, top, bottom] = sides;
  const auto columns = along_axis(board, seen, left, right, odds);
  const auto rows = along_axis(board, seen, top, bottom, odds);
  const CellEvidence cells(board, seen, odds, !report.camera_only());
  const MotionPrior motion(board, report, odds, static_cast<int>(columns.size() * rows.size()));
  for (const auto& [row, down] : rows) {
    for (const auto& [col, across] : columns) {
      const CellIndex origin{col, row};
      const double prior = candidate.prior * motion.at(seen.focus + corner_of(origin));
      scores.push_back({{index, origin}, std::log(prior) + across + down + cells.at(origin)});
    }
  }
}

/// Maps come in few sizes, so on any map two opposite borders are likelier than their separate chances make them.
double likeness_of_sizes(const Observation& seen) {
  constexpr double per_axis = 3;  // one in four sizes and one in five places, against (1/8)^2
  const Sides<Border>& found = seen.borders;
  return (found.left.line && found.right.line ? per_axis : 1) * (found.top.line && found.bottom.line ? per_axis : 1);
}

/// The probability, before it is looked at, that a view shows none of the boards.
double prior_of_none(std::span<const MapChoice> candidates, const Odds& odds) {
  constexpr double mid_game = 0.05;  // a map that earlier views have fitted is seldom left for an unknown one
  for (const MapChoice& one : candidates) {
    if (one.board->views > 0) return odds.left_map * (one.board->survey ? 1 : mid_game);
  }
  constexpr double named = 0.1;  // a caller who can name the map is less often mistaken than one who cannot
  return odds.other_map * (candidates.front().prior == 1 ? named : 1);
}

}  // namespace

Placing place(std::span<const MapChoice> candidates, const Observation& seen, const Report& report, const Odds& odds) {
  std::vector<Scored> scores;
  for (std::size_t i = 0; i < candidates.size(); ++i) score_origins(candidates[i], i, seen, report, odds, scores);

  // All evidence is a ratio to knowing nothing, so a map that is not among the candidates scores its prior alone.
  const double unknown_map = std::log(prior_of_none(candidates, odds) * likeness_of_sizes(seen));
  double peak = unknown_map;
  for (const Scored& score : scores) peak = std::max(peak, score.log_odds);
  double total = std::exp(unknown_map - peak);
  double on_first = 0;
  for (const Scored& score : scores) {
    constexpr double negligible = -30;
    const double chance = score.log_odds - peak > negligible ? std::exp(score.log_odds - peak) : 0;
    total += chance;
    on_first += score.fit.candidate == 0 ? chance : 0;
  }

  const auto ranked = [&](std::size_t rank) -> Fit {
    if (rank >= scores.size()) return {};
    const auto next = scores.begin() + static_cast<std::ptrdiff_t>(rank);
    std::iter_swap(next, std::ranges::max_element(next, scores.end(), {}, &Scored::log_odds));
    return {next->fit.candidate, next->fit.origin, std::exp(next->log_odds - peak) / total};
  };
  return {ranked(0), ranked(1), std::exp(unknown_map - peak) / total, on_first / total};
}

}  // namespace mapsight::board
