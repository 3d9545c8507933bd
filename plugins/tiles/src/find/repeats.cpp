#include "find/repeats.hpp"

#include <mapsight/tiles/tilings.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "find/brightening.hpp"
#include "find/enlargement.hpp"
#include "find/kernels.hpp"
#include "shrunk.hpp"

namespace mapsight::tiles {
namespace {

constexpr int ridge_reach = 3;  // px

int working_scale(cv::Size size) {
  constexpr double kept_whole = 100'000;  // px; so small a picture may have tiles of 8 pixels
  constexpr double halved = 720'000;
  constexpr double most = 270'000;
  const double area = static_cast<double>(size.width) * size.height;
  if (area <= kept_whole) return 1;
  return area <= halved ? 2 : std::max(3, cvCeil(std::sqrt(area / most)));
}

std::array<cv::Mat1f, 3> structure_of(const cv::Mat3b& picture) {
  std::array<cv::Mat1f, 3> tensor;
  for (cv::Mat1f& part : tensor) part = cv::Mat1f::zeros(picture.size());
  std::array<cv::Mat1b, 3> planes;
  cv::split(picture, planes.data());
  for (int y = 1; y + 1 < picture.rows; ++y) {
    structure_row({planes[0][y] + 1, planes[1][y] + 1, planes[2][y] + 1}, picture.cols, picture.cols - 2,
                  {tensor[0][y] + 1, tensor[1][y] + 1, tensor[2][y] + 1});
  }
  return tensor;
}

/// Adds the squared magnitudes of a packed spectrum of even sides. cv::mulSpectrums is ten times as slow.
void add_power(const cv::Mat1f& spectrum, cv::Mat1f& power) {
  const int last = spectrum.cols - 1;
  for (int y = 0; y < spectrum.rows; ++y) {
    const float* row = spectrum[y];
    float* sums = power[y];
    for (int x = 1; x < last; x += 2) sums[x] += row[x] * row[x] + row[x + 1] * row[x + 1];
    // The first and the last column are packed downwards in the same way.
    for (const int x : {0, last}) power(y > 0 && y % 2 == 0 ? y - 1 : y, x) += row[x] * row[x];
  }
}

/// Edges count fully from a step of about `contrast` levels. The correlation is circular: a short margin is enough,
/// since what wraps round falls on no lattice.
cv::Mat1f autocorrelation(const std::array<cv::Mat1f, 3>& tensor, float contrast, int reach) {
  const cv::Size size = tensor[0].size();
  const auto padded = [&](int side) { return 2 * cv::getOptimalDFTSize((side + reach / 8 + 1) / 2); };  // odd is slow
  const cv::Mat1f weight = tensor[2] + 3 * contrast * contrast;
  cv::Mat1f power = cv::Mat1f::zeros(padded(size.height), padded(size.width));
  for (int part = 0; part < 2; ++part) {
    cv::Mat1f field = cv::Mat1f::zeros(power.size());
    cv::Mat1f inner = field(cv::Rect({}, size));
    cv::divide(tensor.at(part), weight, inner);
    inner -= cv::mean(inner);
    cv::dft(field, field, 0, size.height);
    add_power(field, power);
  }
  cv::dft(power, power, cv::DFT_INVERSE | cv::DFT_REAL_OUTPUT, reach + 1);
  cv::Mat1f shifts(2 * reach + 1, 2 * reach + 1);
  const float unit = 1 / std::max(power(0, 0), 1.0F);
  for (int y = 0; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      shifts(reach + y, reach + x) = shifts(reach - y, reach - x) = unit * power(y, x < 0 ? x + power.cols : x);
  }
  cv::GaussianBlur(shifts, shifts, {3, 3}, 0);  // enlarged pixel art repeats at every one of its pixels
  return shifts;
}

ShiftMap shift_map(const cv::Mat1f& correlation, int reach) {
  const cv::Rect inner(ridge_reach, ridge_reach, correlation.cols - 2 * ridge_reach,
                       correlation.rows - 2 * ridge_reach);
  cv::Mat1f flanks(inner.size(), -2.0F);
  cv::Mat1f pair;
  for (const cv::Point way : {cv::Point(3, 0), {0, 3}, {2, 2}, {2, -2}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}) {
    cv::add(correlation(inner + way), correlation(inner - way), pair);
    cv::max(static_cast<cv::Mat&>(flanks), static_cast<cv::Mat&>(pair), static_cast<cv::Mat&>(flanks));
  }
  ShiftMap map{correlation, cv::Mat1f::zeros(correlation.size()), {}};
  cv::scaleAdd(flanks, -0.5, correlation(inner), map.peaks(inner));
  map.peaks(cv::Rect(reach - 3, reach - 3, 7, 7)) = 0;
  cv::threshold(map.peaks, map.peaks, 0, 0, cv::THRESH_TOZERO);

  // The noise is measured with the peaks cut off, or a fine lattice would hide its own.
  constexpr double least_noise = 3e-4;  // or a picture with no repeats would have its rounding errors magnified
  cv::dilate(map.peaks, map.strength, cv::Mat());
  cv::Mat1f noise = map.strength.clone();
  const auto level = [&] { return std::max(least_noise, cv::norm(noise) / noise.cols); };
  for (int pass = 0; pass < 3; ++pass) cv::threshold(noise, noise, 2 * level(), 0, cv::THRESH_TRUNC);
  cv::Mat1f usual;
  cv::blur(noise, usual, {13, 13});
  map.strength = (map.strength - usual) / level();
  return map;
}

}  // namespace

Repeats find_repeats(const cv::Mat3b& picture) {
  Repeats repeats{.scale = working_scale(picture.size())};
  const cv::Mat3b small = shrunk(picture, repeats.scale);
  const auto [shorter, longer] = std::minmax(small.rows, small.cols);
  repeats.reach = std::min({longer * 2 / 5, shorter / 2, 160});
  if (repeats.reach < 12) return repeats;
  repeats.enlargement = find_enlargement(picture);
  const std::array<cv::Mat1f, 3> tensor = structure_of(small);
  const auto brightening = static_cast<float>(brightening_of(picture));
  for (const float contrast : {8 / brightening, 80 / brightening})
    repeats.maps.push_back(shift_map(autocorrelation(tensor, contrast, repeats.reach), repeats.reach));
  return repeats;
}

void to_json(Json& json, const Repeats& repeats) {
  json = {{"searched", !repeats.maps.empty()}, {"longest_shift", repeats.reach * repeats.scale}};
  if (repeats.enlargement) json["enlargement"] = rounded(*repeats.enlargement);
}

Image to_picture(const Repeats& repeats) {
  if (repeats.maps.empty()) return {cv::Mat3b::zeros(1, 1)};
  constexpr double levels = 40;  // to a standard deviation
  std::array<cv::Mat, 3> colours;
  repeats.maps[0].strength.convertTo(colours[0], CV_8U, levels);
  repeats.maps[1].strength.convertTo(colours[2], CV_8U, levels);
  cv::addWeighted(colours[0], 0.5, colours[2], 0.5, 0, colours[1]);
  Image image;
  cv::merge(colours.data(), colours.size(), image.pixels);
  return image;
}

}  // namespace mapsight::tiles
