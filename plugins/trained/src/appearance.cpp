#include "appearance.hpp"

#include <opencv2/imgproc.hpp>

#include "features.hpp"

namespace mapsight::trained {
namespace {

int appearance_grid(int side) { return std::min(side / pool_size, 8); }

}  // namespace

int appearance_size(int side) { return appearance_grid(side) * appearance_grid(side) * pool_features; }

Eigen::VectorXf appearance_of(const Eigen::Ref<const Eigen::VectorXf>& features, int side) {
  constexpr float reach = 1.17F;  // where a pool's weight has fallen to 1/e, in half widths of the patch
  constexpr float shape_weight = 0.5F;
  constexpr float colour_weight = 0.15F;
  const int pools = side / pool_size;
  const int grid = appearance_grid(side);
  Eigen::MatrixXf look = features.head(pools * pools * pool_features).reshaped(pool_features, pools * pools);
  if (grid < pools) {
    Eigen::MatrixXf coarse(pool_features, grid * grid);
    cv::resize(cv::Mat(pools, pools, CV_32FC(pool_features), look.data()),
               cv::Mat(grid, grid, CV_32FC(pool_features), coarse.data()), {grid, grid}, 0, 0, cv::INTER_LINEAR);
    look = std::move(coarse);
  }
  // Half of the patch's mean colour is taken off, since it is mostly the board's.
  look.bottomRows<2>().colwise() -= features.tail<3>().head<2>() / 2;
  look.bottomRows<2>() *= colour_weight;
  look.topRows<pool_features - 2>() *= shape_weight;

  const float last = 1 - 1 / static_cast<float>(grid);
  const Eigen::VectorXf along =
      (-(Eigen::ArrayXf::LinSpaced(grid, -last, last) / reach).square()).exp().matrix().normalized();
  const Eigen::MatrixXf weights = along * along.transpose();
  look.array().rowwise() *= weights.reshaped().transpose().array();
  return look.reshaped();
}

}  // namespace mapsight::trained
