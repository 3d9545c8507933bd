#include "augment.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::trained {
namespace {

double within(double most, cv::RNG& random) { return random.uniform(-most, most); }
bool by_chance(double chance, cv::RNG& random) { return random.uniform(0.0, 1.0) < chance; }

cv::Matx23d random_distortion(bool mirror, cv::RNG& random) {
  const double scale = 1 + within(0.15, random);
  const double stretch = within(0.035, random);
  const double turn = within(0.05, random);
  const double most_shift = by_chance(0.5, random) ? 0.2 : 0.08;
  const cv::Point2d shift{within(most_shift, random), within(most_shift, random)};
  const double facing = mirror && by_chance(0.5, random) ? -1 : 1;
  return {facing * (scale + stretch), -turn, shift.x, facing * turn, scale - stretch, shift.y};
}

void cover_an_edge(cv::Mat3b& patch, const cv::Mat3b& cover, cv::RNG& random) {
  const int side = patch.cols;
  const int depth = cvCeil(side * random.uniform(0.08, 0.28));
  const cv::Size size = by_chance(0.5, random) ? cv::Size(side, depth) : cv::Size(depth, side);
  const cv::Point room(side - size.width, side - size.height);
  const cv::Point from{random.uniform(0, room.x + 1), random.uniform(0, room.y + 1)};
  cover({from, size}).copyTo(patch({by_chance(0.5, random) ? room : cv::Point(), size}));
}

/// As hatching does, or the moire in a photograph of a screen.
void add_stripes(cv::Mat3b& patch, cv::RNG& random) {
  const double angle = random.uniform(0.0, CV_PI);
  const double period = 2.5 * std::exp(random.uniform(0.0, 1.3));  // px
  const cv::Point2d wave = cv::Point2d(std::cos(angle), std::sin(angle)) * (CV_2PI / period);
  const double depth = random.uniform(0.0, 0.2);
  const double phase = random.uniform(0.0, CV_2PI);
  for (int y = 0; y < patch.rows; ++y) {
    for (int x = 0; x < patch.cols; ++x) patch(y, x) *= 1 + depth * std::sin(phase + wave.x * x + wave.y * y);
  }
}

/// Many patches are changed little, so that codes which differ only by a shade can still be learnt.
void relight(cv::Mat3b& patch, cv::RNG& random) {
  const double amount = random.uniform(0.0, 1.3);
  const double contrast = within(0.3, random);
  const double brightness = within(30, random);
  cv::Matx34f change = cv::Matx34f::zeros();
  for (int c = 0; c < 3; ++c) {
    const double gain = std::exp(amount * (contrast + within(0.15, random)));
    change(c, c) = static_cast<float>(gain);
    change(c, 3) = static_cast<float>(128 * (1 - gain) + amount * (brightness + within(15, random)));
  }
  cv::transform(patch, patch, change);
}

cv::Scalar random_colour(cv::RNG& random) {
  if (by_chance(0.25, random)) return cv::Scalar::all(random.uniform(0, 256));
  return {random.uniform(0.0, 255.0), random.uniform(0.0, 255.0), random.uniform(0.0, 255.0)};
}

/// The corners of a ragged star round the patch's middle, or else points anywhere near it.
std::vector<cv::Point> random_outline(int side, cv::RNG& random) {
  const int corners = random.uniform(3, 13);
  const bool star = by_chance(0.6, random);
  const double start = random.uniform(0.0, CV_2PI);
  const double radius = side * random.uniform(0.16, 0.42);
  const double raggedness = random.uniform(0.0, 0.6);
  std::vector<cv::Point> points;
  for (int i = 0; i < corners; ++i) {
    const double angle = star ? start + CV_2PI * i / corners : random.uniform(0.0, CV_2PI);
    const double reach = radius * (1 - random.uniform(0.0, raggedness));
    points.emplace_back(cvRound(side / 2.0 + reach * std::cos(angle)), cvRound(side / 2.0 + reach * std::sin(angle)));
  }
  return points;
}

}  // namespace

cv::Mat3b varied_patch(const Spot& spot, const Spot& neighbour, const Window& window, bool mirror, cv::RNG& random) {
  cv::Mat3b patch;
  sample_patch(spot, window, patch, random_distortion(mirror, random));
  cv::Mat3b cover;
  for (int tries = 0; tries < 4; ++tries) {
    if (!by_chance(0.4, random)) continue;
    if (cover.empty()) sample_patch(neighbour, window, cover);
    cover_an_edge(patch, cover, random);
  }
  if (by_chance(0.3, random)) cv::GaussianBlur(patch, patch, {5, 5}, random.uniform(0.3, 1.3) * window.side / 32);
  if (by_chance(0.2, random)) add_stripes(patch, random);
  relight(patch, random);
  return patch;
}

cv::Mat3b coarse_patch(const Spot& spot, const Window& window, bool mirror, cv::RNG& random) {
  cv::Mat3b patch;
  sample_patch(spot, window, patch);
  if (mirror && by_chance(0.5, random)) cv::flip(patch, patch, 1);
  const double pixels = spot.half_width * (window.box.x[1] - window.box.x[0]) * random.uniform(0.4, 0.8);
  const int side = cvRound(std::clamp<double>(pixels, least_side, window.side));
  cv::Mat3b shrunk;
  cv::resize(patch, shrunk, {side, side}, 0, 0, cv::INTER_AREA);
  const double noise = random.uniform(0.0, 5.0);  // grey levels, such as JPEG leaves
  for (cv::Vec3b& pixel : shrunk) pixel = cv::Vec3d(pixel) + cv::Vec3d::all(within(noise, random));
  cv::resize(shrunk, patch, patch.size());
  return patch;
}

void add_clutter(cv::Mat3b& patch, cv::RNG& random) {
  const int side = patch.cols;
  if (by_chance(0.25, random)) {
    const int grain = random.uniform(3, side / 2 + 1);
    cv::Mat3b noise(grain, grain);
    random.fill(noise, cv::RNG::UNIFORM, 0, 256);
    const int margin = cvRound(side * random.uniform(0.0, 0.3));
    cv::Mat3b middle = patch({margin, margin, side - 2 * margin, side - 2 * margin});
    cv::resize(noise, middle, middle.size());
    return;
  }
  const cv::Mat3b bare = patch.clone();
  for (int shapes = random.uniform(1, 3); shapes > 0; --shapes) {
    const std::vector<cv::Point> outline = random_outline(side, random);
    const bool filled = by_chance(0.65, random);
    if (filled) cv::fillPoly(patch, outline, random_colour(random), cv::LINE_AA);
    if (!filled || by_chance(0.4, random)) cv::polylines(patch, outline, true, random_colour(random), 1, cv::LINE_AA);
  }
  if (by_chance(0.3, random)) {  // faint and soft, as print is in a photograph
    cv::GaussianBlur(patch, patch, {3, 3}, 0);
    cv::addWeighted(patch, 0.6, bare, 0.4, 0, patch);
  }
}

}  // namespace mapsight::trained
