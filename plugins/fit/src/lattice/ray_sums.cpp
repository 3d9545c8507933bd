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
  const int place = static_cast<int>(((first - count / 2.0) * scale + middle + 0.5) * 0x10000);
  resample(response, place, step, {flat + first, flat + last});
}

}  // namespace

RaySums::RaySums(const lines::Seams& seams, double k_reach, double lean_reach)
    : expected_k_(seams.convergence / seams.rows.length()),
      slope_step_(4.0 / seams.rows.length()),
      leans_(cvFloor(lean_reach / slope_step_)),
      // Rays that leave by the picture's sides cross the middle row beyond it. Take those seen in its top sixth.
      blocks_(cvCeil(seams.columns.length() / (1 - seams.convergence / 3) / ray_block)) {
  const auto steepest_at = [&](int block) { return cvCeil(std::abs(slope_at(block, expected_k_ + k_reach))) + leans_; };
  steepest_ = steepest_at(0);
  const lines::Strips& bands = seams.columns;
  const double middle = middle_of(seams)[row_lines];
  const int width = blocks_ * ray_block;
  const int padding = cvCeil(steepest_ * slope_step_ * middle / (1 - expected_k_ * middle)) + 1;

  flat_.create(bands.count(), width + 2 * padding);
  std::fill_n(flat_.data, flat_.total(), 0);
  rays_.create(2 * steepest_ + 1, bands.count());
  for (int band = 0; band < bands.count(); ++band) {
    const double y = bands.middle(band) - middle;
    const double scale = 1 + expected_k_ * y;
    resample_band({bands.response[band], static_cast<std::size_t>(bands.length())}, scale, width,
                  flat_[band] + padding);
    const double lever = y / scale;  // how far a unit of slope moves a line in the flattened band
    for (int slope = -steepest_; slope <= steepest_; ++slope) {
      rays_(steepest_ + slope, band) = band * flat_.cols + padding + cvRound(slope * slope_step_ * lever);
    }
  }

  energies_.create(blocks_, rays_.rows);
  std::array<std::int16_t, ray_block> sums{};
  for (int block = 0; block < blocks_; ++block) {
    const int steepest = steepest_at(block);  // near the middle, every camera's rays are nearly upright
    for (int slope = -steepest; slope <= steepest; ++slope) {
      energies_(block, steepest_ + slope) = sum_rays(flat_.data + block * ray_block, ray(slope), sums);
    }
  }
}

double RaySums::first_x() const { return -blocks_ * ray_block / 2.0; }

double RaySums::slope_at(int block, double k) const {
  return (k - expected_k_) * (first_x() + (block + 0.5) * ray_block) / slope_step_;
}

std::span<const int> RaySums::ray(int slope) const {
  return {rays_[steepest_ + slope], static_cast<std::size_t>(rays_.cols)};
}

std::vector<double> RaySums::sharpness(double k) const {
  std::vector<double> totals(2 * leans_ + 1);
  for (int block = 0; block < blocks_; ++block) {
    const int* energies = energies_[block] + steepest_ + cvRound(slope_at(block, k)) - leans_;
    std::transform(totals.begin(), totals.end(), energies, totals.begin(), std::plus());
  }
  return totals;
}

std::vector<float> RaySums::profile(double k, int lean) const {
  std::vector<float> profile;
  std::array<std::int16_t, ray_block> sums{};
  for (int block = 0; block < blocks_; ++block) {
    sum_rays(flat_.data + block * ray_block, ray(cvRound(slope_at(block, k)) + lean), sums);
    profile.insert(profile.end(), sums.begin(), sums.end());
  }
  return profile;
}

}  // namespace mapsight::fit
