#pragma once

#include <mapsight/basefinder/distances.hpp>
#include <optional>

namespace mapsight::basefinder {

/// Distances hidden in a picture: each pixel of the maze carries its distance modulo 64 as six bits, from the
/// highest down in the two low bits of red, of green and of blue.

inline constexpr int code_count = 64;

inline int code_of(const cv::Vec3b& bgr) { return (bgr[2] & 3) << 4 | (bgr[1] & 3) << 2 | (bgr[0] & 3); }

/// A wall whose low bits happen to hold the next distance lets the decoder through, unless it is sealed.
enum class Walls { sealed, untouched };

/// A copy of `base` that carries the distances. The two are aligned at the top left, and the maze fits in `base`.
cv::Mat3b embed(const cv::Mat3b& base, const Distances& distances, Walls walls);

/// The maze and its distances, from the picture alone: a neighbour of a pixel at distance d belongs to the maze
/// when its code is d + 1. `start` is inside the picture.
Distances decode(const cv::Mat3b& embedded, cv::Point start);

/// Every 64th step of a maze holds 0, as its start does. If the codes count down from `start` to such an earlier
/// pixel: the earliest.
std::optional<cv::Point> earlier_start(const cv::Mat3b& embedded, cv::Point start);

/// Marks on a copy of a picture, exact to the pixel. What falls outside the picture is left out.

/// The maze at about half its brightness, and a square of 7 by 7 pixels on the start.
cv::Mat3b grey_maze(const cv::Mat3b& base, const Distances& distances, const cv::Vec3b& start_bgr);

cv::Mat3b paint_path(const cv::Mat3b& picture, const Path& path, const cv::Vec3b& bgr);

}  // namespace mapsight::basefinder
