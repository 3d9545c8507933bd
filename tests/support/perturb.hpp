#pragma once

#include <array>
#include <mapsight/types/image.hpp>

namespace mapsight::test {

/// The ways in which the same screen differs from one device or capture tool to another.
enum class Perturbation {
  rescale,     ///< to a height from 360 to 1440
  jpeg,        ///< quality 70
  noise,       ///< Gaussian, 6 levels in each channel
  brightness,  ///< a gain of 0.8 to 1.2, and up to 15 levels either way
  hue,         ///< 5 to 10 degrees either way
};

inline constexpr std::array all_perturbations{Perturbation::rescale, Perturbation::jpeg, Perturbation::noise,
                                              Perturbation::brightness, Perturbation::hue};

std::string to_string(Perturbation perturbation);

/// A changed copy of a BGR picture. The same seed gives the same copy. After `rescale`, see `rescaled` for its label.
Image perturb(const Image& image, Perturbation perturbation, unsigned seed);

/// A copy that is `height` rows high.
Image with_height(const Image& image, int height);

}  // namespace mapsight::test
