#pragma once

#include <mapsight/pipeline.hpp>

#include "support/paths.hpp"

/// The folders of tests/pipelines/cases.
namespace mapsight::test {

inline std::filesystem::path case_path(const std::string& name) { return source_path("tests/pipelines/cases/" + name); }

/// The picture of a scene file.
inline Value drawn_scene(const std::filesystem::path& scene) {
  static const Pipeline render = Pipeline::load("azurlane/render");
  const auto& input = render.inputs().front();
  return render.run({.inputs = {{input.name, read_input(input, scene)}}, .outputs = {"draw.picture"}})
      .output("draw.picture");
}

}  // namespace mapsight::test
