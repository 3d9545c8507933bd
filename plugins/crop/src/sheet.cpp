#include "sheet.hpp"

#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>

namespace mapsight::crop {

cv::Mat contact_sheet(const Cells& cells, const Box& box, cv::Size size, int gap) {
  const cv::Size step = size + cv::Size(gap, gap);
  const cv::Size whole(std::max(cells.columns * step.width - gap, 1), std::max(cells.rows * step.height - gap, 1));
  if (cv::Size2d(whole).area() > limits::picture_pixels) {
    throw Error("a sheet of " + std::to_string(whole.width) + "x" + std::to_string(whole.height) +
                " pixels is too large; choose a smaller size");
  }
  cv::Mat sheet = cv::Mat::zeros(whole, cells.image.pixels.type());
  for (const Cell& cell : cells.all) {
    cells.crop(cell, box, size).copyTo(sheet({{cell.col * step.width, cell.row * step.height}, size}));
  }
  return sheet;
}

}  // namespace mapsight::crop
