#pragma once

#include "art.hpp"
#include "scene.hpp"

namespace mapsight::render {

/// A 1280x720 scene of random board, camera, theme and clutter, the same for a seed on every platform.
/// The picture's middle is always on the board. Change any field afterwards, such as the size.
Scene random_scene(const Art& art, int seed);

}  // namespace mapsight::render
