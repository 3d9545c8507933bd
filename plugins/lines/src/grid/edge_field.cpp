#include "grid/edge_field.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <vector>

#include "grid/grid_kernels.hpp"

namespace mapsight::lines {
namespace {

/// Adds a row, smoothed and halved, to the one or two rows of the field that it bears on. The filter is 1 2 1.
void add_halved(const std::vector<float>& padded_row, int y, cv::Mat1f& plane) {
  const float weight = y % 2 == 0 ? 2.0F / 16 : 1.0F / 16;
  const float* row = padded_row.data();
  for (int target = y / 2; target <= std::min((y + 1) / 2, plane.rows - 1); ++target) {
    float* sums = plane[target];
    const int width = plane.cols;
    for (int x = 0; x < width; ++x) sums[x] += weight * (row[2 * x] + 2 * row[2 * x + 1] + row[2 * x + 2]);
  }
}

}  // namespace

EdgeField edge_field(const cv::Mat3b& picture, int margin) {
  std::array<cv::Mat, 3> planes;
  cv::split(picture, planes.data());
  const auto row_of = [&](int y) {
    return std::array<const std::uint8_t*, 3>{planes[0].ptr(y), planes[1].ptr(y), planes[2].ptr(y)};
  };
  const cv::Size size = picture.size() / 2;
  EdgeField field;
  for (cv::Mat1f& plane : field) {
    plane = cv::Mat1f(size + cv::Size(2 * margin, 2 * margin), 0.0F)(cv::Rect({margin, margin}, size));
  }
  std::vector<float> cosine(picture.cols + 1);
  std::vector<float> sine(picture.cols + 1);
  for (int y = 0; y + 1 < picture.rows; ++y) {
    tensor_row(row_of(y), row_of(y + 1), picture.cols - 1, &cosine[1], &sine[1]);
    add_halved(cosine, y, field[0]);
    add_halved(sine, y, field[1]);
  }
  return field;
}

}  // namespace mapsight::lines
