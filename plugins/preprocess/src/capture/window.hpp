#pragma once

#include "capture/divider.hpp"

namespace mapsight::preprocess {

/// The game's screen within an upright picture of a desktop or of an emulator's frame. Each long upright edge is tried
/// as the HUD's divider, whose ends say where the screen's left, top and bottom must be; the picture must have edges
/// there, and one on the right. Empty if there is no such screen that is lower than the picture.
std::optional<cv::Rect> find_window(const cv::Mat3b& picture, const HudLayout& layout);

}  // namespace mapsight::preprocess
