#pragma once

#include <mapsight/pipeline.hpp>

#include "render/src/truth.hpp"
#include "support/labels.hpp"
#include "support/paths.hpp"

namespace mapsight::test {

inline const Pipeline& auto_pipeline() {
  static const Pipeline pipeline = Pipeline::load(source_path("pipelines/azurlane/auto.yaml"));
  return pipeline;
}

/// Asks an Azur Lane pipeline for the grid alone.
inline Request grid_request(const cv::Mat& picture) {
  return {.inputs = {{"screenshot", Value::of(Image{picture})}}, .outputs = {"cells"}};
}

/// The grid of a rendered picture, as the label of a real one would give it.
inline Label grid_label(const render::Truth& truth, const std::string& name) {
  const Lattice& lattice = truth.view.lattice;
  const auto& [left, right, top, bottom] = lattice.borders;
  const auto before = [](const Border& border) { return border.line ? std::optional(*border.line - 1) : std::nullopt; };
  Label label{.file = name,
              .size = lattice.picture,
              .homography = lattice.homography,
              .borders = {left.line, before(right), top.line, before(bottom)},
              .faint = {left.confidence < 1, right.confidence < 1, top.confidence < 1, bottom.confidence < 1}};
  for (const ViewCell& cell : truth.view.cells) {
    (cell.confidence < 1 ? label.outer : label.required).emplace_back(cell.col, cell.row);
  }
  return label;
}

}  // namespace mapsight::test
