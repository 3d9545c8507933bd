#pragma once

#include <mapsight/codec.hpp>

#include "support/drawn_boards.hpp"

namespace mapsight::test {

inline BoardScene posed(BoardStyle style, cv::Size cells, const BoardPose& pose = {},
                        const cv::Rect2d& frame = {60, 50, 520, 380}) {
  return {.style = style, .cells = cells, .homography = board_camera(cells, pose, frame)};
}

/// The pictures of samples/boards, which samples/redraw draws.
inline Named<BoardScene> board_samples() {
  Named<BoardScene> all{
      {"slanted", posed(BoardStyle::chequered, {8, 8}, {.slant = 40, .roll = 12})},
      {"stones", posed(BoardStyle::stones, {13, 13}, {.slant = 25, .roll = -6})},
      {"isometric", posed(BoardStyle::tiles, {7, 5}, {.slant = 60, .azimuth = 44, .roll = 44, .distance = 1e6})}};
  for (auto& [name, scene] : all) scene.noise = 0;
  return all;
}

}  // namespace mapsight::test
