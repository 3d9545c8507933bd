#pragma once

#include <Eigen/Core>

namespace mapsight::trained {

int appearance_size(int side);

/// What a patch looks like, from its features: their grid, at most 8x8, weighted towards the middle. Two cells with the
/// same thing on them lie about 0.2 apart, and two different things 0.5 or more. Nothing in it is learnt, so unlike a
/// network's hidden layer it keeps the differences that the training pictures had no use for.
///
/// Stored models depend on every number here. A change needs a new `model_format`.
Eigen::VectorXf appearance_of(const Eigen::Ref<const Eigen::VectorXf>& features, int side);

}  // namespace mapsight::trained
