#pragma once

#include "practice/game.hpp"

namespace mapsight::pilot {

/// A frame as a scene file for the stage `render.board`. The seed picks the look of the sea and the islands.
std::string scene_file(const Screen& screen, std::uint32_t seed);

void to_json(Json& json, const PracticeGame& game);
/// One line: how the game stands, and the tally.
std::string to_text(const PracticeGame& game);

}  // namespace mapsight::pilot
