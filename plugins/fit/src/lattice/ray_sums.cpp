#include "lattice/ray_sums.hpp"

#include "lattice/ray_kernels.hpp"

namespace mapsight::fit {
namespace {

/// Resamples one band's response so that pixel i lies at (i - count / 2) * scale from the band's middle.
void resample_band(std::span<const uchar> response, double scale, int count, uchar* flat) {
  const double middle = (static_cast<double>(response.size()) - 1) / 2;
  const int first = std::max(0, cvCeil(count / 2.0 - middle / scale));
  const int last = std::min(count, cvFloor(count / 2.0 + middle / scale));
  const int step = static_cast<int>(scale * 0x10000);  // 16.16 fixed point
  int place = static_cast<int>(((first - count / 2.0) * scale + middle + 0.5) * 0x10000);
  for (int i = first; i < last; ++i, place += step) flat[i] = response[place >> 16];
}

}  // namespace

RaySums::RaySums(const lines::Seams& seams, double k_reach, double lean_reach)
    : expected_k_(seams.convergence / seams.rows.length()), slope_step_(4.0 / seams.rows.length()) {
  const lines::Strips& bands = seams.columns;
  const cv::Vec2d middle = middle_of(seams);
  // Rays that leave by the picture's sides cross the middle row beyond it. Take those seen in its top sixth.
  const int blocks = cvCeil(bands.length() / (1 - seams.convergence / 3) / ray_block);
  const int width = blocks * ray_block;
  const int slopes_each_way = cvCeil((k_reach * middle[0] + lean_reach) / slope_step_);
  const int padding = cvCeil(slopes_each_way * slope_step_ * middle[1] / (1 - expected_k_ * middle[1])) + 1;

  cv::Mat1b flat(bands.count(), width + 2 * padding);
  std::fill_n(flat.data, flat.total(), 0);
  std::vector<double> levers(bands.count());  // how far a unit of slope moves a line in each flattened band
  for (int band = 0; band < bands.count(); ++band) {
    const double y = bands.middle(band) - middle[1];
    const double scale = 1 + expected_k_ * y;
    levers[band] = y / scale;
    resample_band({bands.response[band], static_cast<std::size_t>(bands.length())}, scale, width, flat[band] + padding);
  }

  sums_.create(2 * slopes_each_way + 1, width);
  energies_.create(sums_.rows, blocks);
  std::vector<const uchar*> shifted(bands.count());
  for (int index = 0; index < sums_.rows; ++index) {
    const double slope = (index - slopes_each_way) * slope_step_;
    for (int band = 0; band < bands.count(); ++band)
      shifted[band] = flat[band] + padding + cvRound(slope * levers[band]);
    add_rows(shifted, blocks, sums_[index]);
    peak_energies(sums_[index], blocks, energies_[index]);
  }
}

template <class Visit>
void RaySums::along_rays(double k, double lean, Visit visit) const {
  const double per_pixel = (k - expected_k_) / slope_step_;
  const double first = lean / slope_step_ + per_pixel * (first_x() + ray_block / 2.0) + sums_.rows / 2.0;
  const int step = cvRound(per_pixel * ray_block * 0x10000);  // 16.16 fixed point
  int index = cvRound(first * 0x10000);
  for (int block = 0; block < energies_.cols; ++block, index += step) {
    visit(block, std::clamp(index >> 16, 0, sums_.rows - 1));
  }
}

double RaySums::sharpness(double k, double lean) const {
  std::int64_t total = 0;
  along_rays(k, lean, [&](int block, int slope) { total += energies_(slope, block); });
  return static_cast<double>(total);
}

std::vector<float> RaySums::profile(double k, double lean) const {
  std::vector<float> sums(sums_.cols);
  along_rays(k, lean, [&](int block, int slope) {
    std::copy_n(sums_[slope] + block * ray_block, ray_block, sums.data() + block * ray_block);
  });
  return sums;
}

}  // namespace mapsight::fit
