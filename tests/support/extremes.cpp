#include "extremes.hpp"

#include <algorithm>
#include <limits>

namespace mapsight::test {
namespace {

using Kind = Shape::Kind;

/// A value with every number at one end of its range.
Node all_at_end(const Shape& shape, bool high) {
  constexpr double unbounded = std::numeric_limits<double>::max();
  switch (shape.kind) {
    case Kind::boolean:
      return Node::of_boolean(high);
    case Kind::integer:
    case Kind::number:
      return Node::of_number(high ? shape.max.value_or(unbounded) : shape.min.value_or(-unbounded));
    case Kind::list:
      return Node::of_list(std::vector(shape.length.value_or(1), all_at_end(shape.element.front(), high)));
    case Kind::record: {
      Node record = Node::of_mapping({});
      for (const Field& field : shape.fields)
        record.entries.push_back({field.name, field.fallback.value_or(all_at_end(field.shape, high))});
      return record;
    }
    default:
      return Node::of_text(shape.choices.empty() ? "A1" : shape.choices.front());
  }
}

/// Adds the extremes of `part`, which is inside `whole`.
void vary_part(std::vector<Extreme>& found, Node& whole, Node& part, const Shape& shape, const std::string& place) {
  const Node original = part;
  for (Extreme& extreme : extremes_of(original, shape)) {
    part = std::move(extreme.value);
    found.push_back({place + extreme.place, whole});
  }
  part = original;
}

}  // namespace

std::vector<Extreme> extremes_of(const Node& value, const Shape& shape) {
  std::vector<Extreme> found;
  if (shape.kind == Kind::boolean || shape.kind == Kind::integer || shape.kind == Kind::number || shape.length) {
    found = {{"=min", all_at_end(shape, false)}, {"=max", all_at_end(shape, true)}};
  }
  for (const std::string& choice : shape.choices) found.push_back({'=' + choice, Node::of_text(choice)});
  if (shape.nullable) found.push_back({"=null", {}});

  const bool unset = value.is_null() || (shape.kind == Kind::list && value.items.empty());
  Node whole = unset ? all_at_end(shape, false) : value;
  if (shape.kind == Kind::list) {
    if (!shape.length) found.push_back({"=[]", Node::of_list({})});
    for (std::size_t i = 0; i < shape.length.value_or(1); ++i) {
      vary_part(found, whole, whole.items[i], shape.element.front(), '[' + std::to_string(i) + ']');
    }
  }
  if (shape.kind == Kind::mapping && !whole.entries.empty()) {
    vary_part(found, whole, whole.entries.front().value, shape.element.front(), ".*");
  }
  for (const Field& field : shape.fields) {
    if (whole.find(field.name) == nullptr) whole.entries.push_back({field.name, field.fallback.value_or(Node{})});
    vary_part(found, whole, std::ranges::find(whole.entries, field.name, &Node::Entry::key)->value, field.shape,
              '.' + field.name);
  }
  return found;
}

}  // namespace mapsight::test
