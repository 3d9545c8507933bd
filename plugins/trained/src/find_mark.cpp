#include "find_mark.hpp"

#include <map>
#include <opencv2/imgproc.hpp>

namespace mapsight::trained {
namespace {

// In pixels of a patch of the area. Tuned on the size badges of Azur Lane's interface of 2018.
constexpr int search_side = 48;
constexpr int compared_side = 8;
constexpr int mark_side = 12;

/// At each pixel, the variance of the colours in the square round it.
cv::Mat1f local_variance(const cv::Mat3f& patch) {
  cv::Mat3f mean;
  cv::Mat3f square;
  cv::blur(patch, mean, {compared_side, compared_side});
  cv::blur(patch.mul(patch), square, {compared_side, compared_side});
  cv::Mat1f total;
  cv::transform(square - mean.mul(mean), total, cv::Matx13f::ones());
  return cv::max(total, 0);
}

struct Specimen {
  std::string label;
  cv::Mat3f patch;
  cv::Mat1f variance;
};

/// A few of each label, spread over the pictures, since the work grows as the square of their number.
std::vector<Specimen> specimens_of(std::span<const Example> examples, const Box& area) {
  constexpr std::size_t most_specimens = 48;
  std::map<std::string, std::vector<const Example*>> by_label;
  for (const Example& example : examples) by_label[example.label].push_back(&example);
  std::vector<Specimen> specimens;
  for (const auto& [label, all] : by_label) {
    const std::size_t count = std::min(all.size(), std::max<std::size_t>(2, most_specimens / by_label.size()));
    for (std::size_t i = 0; i < count; ++i) {
      cv::Mat3b patch;
      sample_patch(all[i * all.size() / count]->spot, {area, search_side}, patch);
      cv::Mat3f smooth;
      cv::GaussianBlur(cv::Mat3f(patch), smooth, {}, 0.6);
      specimens.push_back({label, smooth, local_variance(smooth)});
    }
  }
  return specimens;
}

/// At each pixel, how unlike two patches are round it, against their own contrast. They may be a pixel out of line.
cv::Mat1f unlikeness(const Specimen& a, const Specimen& b) {
  constexpr float noise = 100;  // squared grey levels
  cv::Mat3f padded;
  cv::copyMakeBorder(b.patch, padded, 1, 1, 1, 1, cv::BORDER_REPLICATE);
  cv::Mat1f least(a.patch.size(), HUGE_VALF);
  for (int shift = 0; shift < 9; ++shift) {
    const cv::Mat3f difference(a.patch - padded({cv::Point(shift % 3, shift / 3), a.patch.size()}));
    least = cv::min(least, local_variance(difference));
  }
  cv::Mat1f result;
  cv::sqrt((least + noise) / (a.variance + b.variance + noise), result);
  return result;
}

/// For one specimen, the unlikeness of the nearest with its own label and of the nearest with another: by pixel, and in
/// a last element for the whole patch.
struct Nearest {
  cv::Mat1f own = cv::Mat1f(1, search_side* search_side + 1, HUGE_VALF);
  cv::Mat1f other = own.clone();
};

std::vector<Nearest> nearest_of(const std::vector<Specimen>& specimens) {
  std::vector<Nearest> nearest(specimens.size());
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const cv::Mat1f map = unlikeness(specimens[i], specimens[j]);
      cv::Mat1f row;
      cv::hconcat(map.reshape(1, 1), cv::Mat1f(1, 1, static_cast<float>(cv::mean(map)[0])), row);
      for (const std::size_t k : {i, j}) {
        cv::Mat1f& least = specimens[i].label == specimens[j].label ? nearest[k].own : nearest[k].other;
        least = cv::min(least, row);
      }
    }
  }
  std::erase_if(nearest, [](const Nearest& one) { return std::isinf(one.own(0)) || std::isinf(one.other(0)); });
  return nearest;
}

}  // namespace

std::optional<Box> find_mark(std::span<const Example> examples, const Box& area) {
  cv::Mat1f margins;  // a row for each specimen, from -1 to 1
  for (const auto& [own, other] : nearest_of(specimens_of(examples, area)))
    margins.push_back(cv::Mat1f((other - own) / (other + own)));
  if (margins.rows < 2) return std::nullopt;
  const auto merit = [&](int column) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(margins.col(column), mean, deviation);
    return mean[0] - deviation[0];
  };

  constexpr double clear_lead = 0.05;
  double best = std::max(merit(search_side * search_side) + clear_lead, 0.0);
  std::optional<Box> found;
  const auto span_round = [](const std::array<double, 2>& whole, int pixel) {
    const auto at = [&](int edge) { return rounded(std::lerp(whole[0], whole[1], 1.0 * edge / search_side), 3); };
    return std::array{at(pixel - mark_side / 2), at(pixel + mark_side / 2)};
  };
  for (int y = mark_side / 2; y <= search_side - mark_side / 2; ++y) {
    for (int x = mark_side / 2; x <= search_side - mark_side / 2; ++x) {
      if (const double here = merit(y * search_side + x); here > best) {
        best = here;
        found = Box{span_round(area.x, x), span_round(area.y, y)};
      }
    }
  }
  return found;
}

}  // namespace mapsight::trained
