#pragma once

#include <mapsight/lines/seams.hpp>
#include <mapsight/types/lattice.hpp>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace mapsight::fit {

/// A dialog leaves the grid in sight, so it has to be recognised for itself: by its panel, and by the veil round it.

/// A straight level edge, in working pixels.
struct PanelEdge {
  int y = 0;
  int left = 0;
  int right = 0;
};

/// The long level edges through the middle of the picture that the board does not account for, from the top down.
std::vector<PanelEdge> find_panel_edges(const lines::Seams& seams, const Lattice& lattice);

/// Whether two of the edges are the top and bottom of one box, at least `height` px high. A box nearly as wide as the
/// picture is the game's own screen, in a window or between black bars.
bool encloses_box(const std::vector<PanelEdge>& edges, double height, int picture_width);

/// The contrast round the edge of a picture over that of its boldest part. A HUD is as bold as anything in a game, so
/// this is near 1 unless a veil lies over all but the middle.
double surround_contrast(const cv::Mat& grey);

}  // namespace mapsight::fit
