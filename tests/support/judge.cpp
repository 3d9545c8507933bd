#include <mapsight/types/cells.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/core.hpp>

#include "support/score.hpp"

namespace mapsight::test {
namespace {

using PlacedCells = std::map<Tile, const ViewCell*>;

std::string tile_text(Tile tile) { return std::to_string(tile.first) + "," + std::to_string(tile.second); }

/// What is compared: an enemy's size without its hull, or the code itself. Empty for no object.
std::string kind_of(const std::string& code) {
  if (std::set<std::string>{"--", "++", "==", "..", "??"}.contains(code)) return "";
  return std::isdigit(code[0]) != 0 ? code.substr(0, 1) : code;
}

/// An enemy labelled with no size agrees with any size.
bool codes_agree(const std::string& truth, const std::string& code) {
  return kind_of(truth) == kind_of(code) || (truth[0] == '0' && code[0] >= '1' && code[0] <= '3');
}

PlacedCells place_cells(const Label& label, const View& view) {
  PlacedCells placed;
  for (const ViewCell& cell : view.cells) {
    const auto& [a, b, c, d] = cell.corners;
    const cv::Point2d tile = project(label.homography.inv(), (a + b + c + d) / 4);
    placed[{cvFloor(tile.x), cvFloor(tile.y)}] = &cell;
  }
  return placed;
}

bool beyond_clear_border(const Label& label, Tile tile) {
  const auto [i, j] = tile;
  const auto& [borders, faint] = std::tie(label.borders, label.faint);
  return (!faint.left && i < borders.left.value_or(i)) || (!faint.right && i > borders.right.value_or(i)) ||
         (!faint.top && j < borders.top.value_or(j)) || (!faint.bottom && j > borders.bottom.value_or(j));
}

void judge_grid(const Label& label, const PlacedCells& cells, Score& score) {
  constexpr double tolerance = 6;
  int missing = 0;
  double worst = 0;
  for (const Tile& tile : label.required) {
    if (!cells.contains(tile)) {
      ++missing;
      continue;
    }
    const Corners truth = tile_corners(label.homography, tile.first, tile.second);
    for (std::size_t i = 0; i < truth.size(); ++i) {
      score.corner_errors.push_back(cv::norm(truth[i] - cells.at(tile)->corners[i]) * 720 / label.size.height);
      worst = std::max(worst, score.corner_errors.back());
    }
  }
  const auto beyond =
      std::ranges::count_if(cells, [&](const auto& at) { return beyond_clear_border(label, at.first); });
  if (missing > 0) score.faults.push_back(std::to_string(missing) + " tiles are missing");
  if (beyond > 0) score.faults.push_back(std::to_string(beyond) + " cells are off the board");
  if (worst > tolerance) score.faults.push_back("a corner is " + std::to_string(cvRound(worst)) + " px off");
  score.grid = static_cast<int>(score.faults.empty());
}

void judge_borders(const Label& label, const Sides<Border>& found, Score& score) {
  score.borders = 1;
  const auto side = [&](const std::string& name, const std::optional<int>& truth, bool faint, const Border& border) {
    if (faint || truth.has_value() == border.line.has_value()) return;
    score.borders = 0;
    score.faults.push_back(name + (border.line ? " border invented" : " border missed"));
  };
  side("left", label.borders.left, label.faint.left, found.left);
  side("right", label.borders.right, label.faint.right, found.right);
  side("top", label.borders.top, label.faint.top, found.top);
  side("bottom", label.borders.bottom, label.faint.bottom, found.bottom);
}

void judge_objects(const Label& label, const PlacedCells& cells, Score& score) {
  const auto code_at = [&](Tile tile) { return cells.contains(tile) ? cells.at(tile)->code : "--"; };
  for (const Tile& tile : label.required) {
    const std::string truth = label.objects.contains(tile) ? label.objects.at(tile) : "--";
    if (label.unsure.contains(tile) || truth == "OT") continue;
    const std::string code = code_at(tile);
    const bool right = codes_agree(truth, code);
    score.labelled += static_cast<int>(!kind_of(truth).empty());
    score.reported += static_cast<int>(!kind_of(code).empty());
    score.hits += static_cast<int>(right && !kind_of(truth).empty());
    if (right && std::isdigit(truth[0]) != 0 && truth[1] != 'E') {
      ++score.hulls;
      score.hull_hits += static_cast<int>(truth[1] == code[1]);
    }
    if (!right && !cells.empty())
      score.faults.push_back(tile_text(tile).append(" is " + truth).append(", read " + code));
  }
  for (const Tile& tile : label.outer) {
    if (!label.objects.contains(tile) || label.objects.at(tile) == "OT" || label.unsure.contains(tile)) continue;
    ++score.outer_labelled;
    score.outer_hits += static_cast<int>(cells.contains(tile) && codes_agree(label.objects.at(tile), code_at(tile)));
  }
}

View unread_view(const Cells& cells) {
  View view{.lattice = cells.lattice};
  for (const Cell& cell : cells.all) view.cells.push_back({.code = "--", .corners = cell.corners});
  return view;
}

}  // namespace

Score judge(const Label& label, const Result& result) {
  const bool grid_only =
      std::ranges::count(result.outputs, "view", &Named<Value>::value_type::first) == 0 && result.status == Status::ok;
  View view;
  if (result.status == Status::ok)
    view = grid_only ? unread_view(result.get<Cells>("cells")) : result.get<View>("view");
  const PlacedCells cells = place_cells(label, view);

  Score score{.frames = 1, .outer_tiles = static_cast<int>(label.outer.size())};
  if (result.status == Status::ok) {
    judge_grid(label, cells, score);
    judge_borders(label, view.lattice.borders, score);
  } else {
    score.faults.push_back("no view (" + result.reason + ")");
  }
  if (label.score_objects && !grid_only) judge_objects(label, cells, score);
  for (const Tile& tile : label.outer) score.outer_covered += static_cast<int>(cells.contains(tile));
  score.perfect = static_cast<int>(score.faults.empty());
  for (std::string& fault : score.faults) fault.insert(0, label.file + ": ");
  return score;
}

}  // namespace mapsight::test
