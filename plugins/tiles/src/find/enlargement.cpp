#include "find/enlargement.hpp"

namespace mapsight::tiles {
namespace {

constexpr int most_enlargement = 12;
constexpr std::size_t console_screen = 320UL * 240;  // px
constexpr int scan_lines = 40;                       // each way

/// For each place along the picture, how much edge a sample of its rows has there, or else of its columns.
cv::Mat1f edge_profile(const cv::Mat3b& picture, bool down, int length) {
  constexpr int noise = 16;  // levels
  constexpr int bold = 80;
  const auto [along, across] = down ? std::pair(picture.rows, picture.cols) : std::pair(picture.cols, picture.rows);
  const auto [step, line_step] = down ? std::pair(picture.step[0], picture.step[1])  //
                                      : std::pair(picture.step[1], picture.step[0]);
  std::array<const uchar*, scan_lines> greens{};
  for (int line = 0; line < scan_lines; ++line)
    greens.at(line) = picture.data + 1 + line_step * ((2 * line + 1) * across / (2 * scan_lines));
  cv::Mat1f profile = cv::Mat1f::zeros(1, length);
  for (int place = 1; place < along; ++place) {
    int sum = 0;
    for (const uchar* green : greens)
      sum += std::clamp(std::abs(green[place * step] - green[(place - 1) * step]), noise, bold) - noise;
    profile(place) = static_cast<float>(sum);
  }
  return profile;
}

/// By frequency up to a half, how well the edges are in step with it: 1 if all are.
cv::Mat1f coherence(const cv::Mat1f& profile) {
  cv::Mat2f spectrum;
  cv::dft(profile, spectrum, cv::DFT_COMPLEX_OUTPUT);
  std::array<cv::Mat1f, 2> parts;
  cv::split(spectrum.colRange(0, spectrum.cols / 2 + 1), parts.data());
  cv::magnitude(parts[0], parts[1], parts[0]);
  return parts[0] / (parts[0](0) + 1);
}

/// A faint edge counts for less than one.
double edges_in(const cv::Mat1f& profile) { return std::pow(cv::sum(profile)[0], 2) / (profile.dot(profile) + 1); }

std::optional<double> find_comb(const cv::Mat3b& picture, double least_edges) {
  constexpr double least_coherence = 0.55;  // over the mean, since a few edges are in step with any comb
  const int length = 2 * cv::getOptimalDFTSize(3 * std::max(picture.rows, picture.cols));
  const cv::Mat1f across = edge_profile(picture, false, length);
  const cv::Mat1f down = edge_profile(picture, true, length);
  if (std::min(edges_in(across), edges_in(down)) < least_edges) return {};
  cv::Mat both;
  cv::min(static_cast<cv::Mat>(coherence(across)), static_cast<cv::Mat>(coherence(down)), both);
  const double least = cv::mean(both)[0] + least_coherence;
  // A comb has harmonics, so the first peak is the one.
  const float* begin = both.ptr<float>();
  const float* end = begin + both.cols;
  const float* rise = std::find_if(begin + length / most_enlargement, end, [&](float value) { return value > least; });
  if (rise == end) return {};
  const float* peak = std::max_element(rise, std::find_if(rise, end, [&](float value) { return value <= least; }));
  return length / static_cast<double>(peak - begin);
}

}  // namespace

std::optional<double> find_enlargement(const cv::Mat3b& picture) {
  constexpr double least_edges_in_middle = 20;  // a part may have only a few boxes, which fit a comb by chance
  const cv::Rect middle(cv::Point(picture.size()) / 4, picture.size() - picture.size() / 2);
  if (const std::optional<double> period = find_comb(picture, 0)) return period;
  if (const std::optional<double> period = find_comb(picture(middle), least_edges_in_middle)) return period;
  return picture.total() <= console_screen ? std::optional(1.0) : std::nullopt;
}

}  // namespace mapsight::tiles
