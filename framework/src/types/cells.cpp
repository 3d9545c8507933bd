#include <mapsight/canvas.hpp>
#include <mapsight/grid_text.hpp>
#include <mapsight/types/cells.hpp>
#include <opencv2/imgproc.hpp>

#include "types/forms.hpp"

namespace mapsight {
namespace {

/// `centre` itself is a place in `image`, which may have been rectified.
cv::Point2d centre_in_input(const Cells& cells, const Cell& cell) {
  return project(cells.lattice.homography, {cell.col + 0.5, cell.row + 0.5});
}

}  // namespace

void describe(Record<Box>& box) {
  const std::string unit = "half tile widths";
  box.required("x", &Box::x, {.help = "Left and right, from the cell's centre.", .unit = unit, .min = -8, .max = 8});
  box.required("y", &Box::y, {.help = "Top and bottom, from the cell's centre.", .unit = unit, .min = -8, .max = 8});
}

const Cell* Cells::find(int col, int row) const { return find_cell(all, col, row); }

cv::Mat Cells::crop(const Cell& cell, const Box& box, cv::Size size) const {
  const cv::Rect2d area = cell.locate(box);
  // Interpolation alone would skip pixels when it shrinks much, so sample finely and then average.
  const int fine = std::clamp(cvFloor(std::abs(area.width) / std::max(size.width, 1)), 1, 8);
  const cv::Size sampled = size * fine;
  const double step_x = area.width / sampled.width;
  const double step_y = area.height / sampled.height;
  const cv::Matx23d to_picture(step_x, 0, area.x + step_x / 2, 0, step_y, area.y + step_y / 2);
  cv::Mat result;
  cv::warpAffine(image.pixels, result, to_picture, sampled, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  if (fine > 1) cv::resize(result, result, size, 0, 0, cv::INTER_AREA);
  return result;
}

void to_json(Json& json, const Cells& cells) {
  json = {{"columns", cells.columns}, {"rows", cells.rows}};
  to_json(json, cells.lattice);
  Json& all = json["cells"] = Json::array();
  for (const Cell& cell : cells.all) {
    all.push_back({{"col", cell.col},
                   {"row", cell.row},
                   {"centre", json_of(centre_in_input(cells, cell))},
                   {"covered", rounded(cell.covered)},
                   {"corners", json_of(cell.corners)}});
  }
}

void draw(Canvas& canvas, const Cells& cells) {
  for (const Cell& cell : cells.all) {
    const std::vector<cv::Point2d> outline = tile_outline(cells.lattice, cell.col, cell.row);
    canvas.fill(outline, {255, 90, 200}, 0.5 * cell.covered);
    canvas.outline(outline, {110, 235, 255});
    canvas.label_within(label_room(cells.lattice, cell.col, cell.row), cell_name({cell.col, cell.row}), {255, 255, 255},
                        11);
  }
}

}  // namespace mapsight
