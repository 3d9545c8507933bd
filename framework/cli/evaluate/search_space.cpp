#include "evaluate/search_space.hpp"

#include <cmath>
#include <mapsight/settings.hpp>
#include <sstream>

#include "describe/describe.hpp"

namespace mapsight::cli {
namespace {

constexpr const char* search_flag = "--search";
constexpr const char* axis_mark = "axis";

Node bare(std::string text) { return {.kind = Node::Kind::scalar, .text = std::move(text), .where = {search_flag}}; }

/// The present value, with each number replaced by its declared range.
Node whole_ranges(Node value, const Shape& shape) {
  if (shape.min && shape.max) return bare(Node::of_number(*shape.min).text + ".." + Node::of_number(*shape.max).text);
  if (shape.kind == Shape::Kind::boolean) return bare("false|true");
  if (shape.kind == Shape::Kind::list) {
    for (Node& item : value.items) item = whole_ranges(item, shape.element.front());
  }
  return value;
}

}  // namespace

SearchSpace::SearchSpace(const PipelineDescription& pipeline, std::span<const std::string> searches) {
  for (const std::string& search : searches) {
    const auto [key, yaml] = search.find('=') != std::string::npos ? split_assignment(search, search_flag)
                                                                   : std::pair(search, std::string());
    merge(pattern_, pipeline.expand(key, parse_argument(yaml, search_flag), {search_flag}));
  }
  for (auto& [stage, parameters, where] : pattern_.entries) {
    const StageDescription& described = pipeline.stage(stage, where);
    for (Node::Entry& entry : parameters.entries) {
      const ParameterDescription& parameter = described.parameter(entry.key, where);
      const Node& now = parameter.value;
      merge(present_, Node::of_mapping({{stage, Node::of_mapping({{entry.key, now}})}}));
      const std::size_t before = axes_.size();
      const std::string subject = stage + '.' + entry.key;
      open_up(entry.value, parameter.field.shape, &now, subject);
      if (axes_.size() > before) continue;
      if (!new_keys_.empty()) throw PipelineError(new_keys_);
      throw PipelineError(where, subject + " has nothing to search; give LOW..HIGH or a|b|c in its value");
    }
  }
}

void SearchSpace::open_up(Node& pattern, const Shape& shape, const Node* now, const std::string& subject) {
  if (pattern.is_null() && now != nullptr) pattern = whole_ranges(*now, shape);
  if (!pattern.entries.empty() && shape.kind != Shape::Kind::mapping && shape.kind != Shape::Kind::record) {
    if (auto faults = check_shape(pattern, shape, subject); !faults.empty()) throw PipelineError(faults);
  }
  for (std::size_t i = 0; i < pattern.items.size(); ++i) {
    open_up(pattern.items[i], part_of(shape, {}), now != nullptr && i < now->items.size() ? &now->items[i] : nullptr,
            subject);
  }
  for (Node::Entry& entry : pattern.entries) {
    const Node* set = now != nullptr ? now->find(entry.key) : nullptr;
    if (shape.kind == Shape::Kind::record && !shape.open)
      std::ignore = field_of(shape, entry.key, subject, {search_flag});
    if (shape.kind == Shape::Kind::mapping && now != nullptr && set == nullptr)
      new_keys_.push_back({entry.where, no_such_key(*now, entry.key, subject)});
    open_up(entry.value, part_of(shape, entry.key), set, subject + '.' + entry.key);
  }

  std::optional<Axis> axis = axis_of(pattern, shape, now, subject);
  if (!axis) return;
  pattern = {.kind = Node::Kind::scalar, .text = std::to_string(axes_.size()), .where = {axis_mark}};
  axes_.push_back(std::move(*axis));
}

std::optional<SearchSpace::Axis> SearchSpace::axis_of(const Node& pattern, const Shape& shape, const Node* now,
                                                      const std::string& subject) {
  const auto fitting = [&](Node value) {
    if (auto faults = check_shape(value, shape, subject); !faults.empty()) throw PipelineError(faults);
    return value;
  };
  Axis axis{.whole = shape.kind == Shape::Kind::integer};
  if (const std::size_t dots = pattern.text.find(".."); dots != std::string::npos) {
    const Node low = bare(pattern.text.substr(0, dots));
    const Node high = bare(pattern.text.substr(dots + 2));
    if (!low.number() || !(low.number() < high.number())) {
      throw PipelineError({search_flag}, quote(pattern.text) + " must be LOW..HIGH, two rising numbers");
    }
    axis.low = fitting(low).number().value_or(0);
    axis.high = fitting(high).number().value_or(0);
    if (now != nullptr && now->number())
      axis.start = std::clamp((now->number().value_or(0) - axis.low) / (axis.high - axis.low), 0.0, 1.0);
  } else if (pattern.text.find('|') != std::string::npos) {
    std::istringstream listed(pattern.text);
    for (std::string choice; std::getline(listed, choice, '|');) axis.choices.push_back(fitting(bare(choice)).text);
  } else {
    return std::nullopt;
  }
  return axis;
}

std::vector<double> SearchSpace::start() const {
  std::vector<double> point;
  point.reserve(axes_.size());
  for (const Axis& axis : axes_) point.push_back(axis.start);
  return point;
}

void SearchSpace::fill(Node& pattern, std::span<const double> point) const {
  for (Node& item : pattern.items) fill(item, point);
  for (Node::Entry& entry : pattern.entries) fill(entry.value, point);
  if (pattern.where.file != axis_mark) return;
  const std::size_t index = std::stoul(pattern.text);
  const Axis& axis = axes_[index];
  if (!axis.choices.empty()) {
    const auto choice = static_cast<std::size_t>(point[index] * static_cast<double>(axis.choices.size()));
    pattern = bare(axis.choices[std::min(choice, axis.choices.size() - 1)]);
    return;
  }
  // About a hundred steps across the range, so that the value is one a person would type.
  const int decimals = axis.whole ? 0 : std::max(0, static_cast<int>(std::round(2 - std::log10(axis.high - axis.low))));
  pattern =
      Node::of_number(std::clamp(rounded(std::lerp(axis.low, axis.high, point[index]), decimals), axis.low, axis.high));
}

Node SearchSpace::values_at(std::span<const double> point) const {
  Node values = pattern_;
  fill(values, point);
  return values;
}

}  // namespace mapsight::cli
