#include "grid/waves.hpp"

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>
#include <opencv2/core.hpp>

#include "grid/grid_kernels.hpp"

namespace mapsight::lines {
namespace {

static_assert(wave_window == product_side);

// In cycles a window. They span more than an octave, so that some level of a pyramid suits every pitch.
constexpr double lowest_bin = 2.5;
constexpr int highest_bin = 10;
constexpr int bins = highest_bin + 2;  // from 0, and one more for a peak's neighbour

/// So few bins are wanted that two matrix products are faster than a whole fast transform. Rows 0 to bins - 1 of the
/// basis are cosines about the window's centre, and the next are sines, each under a sine taper.
struct FourierBasis {
  using Square = cv::Matx<float, wave_window, wave_window>;
  Square rows = Square::zeros();
  Square columns;
  std::array<float, bins> of_constant{};  ///< the sum of each cosine

  FourierBasis() {
    for (int bin = 0; bin < bins; ++bin) {
      for (int i = 0; i < wave_window; ++i) {
        const double turn = std::numbers::pi * (i - wave_window / 2.0) / wave_window;
        rows(bin, i) = static_cast<float>(std::cos(turn) * std::cos(2 * bin * turn));
        rows(bins + bin, i) = static_cast<float>(std::cos(turn) * std::sin(2 * bin * turn));
        of_constant[bin] += rows(bin, i);
      }
    }
    columns = rows.t();
  }
};

/// The low frequencies of one window of an edge field, less its mean.
class WindowSpectrum {
 public:
  WindowSpectrum(const EdgeField& field, cv::Point centre) {
    static const FourierBasis basis;
    const float* taper = basis.rows.val;
    for (int part = 0; part < 2; ++part) {
      const auto stride = static_cast<std::ptrdiff_t>(field[part].step1());
      const float* window = &field[part](centre) - (stride + 1) * (wave_window / 2);
      Products half;
      Products& products = products_[part];
      multiply(basis.rows.val, 2 * bins, window, stride, half.val);
      multiply(half.val, 2 * bins, basis.columns.val, wave_window, products.val);

      const float mean = products(0, 0) / (basis.of_constant[0] * basis.of_constant[0]);
      for (int y = 0; y < bins; ++y) {
        for (int x = 0; x < bins; ++x) products(y, x) -= mean * basis.of_constant[y] * basis.of_constant[x];
      }
      std::array<float, wave_window> squares{};
      for (int y = 0; y < wave_window; ++y) {
        for (int x = 0; x < wave_window; ++x) {
          const float value = (window[y * stride + x] - mean) * taper[y];
          squares[x] += value * value;
        }
      }
      for (int x = 0; x < wave_window; ++x) energy_ += squares[x] * taper[x] * taper[x];
    }
  }

  [[nodiscard]] float energy() const { return energy_; }

  /// The transform at (x, y), where y >= 0, of the edges whose gradient points that way.
  [[nodiscard]] std::complex<float> oriented(int x, int y) const {
    const float scale = 1.0F / static_cast<float>(std::max(x * x + y * y, 1));
    const float cosine = static_cast<float>(x * x - y * y) * scale;
    const float sine = static_cast<float>(2 * x * y) * scale;
    const auto term = [&](int row, int column) {
      return cosine * products_[0](row + y, column + std::abs(x)) + sine * products_[1](row + y, column + std::abs(x));
    };
    const float sign = x < 0 ? -1 : 1;
    return {term(0, 0) - sign * term(bins, bins), -term(bins, 0) - sign * term(0, bins)};
  }

 private:
  using Products = cv::Matx<float, 2 * bins, wave_window>;
  std::array<Products, 2> products_;
  float energy_ = 0;
};

/// Where the parabola through three amplitudes peaks, from the middle one.
double peak_offset(float before, float power, float after) {
  const double low = std::sqrt(before);
  const double high = std::sqrt(after);
  const double bend = 2 * std::sqrt(power) - low - high;
  return bend > 0 ? (high - low) / (2 * bend) : 0;
}

}  // namespace

std::vector<Wave> find_waves(const EdgeField& field, cv::Point centre) {
  constexpr float blank = 1;  // the energy of a window that holds only rounding errors
  const WindowSpectrum spectrum(field, centre);
  const float energy = spectrum.energy();
  if (energy < blank) return {};

  // Half of the plane is enough, with a rim for the neighbours.
  constexpr int reach = highest_bin + 1;
  std::array<std::array<float, 2 * reach + 1>, reach + 2> powers{};
  const auto power = [&](int x, int y) -> float& { return powers[y + 1][x + reach]; };
  for (int y = 0; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) power(x, y) = std::norm(spectrum.oriented(x, y));
  }
  std::ranges::reverse_copy(powers[2], powers[0].begin());

  constexpr double weakest = 0.1;
  constexpr double gain = wave_window * wave_window / 2.0;  // brings a pure wave's power to about the energy
  std::vector<Wave> waves;
  for (int y = 0; y <= highest_bin; ++y) {
    for (int x = y == 0 ? 1 : -highest_bin; x <= highest_bin; ++x) {
      const float here = power(x, y);
      if (here < weakest * weakest * gain * energy) continue;
      const auto row_peak = [&](int row) { return std::max({power(x - 1, row), power(x, row), power(x + 1, row)}); };
      if (here < std::max({row_peak(y - 1), row_peak(y), row_peak(y + 1)})) continue;
      const cv::Vec2d bin(x + peak_offset(power(x - 1, y), here, power(x + 1, y)),
                          y + peak_offset(power(x, y - 1), here, power(x, y + 1)));
      if (cv::norm(bin) < lowest_bin || cv::norm(bin) > highest_bin + 0.5) continue;
      waves.push_back({bin / wave_window, std::arg(spectrum.oriented(x, y)) / (2 * std::numbers::pi),
                       std::min(1.0, std::sqrt(here / (gain * energy)))});
    }
  }
  constexpr std::size_t most = 5;
  std::ranges::stable_sort(waves, std::greater{}, &Wave::strength);
  waves.resize(std::min(waves.size(), most));
  return waves;
}

}  // namespace mapsight::lines
