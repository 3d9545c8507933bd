#pragma once

#include <span>

#include "patch.hpp"

namespace mapsight::trained {

/// For each pool, with its two of colour last.
inline constexpr int pool_features = 11;

int feature_count(int side);

/// Describes a patch by what each square of `pool_size` pixels holds, pooled bilinearly: a histogram of gradients in
/// eight directions, its lightness, and two differences of colour. Gradients and lightness are taken against
/// the whole patch's, so that lighting matters little; the patch's own means and contrast come last. Values are about 1
/// in size.
///
/// Stored models depend on every number here. A change needs a new `model_format`.
void extract_features(const cv::Mat3b& patch, std::span<float> features);

}  // namespace mapsight::trained
