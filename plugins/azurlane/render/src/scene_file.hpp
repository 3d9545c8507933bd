#pragma once

#include "art.hpp"
#include "scene.hpp"

namespace mapsight::render {

/// Reads a scene file (docs/render.md). Throws PipelineError with every fault and its place.
Scene read_scene(const Node& file, const Art& art);

}  // namespace mapsight::render
