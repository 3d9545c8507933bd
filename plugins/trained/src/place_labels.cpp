#include "place_labels.hpp"

#include "classifier.hpp"
#include "label_folder.hpp"

namespace mapsight::trained {
namespace {

using CellsByCode = std::map<std::string, std::vector<cv::Point>>;

/// The share of the variance of the labelled cells that is within their codes. It is 1 if one is out of sight.
double unexplained(const CellsByCode& codes, cv::Point first, const Cells& cells,
                   std::span<const Eigen::VectorXf> looks) {
  Eigen::VectorXf total = Eigen::VectorXf::Zero(looks.front().size());
  double squares = 0;
  double explained = 0;
  double count = 0;
  for (const auto& [code, places] : codes) {
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(total.size());
    for (const cv::Point& place : places) {
      const Cell* cell = cells.find(first.x + place.x, first.y + place.y);
      if (cell == nullptr) return 1;
      sum += looks[cell - cells.all.data()];
      squares += looks[cell - cells.all.data()].squaredNorm();
    }
    total += sum;
    explained += sum.squaredNorm() / static_cast<double>(places.size());
    count += static_cast<double>(places.size());
  }
  const double variance = squares - total.squaredNorm() / count;
  return variance > 1e-3 * count ? std::max(squares - explained, 0.0) / variance : 1;
}

}  // namespace

std::optional<cv::Point> place_labels(const GridText& labels, const Cells& cells) {
  constexpr double most_work = 2e7;  // cells looked at
  constexpr int least_cells_a_code = 4;
  const cv::Size size = size_of(labels);
  const cv::Size places(cells.columns - size.width + 1, cells.rows - size.height + 1);
  if (size.empty() || places.empty() || 1.0 * places.area() * size.area() > most_work) return {};
  CellsByCode codes;
  int labelled = 0;
  for (int k = 0; k < size.area(); ++k) {
    const std::string& code = labels.rows[k / size.width][k % size.width];
    if (!is_label(code)) continue;
    codes[code].emplace_back(k % size.width, k / size.width);
    ++labelled;
  }
  if (codes.size() < 2 || labelled < least_cells_a_code * std::ssize(codes)) return {};

  std::vector<Eigen::VectorXf> looks;
  looks.reserve(cells.all.size());
  for (const Cell& cell : cells.all)
    looks.push_back(features_of(spot_of(cells, cell), {.box = {{-0.9, 0.9}, {-0.9, 0.9}}, .side = least_side}));
  std::vector<double> shares(places.area());
  for (int k = 0; k < places.area(); ++k)
    shares[k] = unexplained(codes, {k % places.width, k / places.width}, cells, looks);
  const auto best = static_cast<int>(std::ranges::min_element(shares) - shares.begin());
  const double least = std::exchange(shares[best], 1);
  if (least + 0.02 > 0.6 * std::ranges::min(shares)) return {};
  return cv::Point(best % places.width, best / places.width);
}

}  // namespace mapsight::trained
