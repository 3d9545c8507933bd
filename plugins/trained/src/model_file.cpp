#include "model_file.hpp"

#include <charconv>
#include <mapsight/limits.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "appearance.hpp"
#include "features.hpp"

namespace mapsight::trained {

/// Column by column, each element as two hexadecimal digits: 128 more than its multiple of `step`.
struct StoredMatrix {
  double step = 0;
  Located<std::string> digits;
};

struct StoredClassifier {
  Located<std::vector<std::string>> labels;
  Located<Box> box;
  Located<int> side;
  double temperature = 1;
  double radius = 1;
  std::optional<double> picture_radius;  ///< from format 2
  std::optional<double> spread;          ///< in format 1, the unit of `radius`
  std::vector<double> hidden_bias;
  Located<std::vector<double>> output_bias;
  std::vector<int> prototype_labels;
  StoredMatrix hidden;
  StoredMatrix output;
  StoredMatrix prototypes;
};

struct StoredMark {
  int position = 0;
  Located<std::vector<std::string>> codes;
  StoredClassifier classifier;
};

struct StoredModel {
  int format = model_format;
  StoredClassifier whole;
  std::vector<StoredMark> marks;
};

// The ranges keep every sum finite.
void describe(Record<StoredMatrix>& matrix) {
  matrix.required("step", &StoredMatrix::step, {.min = 0, .max = 1000});
  matrix.required("digits", &StoredMatrix::digits, {});
}

void describe(Record<StoredClassifier>& classifier) {
  const Spec positive{.min = 1e-6, .max = 1e6};
  const Spec bias{.min = -1e6, .max = 1e6};
  classifier.required("labels", &StoredClassifier::labels, {});
  classifier.required("box", &StoredClassifier::box, {});
  classifier.required("side", &StoredClassifier::side, {.min = least_side, .max = most_side});
  classifier.required("temperature", &StoredClassifier::temperature, positive);
  classifier.required("radius", &StoredClassifier::radius, positive);
  classifier.field("picture_radius", &StoredClassifier::picture_radius, positive);
  classifier.field("spread", &StoredClassifier::spread, positive, Presence::rare);
  classifier.required("hidden_bias", &StoredClassifier::hidden_bias, bias);
  classifier.required("output_bias", &StoredClassifier::output_bias, bias);
  classifier.required("prototype_labels", &StoredClassifier::prototype_labels, {.min = 0});
  classifier.required("hidden", &StoredClassifier::hidden, {});
  classifier.required("output", &StoredClassifier::output, {});
  classifier.required("prototypes", &StoredClassifier::prototypes, {});
}

void describe(Record<StoredMark>& mark) {
  mark.required("position", &StoredMark::position, {.min = 0, .max = 1});
  mark.required("codes", &StoredMark::codes, {});
  mark.required("classifier", &StoredMark::classifier, {});
}

void describe(Record<StoredModel>& model) {
  model.required("format", &StoredModel::format, {.min = 1, .max = model_format});
  model.required("whole", &StoredModel::whole, {});
  model.required("marks", &StoredModel::marks, {});
}

namespace {

constexpr int zero_digits = 128;

StoredMatrix stored(Eigen::MatrixXf matrix) {
  constexpr std::string_view hexadecimal = "0123456789abcdef";
  const float step = quantise(matrix);
  std::string digits;
  for (const float element : matrix.reshaped()) {
    const int byte = cvRound(element / step) + zero_digits;
    digits += {hexadecimal[byte / 16], hexadecimal[byte % 16]};
  }
  return {step, {digits}};
}

std::vector<double> stored(const Eigen::VectorXf& bias) {
  std::vector<double> values;
  for (const float value : bias) values.push_back(rounded(value, 4));
  return values;
}

StoredClassifier stored(const Classifier& classifier) {
  return {.labels = {classifier.labels},
          .box = {classifier.window.box},
          .side = {classifier.window.side},
          .temperature = rounded(classifier.calibration.temperature, 4),
          .radius = rounded(classifier.calibration.radius, 4),
          .picture_radius = rounded(classifier.calibration.picture_radius, 4),
          .hidden_bias = stored(classifier.network.hidden.bias),
          .output_bias = {stored(classifier.network.output.bias)},
          .prototype_labels = classifier.prototypes.labels,
          .hidden = stored(classifier.network.hidden.weights),
          .output = stored(classifier.network.output.weights),
          .prototypes = stored(classifier.prototypes.points)};
}

void require(bool holds, const Location& where, const std::string& fault) {
  if (!holds) throw PipelineError(where, fault + "; the model is damaged, so run `mapsight train` again");
}

Eigen::MatrixXf restored(const StoredMatrix& matrix, Eigen::Index rows, Eigen::Index columns) {
  const auto& [digits, where] = matrix.digits;
  require(rows * columns > 0 && std::ssize(digits) == 2 * rows * columns, where,
          "a matrix of " + std::to_string(rows) + 'x' + std::to_string(columns) + " has " +
              counted(digits.size(), "digit"));
  Eigen::MatrixXf result(rows, columns);
  const char* next = digits.data();
  bool hexadecimal = true;
  for (float& element : result.reshaped()) {
    std::uint8_t byte = 0;
    hexadecimal = hexadecimal && std::from_chars(next, next + 2, byte, 16).ptr == next + 2;
    element = static_cast<float>(byte - zero_digits) * static_cast<float>(matrix.step);
    next += 2;
  }
  require(hexadecimal, where, "a matrix is not hexadecimal");
  return result;
}

Eigen::VectorXf restored(const std::vector<double>& bias) {
  return Eigen::Map<const Eigen::VectorXd>(bias.data(), std::ssize(bias)).cast<float>();
}

/// `padding` makes a code of a label.
void check_labels(const Located<std::vector<std::string>>& labels, const std::string& padding) {
  require(!labels.value.empty() && std::set(labels.value.begin(), labels.value.end()).size() == labels.value.size(),
          labels.where, "the list is empty, or repeats an item");
  for (const std::string& label : labels.value)
    require(is_whole_code(label + padding), labels.where, quote(label) + " cannot be a label here");
}

/// In format 1, probabilities fade from `radius` spreads to three times that, and pictures have no radius of their own.
Calibration calibration_of_format_1(const StoredClassifier& file, double spread, const Eigen::MatrixXf& prototypes) {
  double whole_within = file.radius * spread;
  if (spread == 1) {
    // It was not measured, and 1 is far too little. Measured spreads are about 0.4 of the prototypes' own.
    constexpr double least_radius = 1.25;
    const double scatter = (prototypes.colwise() - prototypes.rowwise().mean()).norm() / std::sqrt(prototypes.cols());
    whole_within = std::max(whole_within, least_radius * 0.4 * scatter);
  }
  return {.temperature = file.temperature,
          .radius = 2 * whole_within,
          .picture_radius = HUGE_VAL,
          .fade = 0.5,
          .clutter_slope = 0};
}

Classifier restored(const StoredClassifier& file, int format, const std::string& padding) {
  check_labels(file.labels, padding);
  const auto labels = std::ssize(file.labels.value);
  const auto units = std::ssize(file.hidden_bias);
  const auto& [x, y] = file.box.value;
  require(x[0] < x[1] && y[0] < y[1], file.box.where, "the box is empty");
  require(file.side.value % pool_size == 0, file.side.where, "the side is no multiple of " + std::to_string(pool_size));
  require(std::ssize(file.output_bias.value) == labels + 1, file.output_bias.where,
          "there must be one more output than labels");
  require(std::ranges::all_of(file.prototype_labels, [&](int label) { return label < labels; }), file.labels.where,
          "a prototype has none of these labels");
  const bool first_format = format == 1;
  require(file.spread.has_value() == first_format && file.picture_radius.has_value() != first_format, file.labels.where,
          R"(format 1 has a "spread", and format 2 a "picture_radius")");
  Classifier classifier{
      .window = {file.box.value, file.side.value},
      .labels = file.labels.value,
      .network = {{restored(file.hidden, units, feature_count(file.side.value)), restored(file.hidden_bias)},
                  {restored(file.output, labels + 1, units), restored(file.output_bias.value)}},
      .prototypes = {restored(file.prototypes, first_format ? units : appearance_size(file.side.value),
                              std::ssize(file.prototype_labels)),
                     file.prototype_labels, first_format},
      .calibration = {file.temperature, file.radius, file.picture_radius.value_or(0)}};
  if (file.spread) classifier.calibration = calibration_of_format_1(file, *file.spread, classifier.prototypes.points);
  return classifier;
}

}  // namespace

bool is_whole_code(std::string_view code) {
  return code.size() == 2 && std::ranges::all_of(code, [](char c) { return c > ' ' && c <= '~' && c != '_'; });
}

std::string model_text(const Model& model) {
  StoredModel file{.whole = stored(model.whole)};
  for (const Mark& mark : model.marks) file.marks.push_back({mark.position, {mark.codes}, stored(mark.classifier)});
  Json json;  // which is read many times as fast as other YAML
  write_json(json, file);
  std::string text = json.dump() + '\n';
  if (text.size() > limits::yaml_bytes) throw Error("the model would be over 1 MiB; give a smaller --side");
  return text;
}

Model parse_model(std::string_view text, const std::string& name) {
  const Node root = parse_yaml(text, name);
  const Node* format = root.find("format");
  if (format != nullptr && format->number() > model_format) {
    throw PipelineError(format->where, "model format " + format->text +
                                           " needs a newer mapsight; this one reads up to format " +
                                           std::to_string(model_format));
  }
  if (format == nullptr || root.find("whole") == nullptr)
    throw PipelineError({name}, "is not a model; `mapsight train` writes one");
  const auto file = read_node<StoredModel>(root, "the model");
  Model model{restored(file.whole, file.format, "")};
  if (file.format == 1) model.least_probability = 0.25;  // its probabilities start to fade among ordinary cells
  for (const StoredMark& mark : file.marks) {
    check_labels(mark.codes, "");
    model.marks.push_back({mark.position, mark.codes.value, restored(mark.classifier, file.format, "x")});
  }
  return model;
}

}  // namespace mapsight::trained
