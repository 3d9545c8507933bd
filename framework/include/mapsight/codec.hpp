#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <filesystem>
#include <limits>
#include <map>
#include <mapsight/detail/shape.hpp>
#include <utility>

namespace mapsight {

/// How a C++ type is written in YAML: its `shape`, and how to `read` a node of that shape and `write` one.
/// There are codecs for bool, numbers, enums, string, path, optional, vector, array, map, Named, Located, Node,
/// and records (record.hpp). They nest freely.
template <class T>
struct Codec;

/// A mapping that keeps the order in which its keys were written.
template <class T>
using Named = std::vector<std::pair<std::string, T>>;

/// A value with the place where it was written, for a stage that checks it further.
template <class T>
struct Located {
  T value{};
  Location where;
};

template <>
struct Codec<Node> {
  static Shape shape(const Spec& /*spec*/) { return {.nullable = true}; }
  static Node read(const Node& node, const Shape& /*shape*/) { return node; }
  static Node write(const Node& value, const Shape& /*shape*/) { return value; }
};

template <>
struct Codec<bool> {
  static Shape shape(const Spec& /*spec*/) { return {.kind = Shape::Kind::boolean}; }
  static bool read(const Node& node, const Shape& /*shape*/) { return node.boolean().value_or(false); }
  static Node write(bool value, const Shape& /*shape*/) { return Node::of_boolean(value); }
};

template <std::integral T>
struct Codec<T> {
  static Shape shape(const Spec& spec) {
    constexpr double exact = 1ULL << 53U;  // a double holds every whole number up to here
    return {.kind = Shape::Kind::integer,
            .min = spec.min.value_or(std::max<double>(std::numeric_limits<T>::min(), -exact)),
            .max = spec.max.value_or(std::min<double>(std::numeric_limits<T>::max(), exact))};
  }
  static T read(const Node& node, const Shape& /*shape*/) { return static_cast<T>(node.number().value_or(0)); }
  static Node write(T value, const Shape& /*shape*/) { return Node::of_number(static_cast<double>(value)); }
};

template <>
struct Codec<double> {
  static Shape shape(const Spec& spec) { return {.kind = Shape::Kind::number, .min = spec.min, .max = spec.max}; }
  static double read(const Node& node, const Shape& /*shape*/) { return node.number().value_or(0); }
  static Node write(double value, const Shape& /*shape*/) { return Node::of_number(value); }
};

template <>
struct Codec<std::string> {
  static Shape shape(const Spec& spec) { return {.kind = Shape::Kind::text, .choices = spec.choices}; }
  static std::string read(const Node& node, const Shape& /*shape*/) { return node.text; }
  static Node write(const std::string& value, const Shape& /*shape*/) { return Node::of_text(value); }
};

template <class T>
requires std::is_enum_v<T>
struct Codec<T> {
  static Shape shape(const Spec& spec) { return Codec<std::string>::shape(spec); }
  static T read(const Node& node, const Shape& shape) {
    return static_cast<T>(std::find(shape.choices.begin(), shape.choices.end(), node.text) - shape.choices.begin());
  }
  static Node write(T value, const Shape& shape) {
    return Node::of_text(shape.choices.at(static_cast<std::size_t>(value)));
  }
};

/// A path is relative to the file that names it.
template <>
struct Codec<std::filesystem::path> {
  static Shape shape(const Spec& /*spec*/) { return {.kind = Shape::Kind::path}; }
  static std::filesystem::path read(const Node& node, const Shape& /*shape*/) {
    return std::filesystem::path(node.where.file).parent_path() / node.text;
  }
  static Node write(const std::filesystem::path& value, const Shape& /*shape*/) {
    return Node::of_text(value.string());
  }
};

template <class T>
struct Codec<Located<T>> {
  static Shape shape(const Spec& spec) { return Codec<T>::shape(spec); }
  static Located<T> read(const Node& node, const Shape& shape) { return {Codec<T>::read(node, shape), node.where}; }
  static Node write(const Located<T>& value, const Shape& shape) { return Codec<T>::write(value.value, shape); }
};

template <class T>
struct Codec<std::optional<T>> {
  static Shape shape(const Spec& spec) {
    Shape inner = Codec<T>::shape(spec);
    inner.nullable = true;
    return inner;
  }
  static std::optional<T> read(const Node& node, const Shape& shape) {
    return node.is_null() ? std::nullopt : std::optional<T>(Codec<T>::read(node, shape));
  }
  static Node write(const std::optional<T>& value, const Shape& shape) {
    return value ? Codec<T>::write(*value, shape) : Node{};
  }
};

template <class T>
struct Codec<std::vector<T>> {
  static Shape shape(const Spec& spec) { return {.kind = Shape::Kind::list, .element = {Codec<T>::shape(spec)}}; }
  static std::vector<T> read(const Node& node, const Shape& shape) {
    std::vector<T> values;
    values.reserve(node.items.size());
    for (const Node& item : node.items) values.push_back(Codec<T>::read(item, shape.element.front()));
    return values;
  }
  static Node write(const auto& values, const Shape& shape) {
    Node list = Node::of_list({});
    for (const T& value : values) list.items.push_back(Codec<T>::write(value, shape.element.front()));
    return list;
  }
};

template <class T, std::size_t N>
struct Codec<std::array<T, N>> : Codec<std::vector<T>> {
  static Shape shape(const Spec& spec) {
    return {.kind = Shape::Kind::list, .length = N, .element = {Codec<T>::shape(spec)}};
  }
  static std::array<T, N> read(const Node& node, const Shape& shape) {
    std::array<T, N> values{};
    for (std::size_t i = 0; i < N; ++i) values[i] = Codec<T>::read(node.items[i], shape.element.front());
    return values;
  }
};

/// A null value drops its key, which is how a later layer removes an entry.
template <class T>
struct Codec<Named<T>> {
  static Shape shape(const Spec& spec) { return {.kind = Shape::Kind::mapping, .element = {Codec<T>::shape(spec)}}; }
  static Named<T> read(const Node& node, const Shape& shape) {
    Named<T> values;
    for (const Node::Entry& entry : node.entries) {
      if (!entry.value.is_null()) values.emplace_back(entry.key, Codec<T>::read(entry.value, shape.element.front()));
    }
    return values;
  }
  static Node write(const auto& values, const Shape& shape) {
    Node mapping = Node::of_mapping({});
    for (const auto& [key, value] : values) {
      mapping.entries.push_back({key, Codec<T>::write(value, shape.element.front())});
    }
    return mapping;
  }
};

template <class T>
struct Codec<std::map<std::string, T>> : Codec<Named<T>> {
  static std::map<std::string, T> read(const Node& node, const Shape& shape) {
    const Named<T> values = Codec<Named<T>>::read(node, shape);
    return {values.begin(), values.end()};
  }
};

/// Checks a node and reads it, for files other than pipelines. Throws PipelineError with every fault.
template <class T>
T read_node(const Node& node, const std::string& subject, const Spec& spec = {}) {
  const Shape shape = Codec<T>::shape(spec);
  if (auto faults = check_shape(node, shape, subject); !faults.empty()) throw PipelineError(std::move(faults));
  return Codec<T>::read(node, shape);
}

}  // namespace mapsight
