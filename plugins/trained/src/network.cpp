#include "network.hpp"

namespace mapsight::trained {
namespace {

using Eigen::MatrixXf;

// Tuned on the boards of the reference data.
constexpr int batch_size = 64;
constexpr int warm_up_steps = 50;
constexpr float peak_rate = 3e-3F;
constexpr float label_noise = 0.1F;

/// A matrix being fitted, with Adam's running means of its gradient and of that gradient's square.
struct Weights {
  MatrixXf value;
  MatrixXf gradient;
  Eigen::ArrayXXf mean;
  Eigen::ArrayXXf square;

  Weights(Eigen::Index rows, Eigen::Index columns, double deviation, cv::RNG& random)
      : value(rows, columns), gradient(rows, columns), mean(Eigen::ArrayXXf::Zero(rows, columns)), square(mean) {
    for (float& weight : value.reshaped()) weight = static_cast<float>(random.gaussian(deviation));
  }

  void step(float rate, float weight_decay) {
    // Without this, the means of a unit that has gone silent sink into subnormal numbers, which are very slow.
    constexpr float tiny = 1e-12F;
    mean = 0.9F * mean + 0.1F * gradient.array() + tiny;
    square = 0.99F * square + 0.01F * (gradient.array().abs() + tiny).square();
    value.array() = value.array() * (1 - rate * weight_decay) - rate * mean / (square.sqrt() + 1e-6F);
  }
};

/// Factors for dropout. Each sample takes a stretch of them, from a random start.
Eigen::VectorXf dropout_factors(Eigen::Index count, float dropout, cv::RNG& random) {
  Eigen::VectorXf factors(count);
  for (float& factor : factors) factor = random.uniform(0.0F, 1.0F) < dropout ? 0 : 1 / (1 - dropout);
  return factors;
}

}  // namespace

Eigen::VectorXf Layer::operator()(const Eigen::Ref<const Eigen::VectorXf>& input) const {
  Eigen::VectorXf result = bias;
  result.noalias() += weights * input;
  return result;
}

Eigen::VectorXf softmax(const Eigen::VectorXf& logits) {
  constexpr float negligible = -20;  // smaller terms would lead to subnormal numbers
  Eigen::VectorXf powers = (logits.array() - logits.maxCoeff()).max(negligible).exp();
  return powers /= powers.sum();
}

float quantise(MatrixXf& matrix) {
  const float step = std::max(matrix.cwiseAbs().maxCoeff(), 1e-6F) / 127;
  matrix = (matrix.array() / step).round() * step;
  return step;
}

Network fit_network(const Samples& samples, std::span<const int> chosen, const NetworkOptions& options, cv::RNG& random,
                    Progress& progress) {
  const Eigen::Index size = samples.features.rows();
  Eigen::VectorXf centre = Eigen::VectorXf::Zero(size);
  for (const int sample : chosen) centre += samples.features.col(sample) / static_cast<float>(chosen.size());

  Weights first(options.hidden_units, size, 0.5 / std::sqrt(size), random);
  Weights first_bias(options.hidden_units, 1, 0, random);
  Weights second(options.traits.cols(), options.hidden_units, 0.1, random);
  Weights second_bias(options.traits.cols(), 1, 0, random);
  constexpr int dropout_starts = 4096;
  const Eigen::VectorXf factors = dropout_factors(size + dropout_starts, options.dropout, random);

  MatrixXf batch(size, batch_size);
  std::array<int, batch_size> classes{};
  for (int step = 0; step < options.steps; ++step, progress.advance()) {
    const auto done = static_cast<float>(step);
    for (int i = 0; i < batch_size; ++i) {
      const int sample = chosen[random.uniform(0, static_cast<int>(chosen.size()))];
      batch.col(i) = (samples.features.col(sample) - centre)
                         .cwiseProduct(factors.segment(random.uniform(0, dropout_starts), size));
      classes[i] = samples.classes[sample];
    }
    MatrixXf hidden = first.value * batch;
    hidden = (hidden.colwise() + first_bias.value.col(0)).cwiseMax(0);
    MatrixXf by_trait = second.value * hidden;
    by_trait.colwise() += second_bias.value.col(0);
    MatrixXf by_class = options.traits * by_trait;

    // The loss is -log(p + noise), which gives up on a sample that keeps looking mislabelled. The noise starts at 0, so
    // that every class is learnt first.
    const float noise = label_noise * std::clamp(4 * done / static_cast<float>(options.steps) - 1, 0.0F, 1.0F);
    // From here on, each of those three holds the loss's gradient with respect to it.
    for (int i = 0; i < batch_size; ++i) {
      by_class.col(i) = softmax(by_class.col(i));
      const float right = by_class(classes[i], i);
      by_class(classes[i], i) -= 1;
      by_class.col(i) *= right / (right + noise) / batch_size;
    }
    by_trait.noalias() = options.traits.transpose() * by_class;
    second.gradient.noalias() = by_trait * hidden.transpose();
    second_bias.gradient = by_trait.rowwise().sum();
    const MatrixXf passed_back = second.value.transpose() * by_trait;
    hidden = (hidden.array() > 0).select(passed_back, 0);
    first.gradient.noalias() = hidden * batch.transpose();
    first_bias.gradient = hidden.rowwise().sum();

    const float rate = peak_rate * std::min((done + 1) / warm_up_steps, 1 - done / static_cast<float>(options.steps));
    for (Weights* weights : {&first, &first_bias, &second, &second_bias}) weights->step(rate, options.weight_decay);
  }

  Network network{{first.value, first_bias.value}, {options.traits * second.value, options.traits * second_bias.value}};
  quantise(network.hidden.weights);
  quantise(network.output.weights);
  network.hidden.bias = network.hidden(-centre);
  return network;
}

}  // namespace mapsight::trained
