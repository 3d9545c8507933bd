#include "support/drawn_boards.hpp"

#include <algorithm>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace mapsight::test {
namespace {

cv::Scalar random_shade(cv::RNG& random, int least, int most) {
  cv::Scalar colour;
  for (int c = 0; c < 3; ++c) colour[c] = random.uniform(least, most);
  return colour;
}

/// A board seen from straight above, with a margin. Places and sizes are in cells.
class BoardSheet {
 public:
  BoardSheet(cv::Size cells, int pitch, double margin, const cv::Scalar& colour)
      : pitch_(pitch),
        margin_(cvRound(margin * pitch)),
        pixels_(cells * pitch + cv::Size(2 * margin_, 2 * margin_), CV_8UC3, colour) {}

  void box(cv::Point2d from, cv::Point2d to, const cv::Scalar& colour) {
    pixels_(cv::Rect(pixel(from), pixel(to)) & cv::Rect({}, pixels_.size())) = colour;
  }

  void line(cv::Point2d from, cv::Point2d to, double width, const cv::Scalar& colour) {
    const double half = std::max(1.0, std::round(width * pitch_ / 2)) / pitch_;
    box(from - cv::Point2d(half, half), to + cv::Point2d(half, half), colour);
  }

  /// Every line of a grid whose crossings run from `first` to `last`.
  void rule(cv::Point2d first, cv::Point2d last, double width, const cv::Scalar& colour) {
    for (int i = 0; first.x + i <= last.x; ++i) line({first.x + i, first.y}, {first.x + i, last.y}, width, colour);
    for (int j = 0; first.y + j <= last.y; ++j) line({first.x, first.y + j}, {last.x, first.y + j}, width, colour);
  }

  void disc(cv::Point2d centre, double radius, const cv::Scalar& colour) {
    cv::circle(pixels_, 2 * pixel(centre) - cv::Point(1, 1), cvRound(2 * radius * pitch_), colour, cv::FILLED,
               cv::LINE_AA, 1);
  }

  void digit(cv::Point2d centre, int value, const cv::Scalar& colour) {
    cv::putText(pixels_, std::to_string(value), pixel(centre + cv::Point2d(-0.22, 0.24)), cv::FONT_HERSHEY_SIMPLEX,
                pitch_ / 45.0, colour, std::max(1, pitch_ / 16), cv::LINE_AA);
  }

  void lay_on(cv::Mat3b& picture, const cv::Matx33d& homography) const {
    const double step = 1.0 / pitch_;
    const double start = (0.5 - margin_) * step;
    cv::Mat soft;
    cv::blur(pixels_, soft, {3, 3});
    cv::warpPerspective(soft, picture, homography * cv::Matx33d(step, 0, start, 0, step, start, 0, 0, 1),
                        picture.size(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
  }

 private:
  [[nodiscard]] cv::Point pixel(cv::Point2d place) const {
    return cv::Point(place * pitch_) + cv::Point(margin_, margin_);
  }

  int pitch_;
  int margin_;
  cv::Mat pixels_;
};

struct BoardColours {
  cv::Scalar light;
  cv::Scalar middle;
  cv::Scalar dark;
};

void draw_cell(BoardSheet& sheet, BoardStyle style, cv::Point2d corner, const BoardColours& colours, bool occupied,
               cv::RNG& random) {
  const cv::Point2d centre = corner + cv::Point2d(0.5, 0.5);
  const bool first_player = random.uniform(0, 2) == 0;
  const cv::Scalar stone = cv::Scalar::all(first_player ? 25 : 240);
  const cv::Scalar counter = first_player ? cv::Scalar(50, 50, 220) : cv::Scalar(40, 210, 240);
  switch (style) {
    case BoardStyle::dark_seams:
      if (occupied) sheet.digit(centre, random.uniform(1, 10), colours.dark);
      if (random.uniform(0, 4) == 0) {
        sheet.line(corner, corner + (first_player ? cv::Point2d(1, 0) : cv::Point2d(0, 1)), 0.12, colours.dark);
      }
      break;
    case BoardStyle::light_seams:
      if (occupied) sheet.disc(centre, 0.38, counter);
      break;
    case BoardStyle::chequered:
      if (cvRound(corner.x + corner.y) % 2 == 1) sheet.box(corner, corner + cv::Point2d(1, 1), colours.middle);
      if (occupied) sheet.disc(centre, 0.34, stone);
      break;
    case BoardStyle::tiles:
      sheet.box(centre - cv::Point2d(0.44, 0.44), centre + cv::Point2d(0.44, 0.44), random_shade(random, 90, 256));
      if (occupied) sheet.digit(centre, random.uniform(1, 10), colours.dark);
      break;
    case BoardStyle::stones:
      if (occupied) sheet.disc(centre, 0.48, stone);
      break;
    case BoardStyle::discs:
      sheet.disc(centre, 0.4, occupied ? counter : colours.light);
      break;
  }
}

cv::Scalar ground_colour(BoardStyle style, const BoardColours& colours) {
  if (style == BoardStyle::stones) return {90, 165, 210};
  return style == BoardStyle::dark_seams || style == BoardStyle::chequered ? colours.light : colours.dark;
}

cv::Matx33d turn_about_z(double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle), 0, 0, 0, 1};
}

Corners board_corners(const cv::Matx33d& homography, cv::Size2d cells) {
  return {project(homography, {0, 0}), project(homography, {cells.width, 0}),
          project(homography, {cells.width, cells.height}), project(homography, {0, cells.height})};
}

}  // namespace

Corners BoardScene::corners() const { return board_corners(homography, cells); }

cv::Matx33d board_camera(cv::Size cells, const BoardPose& pose, const cv::Rect2d& frame) {
  const double slant = pose.slant * std::numbers::pi / 180;
  const double distance = pose.distance * std::max(cells.width, cells.height);
  const cv::Matx33d tilt(1, 0, 0, 0, std::cos(slant), 0, 0, -std::sin(slant) / distance, 1);
  const cv::Matx33d centred(1, 0, -cells.width / 2.0, 0, 1, -cells.height / 2.0, 0, 0, 1);
  const cv::Matx33d camera = turn_about_z(pose.roll - pose.azimuth) * tilt * turn_about_z(pose.azimuth) * centred;
  const auto [a, b, c, d] = board_corners(camera, cells);
  const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
  const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
  const double scale = std::min(frame.width / (right - left), frame.height / (bottom - top));
  const cv::Point2d shift = (frame.tl() + frame.br() - scale * cv::Point2d(left + right, top + bottom)) / 2;
  return cv::Matx33d(scale, 0, shift.x, 0, scale, shift.y, 0, 0, 1) * camera;
}

BoardScene random_board(unsigned seed) {
  cv::RNG random(0x9E3779B97F4A7C15ULL * (seed + 1));
  BoardScene scene{.style = static_cast<BoardStyle>(seed % board_styles), .picture = {800, 640}, .seed = seed};
  // Cells on crossings have one line fewer between them.
  const int least = scene.style == BoardStyle::stones || scene.style == BoardStyle::discs ? 5 : 3;
  scene.cells.width = random.uniform(least, 21);
  scene.cells.height = std::max(least, scene.cells.width + random.uniform(-4, 5));
  const BoardPose pose{random.uniform(0.0, 50.0), random.uniform(0.0, 360.0), random.uniform(-45.0, 45.0),
                       random.uniform(1.5, 5.0)};
  const double fill = random.uniform(std::min(0.9, 0.35 + 0.03 * scene.cells.width), 0.95);
  const cv::Size2d frame = cv::Size2d(scene.picture) * fill;
  const cv::Point2d corner{random.uniform(0.2, 0.8) * (scene.picture.width - frame.width),
                           random.uniform(0.2, 0.8) * (scene.picture.height - frame.height)};
  scene.homography = board_camera(scene.cells, pose, {corner, frame});
  return scene;
}

cv::Mat3b draw_board(const BoardScene& scene, const cv::Mat3b& background) {
  cv::RNG random(0xD1B54A32D192ED03ULL * (scene.seed + 1));
  const BoardColours colours{random_shade(random, 200, 250), random_shade(random, 90, 170),
                             random_shade(random, 10, 70)};
  const auto [a, b, c, d] = scene.corners();
  const double pitch = std::max(cv::norm(a - c), cv::norm(b - d)) / std::hypot(scene.cells.width, scene.cells.height);
  const double margin = random.uniform(0.2, 1.2);
  BoardSheet sheet(scene.cells, 2 * cvCeil(pitch), margin, ground_colour(scene.style, colours));

  const cv::Point2d last(scene.cells.width, scene.cells.height);
  const double width = random.uniform(0.02, 0.07);
  if (scene.style == BoardStyle::dark_seams) sheet.rule({}, last, width, colours.middle);
  if (scene.style == BoardStyle::light_seams) sheet.rule({}, last, width, colours.light);
  if (scene.style == BoardStyle::stones) sheet.rule({0.5, 0.5}, last - cv::Point2d(0.5, 0.5), width, colours.dark);
  const double crowding = random.uniform(0.0, 0.8);
  for (int y = 0; y < scene.cells.height; ++y) {
    for (int x = 0; x < scene.cells.width; ++x) {
      draw_cell(sheet, scene.style, cv::Point2d(x, y), colours, random.uniform(0.0, 1.0) < crowding, random);
    }
  }

  cv::Mat3b picture = background.clone();
  if (picture.empty()) picture = cv::Mat(scene.picture, CV_8UC3, random_shade(random, 60, 200));
  sheet.lay_on(picture, scene.homography);
  cv::Mat3s grain(picture.size());
  random.fill(grain, cv::RNG::NORMAL, 0, scene.noise);
  cv::add(picture, grain, picture, cv::noArray(), CV_8U);
  return picture;
}

cv::Mat3b draw_text_page(cv::Size size, double line_height, unsigned seed) {
  cv::RNG random(seed);
  cv::Mat3b page(size, cv::Vec3b(235, 242, 245));
  for (int line = 2; (line + 1) * line_height < size.height; ++line) {
    std::string text(static_cast<std::size_t>(2 * size.width / line_height), ' ');
    for (char& letter : text) {
      if (random.uniform(0, 6) > 0) letter = static_cast<char>('a' + random.uniform(0, 26));
    }
    cv::putText(page, text, cv::Point2d(line_height, line * line_height), cv::FONT_HERSHEY_COMPLEX, line_height / 36,
                cv::Scalar::all(40), 1, cv::LINE_AA);
  }
  return page;
}

double corner_error(const BoardScene& scene, const Lattice& lattice) {
  const auto& [left, right, top, bottom] = lattice.borders;
  if (left.line != 0 || top.line != 0 || !right.line || !bottom.line) return HUGE_VAL;
  const cv::Size size(*right.line, *bottom.line);
  const Corners found = board_corners(scene.homography.inv() * lattice.homography, size);
  const Corners truth = board_corners(cv::Matx33d::eye(), scene.cells);
  double least = HUGE_VAL;
  for (int turns = 0; turns < 4; ++turns) {
    if (scene.cells != (turns % 2 == 0 ? size : cv::Size(size.height, size.width))) continue;
    double worst = 0;
    for (int i = 0; i < 4; ++i) worst = std::max(worst, cv::norm(found[i] - truth[(i + turns) % 4]));
    least = std::min(least, worst);
  }
  return least;
}

}  // namespace mapsight::test
