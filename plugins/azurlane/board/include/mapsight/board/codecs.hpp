#pragma once

#include <mapsight/grid_text.hpp>
#include <mapsight/record.hpp>
#include <opencv2/core/types.hpp>

/// How cells and points are written in the files of boards and pilots.
namespace mapsight {

template <>
struct Codec<CellIndex> {
  static constexpr const char* tag = "cell";
  static Shape shape(const Spec& /*spec*/) { return {.kind = Shape::Kind::text, .tag = tag}; }
  static CellIndex read(const Node& node, const Shape& /*shape*/) {
    if (const std::optional<CellIndex> cell = parse_cell_name(node.text)) return *cell;
    throw PipelineError(node.where, quote(node.text) + " is no cell; write a letter and a number, such as D6");
  }
  static Node write(CellIndex cell, const Shape& /*shape*/) { return Node::of_text(cell_name(cell)); }
};

namespace board {

/// A struct of two members, as a list of the two.
template <class T, class Member, Member T::*First, Member T::*Second>
struct PairCodec {
  using Pair = Codec<std::array<Member, 2>>;
  static Shape shape(const Spec& spec) { return Pair::shape(spec); }
  static T read(const Node& node, const Shape& shape) {
    const auto [first, second] = Pair::read(node, shape);
    return {first, second};
  }
  static Node write(const T& value, const Shape& shape) {
    return Pair::write(std::array{value.*First, value.*Second}, shape);
  }
};

}  // namespace board

template <>
struct Codec<cv::Point2d> : board::PairCodec<cv::Point2d, double, &cv::Point2d::x, &cv::Point2d::y> {};

}  // namespace mapsight
