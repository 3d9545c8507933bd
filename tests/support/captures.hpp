#pragma once

#include <opencv2/imgproc.hpp>
#include <vector>

/// Screenshots altered as real captures are.
namespace mapsight::test {

struct Altered {
  cv::Mat pixels;
  cv::Matx33d moved = cv::Matx33d::eye();  ///< from the screenshot's pixels to these
};

/// A quarter turn right, a half turn, a quarter turn left, and a flip.
inline std::vector<Altered> turned_every_way(const cv::Mat& picture) {
  const double right = picture.cols - 1;
  const double bottom = picture.rows - 1;
  std::vector<Altered> all{{{}, {0, -1, bottom, 1, 0, 0, 0, 0, 1}},
                           {{}, {-1, 0, right, 0, -1, bottom, 0, 0, 1}},
                           {{}, {0, 1, 0, -1, 0, right, 0, 0, 1}},
                           {{}, {1, 0, 0, 0, -1, bottom, 0, 0, 1}}};
  cv::rotate(picture, all[0].pixels, cv::ROTATE_90_CLOCKWISE);
  cv::rotate(picture, all[1].pixels, cv::ROTATE_180);
  cv::rotate(picture, all[2].pixels, cv::ROTATE_90_COUNTERCLOCKWISE);
  cv::flip(picture, all[3].pixels, 0);
  return all;
}

inline Altered resized(const cv::Mat& picture, cv::Size size) {
  const double across = 1.0 * size.width / picture.cols;
  const double down = 1.0 * size.height / picture.rows;
  Altered altered{{}, {across, 0, (across - 1) / 2, 0, down, (down - 1) / 2, 0, 0, 1}};
  cv::resize(picture, altered.pixels, size);
  return altered;
}

inline Altered stretched(const cv::Mat& picture, double factor) {
  return resized(picture, {cvRound(picture.cols * factor), picture.rows});
}

/// Each primary, from 0 to 1, becomes black + white * primary ^ gamma. `white` is in BGR.
inline Altered toned(const cv::Mat& picture, const cv::Vec3d& white, double gamma = 1, double black = 0) {
  cv::Mat3b table(1, 256);
  for (int level = 0; level < table.cols; ++level) {
    table(level) = (cv::Vec3d::all(black) + white * std::pow(level / 255.0, gamma)) * 255;
  }
  Altered altered;
  cv::LUT(picture, table, altered.pixels);
  return altered;
}

inline cv::Mat desaturated(const cv::Mat& picture, double saturation) {
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
  cv::addWeighted(picture, saturation, grey, 1 - saturation, 0, grey);
  return grey;
}

/// In a window with a title bar, among other windows on a wallpaper.
inline Altered on_desktop(const cv::Mat& picture, cv::RNG& random) {
  const auto colour = [&] {
    return cv::Scalar_<int>{random.uniform(0, 256), random.uniform(0, 256), random.uniform(0, 256)};
  };
  cv::Mat desktop(9, 16, CV_8UC3);
  random.fill(desktop, cv::RNG::UNIFORM, 0, 256);
  cv::resize(desktop, desktop, {1920, 1080});
  for (int i = 0; i < 25; ++i) {
    const cv::Rect other{random.uniform(-100, 1800), random.uniform(-100, 1000), random.uniform(40, 700),
                         random.uniform(30, 500)};
    desktop(other & cv::Rect({}, desktop.size())) = colour();
    cv::putText(desktop, "Some other program", other.tl() + cv::Point(9, 30), cv::FONT_HERSHEY_SIMPLEX, 0.8, {}, 2);
  }
  const int height = random.uniform(540, 800);
  const Altered game = resized(picture, {picture.cols * height / picture.rows, height});
  const cv::Rect screen(cv::Point{random.uniform(5, 1915 - game.pixels.cols), random.uniform(35, 1075 - height)},
                        game.pixels.size());
  desktop(screen - cv::Point(2, 30) + cv::Size(4, 32)) = colour();
  game.pixels.copyTo(desktop(screen));
  return {desktop, cv::Matx33d(1, 0, screen.x, 0, 1, screen.y, 0, 0, 1) * game.moved};
}

/// The rows from `row` down are from a frame in which everything lies `shift` px to the right.
inline Altered torn(const cv::Mat& picture, int row, int shift) {
  Altered altered{picture.clone()};
  cv::Mat lower = altered.pixels.rowRange(row, picture.rows);
  cv::warpAffine(picture.rowRange(row, picture.rows), lower, cv::Matx23d(1, 0, shift, 0, 1, 0), lower.size(),
                 cv::INTER_NEAREST, cv::BORDER_REPLICATE);
  return altered;
}

/// The rows from `row` down are from a frame in which the board, whose homography is `tiles`, lies `rows` further down.
inline Altered torn_along(const cv::Mat& picture, int row, const cv::Matx33d& tiles, double rows) {
  Altered altered{picture.clone()};
  const int side_bar = picture.rows * 123 / 720;
  cv::Mat lower = altered.pixels(cv::Range(row, picture.rows), cv::Range(side_bar, picture.cols));
  const cv::Matx33d moved = tiles * cv::Matx33d(1, 0, 0, 0, 1, rows, 0, 0, 1) * tiles.inv();
  cv::warpPerspective(picture, lower, cv::Matx33d(1, 0, -side_bar, 0, 1, -row, 0, 0, 1) * moved, lower.size(),
                      cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  return altered;
}

}  // namespace mapsight::test
