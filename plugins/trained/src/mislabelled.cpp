#include "mislabelled.hpp"

#include <map>

#include "appearance.hpp"

namespace mapsight::trained {
namespace {

constexpr std::size_t voters = 5;

using Twins = std::multimap<float, int>;  // the class of each of the nearest, by squared distance

bool is_outvoted(const Twins& twins, int label) {
  return twins.size() == voters && std::ranges::count(twins, label, &Twins::value_type::second) <= 1;
}

}  // namespace

std::vector<int> find_mislabelled(const Samples& samples, std::span<const int> suspects, int side) {
  constexpr float twin_distance = 0.3F;
  constexpr double most_slips = 0.03;  // of a label's samples
  Eigen::MatrixXf looks(appearance_size(side), std::ssize(suspects));
  for (int i = 0; i < looks.cols(); ++i) looks.col(i) = appearance_of(samples.features.col(suspects[i]), side);

  std::vector<Twins> twins(suspects.size());
  for (int sample = 0; sample < samples.features.cols(); ++sample) {
    const Eigen::VectorXf look = appearance_of(samples.features.col(sample), side);
    for (int i = 0; i < looks.cols(); ++i) {
      const float squared = (looks.col(i) - look).squaredNorm();
      if (squared > twin_distance * twin_distance || sample == suspects[i]) continue;
      twins[i].emplace(squared, samples.classes[sample]);
      if (twins[i].size() > voters) twins[i].erase(std::prev(twins[i].end()));
    }
  }

  std::map<int, std::vector<int>> outvoted;  // by label
  for (std::size_t i = 0; i < suspects.size(); ++i) {
    const int label = samples.classes[suspects[i]];
    if (is_outvoted(twins[i], label)) outvoted[label].push_back(suspects[i]);
  }
  std::vector<int> mislabelled;
  for (const auto& [label, slips] : outvoted) {
    if (static_cast<double>(slips.size()) <=
        most_slips * static_cast<double>(std::ranges::count(samples.classes, label)))
      mislabelled.insert(mislabelled.end(), slips.begin(), slips.end());
  }
  return mislabelled;
}

}  // namespace mapsight::trained
