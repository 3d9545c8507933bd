#pragma once

#include <iterator>
#include <mapsight/parameter.hpp>
#include <sstream>

/// What a bot reports with a frame, and how two reports add up when the first one's frame gave no result.
namespace mapsight::board {

/// The cells of a `moved`.
inline std::vector<std::string> cell_names_in(const std::string& moved) {
  std::istringstream names(moved);
  return {std::istream_iterator<std::string>(names), {}};
}

struct SwipeParameter : ReportParameter<std::array<double, 2>> {
  using ReportParameter::ReportParameter;

  [[nodiscard]] Value combine(const Value& earlier, const Value& later) const override {
    return {earlier[0] + later[0], earlier[1] + later[1]};
  }
};

/// Moves follow one another. Those that the later report repeats count once.
struct MovedParameter : ReportParameter<std::string> {
  using ReportParameter::ReportParameter;

  [[nodiscard]] Value combine(const Value& earlier, const Value& later) const override {
    const std::vector<std::string> before = cell_names_in(earlier);
    const std::vector<std::string> after = cell_names_in(later);
    auto repeated = std::min(std::ssize(before), std::ssize(after));
    while (!std::equal(before.end() - repeated, before.end(), after.begin())) --repeated;
    std::string all = earlier;
    for (auto name = after.begin() + repeated; name != after.end(); ++name) all += ' ' + *name;
    return all;
  }
};

/// A count is out of date after a move, which may have been a fight.
struct BattlesParameter : ReportParameter<int> {
  using ReportParameter::ReportParameter;

  [[nodiscard]] Value combine(const Value& /*earlier*/, const Value& later) const override { return later; }
  [[nodiscard]] bool outdated_by(const ParameterBase& later) const override { return later.field().name != "swipe"; }
};

}  // namespace mapsight::board
