#include "place.hpp"

#include <cmath>

#include "cell_evidence.hpp"
#include "cell_math.hpp"
#include "swipes.hpp"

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
    const double mistaken = wrong / 2 * (std::abs(*border.line - line) == 1 ? 1 : missed / border_lines);
    ratio = (*border.line == line ? 1 - wrong : mistaken) / (border_in_sight / border_lines);
  }
  return std::log(trust * ratio + (1 - trust));
}

/// On a side that a survey has left open, a border cannot cut off what has been seen afloat or as land.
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

void score_origins(const Candidate& candidate, std::size_t index, const Observation& seen,
                   const std::optional<cv::Point2d>& swipe, const Odds& odds, std::vector<Scored>& scores) {
  const Board& board = *candidate.board;
  const auto& [left, right, top, bottom] = sides;
  const auto columns = along_axis(board, seen, left, right, odds);
  const auto rows = along_axis(board, seen, top, bottom, odds);
  const CellEvidence cells(board, seen, odds);
  const MotionPrior motion(board, swipe, odds, static_cast<int>(columns.size() * rows.size()));
  for (const auto& [row, down] : rows) {
    for (const auto& [col, across] : columns) {
      const CellIndex origin{col, row};
      const double prior = candidate.prior * motion.at(seen.focus + corner_of(origin));
      scores.push_back({{index, origin}, std::log(prior) + across + down + cells.at(origin)});
    }
  }
}

}  // namespace

Placing place(std::span<const Candidate> candidates, const Observation& seen, const std::optional<cv::Point2d>& swipe,
              const Odds& odds) {
  std::vector<Scored> scores;
  for (std::size_t i = 0; i < candidates.size(); ++i) score_origins(candidates[i], i, seen, swipe, odds, scores);

  // All evidence is a ratio to knowing nothing, so a map that is not among the candidates scores its prior alone.
  constexpr double mid_game = 0.05;  // a map that earlier views have fitted is seldom left
  const bool followed =
      std::ranges::any_of(candidates, [](const Candidate& one) { return one.board->views > 0 && !one.board->survey; });
  const double unknown_map = std::log(odds.other_map * (followed ? mid_game : 1));
  double peak = unknown_map;
  for (const Scored& score : scores) peak = std::max(peak, score.log_odds);
  double total = std::exp(unknown_map - peak);
  for (const Scored& score : scores) total += std::exp(score.log_odds - peak);

  const auto ranked = [&](std::size_t rank) -> Fit {
    if (rank >= scores.size()) return {};
    const auto next = scores.begin() + static_cast<std::ptrdiff_t>(rank);
    std::iter_swap(next, std::ranges::max_element(next, scores.end(), {}, &Scored::log_odds));
    return {next->fit.candidate, next->fit.origin, std::exp(next->log_odds - peak) / total};
  };
  return {ranked(0), ranked(1), std::exp(unknown_map - peak) / total};
}

}  // namespace mapsight::board
