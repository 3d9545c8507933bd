#pragma once

#include <mapsight/codec.hpp>

namespace mapsight::classify {

/// A value and the node that it was read from, each part of which knows the place that set it.
template <class T>
struct Written {
  T value;
  Node node;
};

}  // namespace mapsight::classify

template <class T>
struct mapsight::Codec<mapsight::classify::Written<T>> {
  static Shape shape(const Spec& spec) { return Codec<T>::shape(spec); }
  static classify::Written<T> read(const Node& node, const Shape& shape) { return {Codec<T>::read(node, shape), node}; }
  static Node write(const classify::Written<T>& written, const Shape& shape) {
    return Codec<T>::write(written.value, shape);
  }
};
