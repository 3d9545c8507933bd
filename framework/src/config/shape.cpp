#include <algorithm>
#include <cmath>
#include <limits>
#include <mapsight/detail/shape.hpp>

#include "findings.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

using Kind = Shape::Kind;

/// A bound that only says what the C++ type can hold is not worth a mention.
std::string bound_text(const std::optional<double>& bound) {
  return bound && std::abs(*bound) < std::numeric_limits<int>::max() ? Node::of_number(*bound).text : "";
}

std::string range_text(const Shape& shape) {
  const std::string min = bound_text(shape.min);
  const std::string max = bound_text(shape.max);
  if (!min.empty() && !max.empty()) return " from " + min + " to " + max;
  if (!min.empty()) return " of at least " + min;
  return max.empty() ? "" : " of at most " + max;
}

std::vector<std::string> field_names(const Shape& shape) {
  return names_of(shape.fields, [](const Field& field) { return field.name; });
}

std::string in_words(const Shape& shape, bool plural) {
  const auto noun = [plural](const std::string& word) { return plural ? word + 's' : "a " + word; };
  switch (shape.kind) {
    case Kind::any:
      return noun("value") + " of any kind";
    case Kind::boolean:
      return "true or false";
    case Kind::integer:
      return noun("whole number") + range_text(shape);
    case Kind::number:
      return noun("number") + range_text(shape);
    case Kind::text:
      return shape.choices.empty() ? noun("text") : (plural ? "any of " : "one of ") + join(shape.choices, ", ");
    case Kind::path:
      return noun("path");
    case Kind::list:
      return noun("list") + " of " + (shape.length ? std::to_string(*shape.length) + ' ' : "") +
             in_words(shape.element.front(), true);
    case Kind::mapping:
      return noun("mapping") + " of names to " + in_words(shape.element.front(), true);
    case Kind::record:
      return noun("mapping") + " with the keys " + join(field_names(shape), ", ");
  }
  return {};
}

std::string found_text(const Node& node) {
  switch (node.kind) {
    case Node::Kind::null:
      return "has no value";
    case Node::Kind::scalar:
      return node.number() ? "is " + node.text : (node.quoted ? "is the text " : "is ") + quote(node.text);
    case Node::Kind::list:
      return "is a list of " + std::to_string(node.items.size());
    case Node::Kind::mapping:
      return "is a mapping";
  }
  return {};
}

/// Whether the node itself is right, whatever it holds.
bool fits(const Node& node, const Shape& shape) {
  switch (shape.kind) {
    case Kind::any:
      return true;
    case Kind::boolean:
      return node.boolean().has_value();
    case Kind::integer:
    case Kind::number: {
      const std::optional<double> number = node.number();
      return number && *number >= shape.min.value_or(*number) && *number <= shape.max.value_or(*number) &&
             (shape.kind == Kind::number || *number == std::floor(*number));
    }
    case Kind::text:
    case Kind::path:
      return node.kind == Node::Kind::scalar &&
             (shape.choices.empty() || std::ranges::count(shape.choices, node.text) > 0);
    case Kind::list:
      return node.kind == Node::Kind::list && node.items.size() == shape.length.value_or(node.items.size());
    case Kind::mapping:
    case Kind::record:
      return node.kind == Node::Kind::mapping;
  }
  return false;
}

/// Names a value in a message. Most values get none, so the words are put together only when one does.
struct Subject {
  std::string_view name;           ///< a key, or the words for the outermost value
  const Subject* whole = nullptr;  ///< the value that holds this one
  std::size_t item = 0;            ///< in a list, from 1

  [[nodiscard]] std::string text() const {
    if (whole == nullptr) return std::string(name);
    return (item > 0 ? "item " + std::to_string(item) : quote(name)) + " of " + whole->text();
  }
};

void check_into(std::vector<Diagnostic>& faults, const Node& node, const Shape& shape, const Subject& subject);

void check_record(std::vector<Diagnostic>& faults, const Node& node, const Shape& shape, const Subject& subject) {
  for (const Node::Entry& entry : node.entries) {
    const auto field = std::ranges::find(shape.fields, entry.key, &Field::name);
    if (field != shape.fields.end()) {
      check_into(faults, entry.value, field->shape, {entry.key, &subject});
    } else if (!shape.open && faults.size() <= most_faults) {
      faults.push_back(
          {entry.where, subject.text() + " has no key " + quote(entry.key) + suggest(entry.key, field_names(shape))});
    }
  }
  for (const Field& field : shape.fields) {
    if (!field.fallback && node.find(field.name) == nullptr) {
      faults.push_back({node.where, subject.text() + " needs " + quote(field.name) + ", " + to_string(field.shape)});
    }
  }
}

void check_into(std::vector<Diagnostic>& faults, const Node& node, const Shape& shape, const Subject& subject) {
  if ((node.is_null() && shape.nullable) || faults.size() > most_faults) return;
  if (!fits(node, shape)) {
    const bool misspelt = node.kind == Node::Kind::scalar && !shape.choices.empty();
    faults.push_back(
        {node.where, subject.text() + ' ' + found_text(node) +
                         (misspelt ? suggest(node.text, shape.choices) : "; it must be " + to_string(shape))});
  } else if (shape.kind == Kind::list) {
    for (std::size_t i = 0; i < node.items.size(); ++i) {
      check_into(faults, node.items[i], shape.element.front(), {{}, &subject, i + 1});
    }
  } else if (shape.kind == Kind::mapping) {
    for (const Node::Entry& entry : node.entries) {
      if (entry.value.is_null()) continue;
      check_into(faults, entry.value, shape.element.front(), {entry.key, &subject});
    }
  } else if (shape.kind == Kind::record) {
    check_record(faults, node, shape, subject);
  }
}

}  // namespace

std::vector<Diagnostic> check_shape(const Node& node, const Shape& shape, const std::string& subject) {
  std::vector<Diagnostic> faults;
  check_into(faults, node, shape, {subject});
  return faults;
}

std::string to_string(const Shape& shape) { return in_words(shape, false); }

}  // namespace mapsight
