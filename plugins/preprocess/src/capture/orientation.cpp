#include "capture/orientation.hpp"

#include <opencv2/core.hpp>

namespace mapsight::preprocess {
namespace {

/// An upright picture is transposed or not, and then its columns and rows are reversed or not.
struct Moves {
  bool transposed;
  bool reversed_x;
  bool reversed_y;
};

Moves moves_of(Orientation orientation) {
  constexpr std::array<Moves, orientation_names.size()> moves{{{false, false, false},
                                                               {false, false, true},
                                                               {false, true, true},
                                                               {false, true, false},
                                                               {true, false, true},
                                                               {true, true, false},
                                                               {true, true, true},
                                                               {true, false, false}}};
  return moves.at(static_cast<std::size_t>(orientation));
}

}  // namespace

cv::Matx33d from_upright(Orientation orientation, cv::Size size) {
  const auto [transposed, reversed_x, reversed_y] = moves_of(orientation);
  cv::Matx33d transform = transposed ? cv::Matx33d(0, 1, 0, 1, 0, 0, 0, 0, 1) : cv::Matx33d::eye();
  if (reversed_x) transform = cv::Matx33d(-1, 0, size.width - 1, 0, 1, 0, 0, 0, 1) * transform;
  if (reversed_y) transform = cv::Matx33d(1, 0, 0, 0, -1, size.height - 1, 0, 0, 1) * transform;
  return transform;
}

cv::Mat put_upright(const cv::Mat& picture, Orientation orientation) {
  const auto [transposed, reversed_x, reversed_y] = moves_of(orientation);
  cv::Mat unreversed = reversed_x || reversed_y ? cv::Mat() : picture;
  if (reversed_x || reversed_y) cv::flip(picture, unreversed, reversed_y ? -static_cast<int>(reversed_x) : 1);
  return transposed ? cv::Mat(unreversed.t()) : unreversed;
}

UprightPixels::UprightPixels(const cv::Mat3b& picture, Orientation orientation) {
  const auto [transposed, reversed_x, reversed_y] = moves_of(orientation);
  size_ = transposed ? cv::Size(picture.rows, picture.cols) : picture.size();
  first_ = picture.ptr(reversed_y ? picture.rows - 1 : 0, reversed_x ? picture.cols - 1 : 0);
  across_ = reversed_x ? -3 : 3;
  down_ = static_cast<std::ptrdiff_t>(picture.step[0]) * (reversed_y ? -1 : 1);
  if (transposed) std::swap(across_, down_);
}

}  // namespace mapsight::preprocess
