#include <mapsight/canvas.hpp>
#include <mapsight/grid_text.hpp>
#include <mapsight/types/view.hpp>

#include "types/forms.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

std::string lines_of(const Readings& readings, const std::string& place) {
  std::string lines;
  for (const Reading& reading : readings.all) {
    if (!reading.caption.empty() && !reading.value.empty())
      lines += reading.caption + ": " + reading.value + place + '\n';
  }
  return lines;
}

}  // namespace

cv::Rect2d screen_of(const View& view) {
  return view.screen.empty() ? cv::Rect2d({-0.5, -0.5}, cv::Size2d(view.lattice.picture)) : view.screen;
}

const ViewCell* View::find(int col, int row) const { return find_cell(cells, col, row); }

cv::Point2d View::middle() const {
  const cv::Rect2d area = screen_of(*this);
  return (area.tl() + area.br()) / 2;
}

std::string to_text(const View& view) {
  const Sides<Border>& borders = view.lattice.borders;
  std::vector<std::string> sides;
  if (borders.left.line) sides.emplace_back("left");
  if (borders.right.line) sides.emplace_back("right");
  if (borders.top.line) sides.emplace_back("top");
  if (borders.bottom.line) sides.emplace_back("bottom");
  const auto code_at = [&](CellIndex index) {
    const ViewCell* cell = view.find(index.col, index.row);
    return cell != nullptr ? cell->code : "..";
  };
  std::string text = lettered_grid(view.columns, view.rows, code_at) +
                     "borders in sight: " + (sides.empty() ? "none" : join(sides, ", ")) + '\n';
  std::vector<std::string> hidden;
  for (const ViewCell& cell : view.cells) {
    if (cell.hidden) hidden.push_back(cell_name({cell.col, cell.row}));
    text += lines_of(cell.readings, " on " + cell_name({cell.col, cell.row}));
  }
  if (!hidden.empty()) text += "hidden: " + join(hidden, " ") + '\n';
  if (!view.busy.empty()) text += "busy: " + view.busy + '\n';
  return text + lines_of(view.readings, "");
}

void draw(Canvas& canvas, const View& view) {
  draw(canvas, view.lattice);
  for (const ViewCell& cell : view.cells) {
    if (cell.hidden) canvas.fill(tile_outline(view.lattice, cell.col, cell.row), {0, 0, 0}, 0.25);
  }
  for (const ViewCell& cell : view.cells) {
    if (cell.code == "--") continue;
    std::string text = cell.code;
    for (const Reading& reading : cell.readings.all) text += '+' + reading.value;
    canvas.label_within(label_room(view.lattice, cell.col, cell.row), text,
                        cell.confidence >= 0.5 ? Rgb{255, 255, 255} : Rgb{255, 190, 40});
  }
}

std::vector<Hotspot> hotspots(const View& view) {
  const auto figure = [](double value) { return Node::of_number(rounded(value)).text; };
  std::vector<Hotspot> spots;
  for (const ViewCell& cell : view.cells) {
    std::string text = cell_name({cell.col, cell.row}) + ": " + cell.code + ", confidence " + figure(cell.confidence);
    if (cell.hidden) text += ", hidden";
    for (const Reading& reading : cell.readings.all) text += ", with " + reading.name + ' ' + reading.value;
    if (!cell.rule.empty()) text += ", by the rule " + quote(cell.rule);
    if (!cell.ground.empty()) text += ", on " + cell.ground;
    if (!cell.runner_up.empty()) text += "\nnearly " + quote(cell.runner_up);
    for (const Sighting& sighting : cell.evidence) text += '\n' + sighting.cue + ' ' + figure(sighting.score);
    spots.push_back({tile_outline(view.lattice, cell.col, cell.row), std::move(text)});
  }
  return spots;
}

}  // namespace mapsight
