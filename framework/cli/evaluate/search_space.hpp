#pragma once

#include <mapsight/description.hpp>

namespace mapsight::cli {

/// The values that `tune` may try. A point has a coordinate from 0 to 1 for each number or choice that is left open.
class SearchSpace {
 public:
  /// Each search is KEY, for every number in that parameter over its declared range, or KEY=VALUE, where the YAML
  /// value has `LOW..HIGH` or `a|b|c` in place of any scalars. Throws PipelineError.
  SearchSpace(const PipelineDescription& pipeline, std::span<const std::string> searches);

  /// The point nearest to the pipeline's present values.
  [[nodiscard]] std::vector<double> start() const;

  /// A mapping of stage to parameter to value.
  [[nodiscard]] Node values_at(std::span<const double> point) const;

  /// The same parameters as the pipeline has them now.
  [[nodiscard]] const Node& present() const { return present_; }

  /// The searched keys that the pipeline's mappings do not have yet. Each may be misspelt.
  [[nodiscard]] const std::vector<Diagnostic>& new_keys() const { return new_keys_; }

 private:
  struct Axis {
    std::vector<std::string> choices;  ///< or, if there are none:
    double low = 0;
    double high = 0;
    bool whole = false;
    double start = 0.5;
  };

  void open_up(Node& pattern, const Shape& shape, const Node* now, const std::string& subject);
  /// Empty unless the pattern is a range or a list of choices.
  static std::optional<Axis> axis_of(const Node& pattern, const Shape& shape, const Node* now,
                                     const std::string& subject);
  void fill(Node& pattern, std::span<const double> point) const;

  Node pattern_ = Node::of_mapping({});  ///< an open scalar holds the number of its axis, and is placed at `axis_mark`
  Node present_ = Node::of_mapping({});
  std::vector<Axis> axes_;
  std::vector<Diagnostic> new_keys_;
};

}  // namespace mapsight::cli
