#pragma once

#include <map>
#include <mapsight/types/image.hpp>
#include <mapsight/types/lattice.hpp>
#include <set>

/// The real screenshots of the reference data, and their labels, which are model-labelled.
namespace mapsight::test {

using Tile = std::pair<int, int>;  ///< i and j of a label's homography

/// What is true of one picture of a board.
struct Label {
  std::string file;
  std::string group;
  cv::Size size;
  cv::Matx33d homography;
  Sides<std::optional<int>> borders;  ///< the first and last column and row, where a border is in sight
  Sides<bool> faint;                  ///< such a border may go either way
  std::vector<Tile> required;         ///< well clear of the HUD
  std::vector<Tile> outer;            ///< the other tiles in sight
  std::map<Tile, std::string> objects;
  std::set<Tile> unsure;
  bool score_objects = false;
  std::string map;         ///< empty where it is not known
  std::optional<Tile> a1;  ///< the tile that the game calls A1
};

/// The labels of all frames. They are read once.
const std::vector<Label>& labels();
const Label& label_of(std::string_view file);
/// The file names of the pictures that show no map.
const std::vector<std::string>& not_maps();

/// A frame or a picture that is no map, by its file name.
Image screenshot(const std::string& file);

/// The label of the same picture, scaled to `size`.
Label rescaled(Label label, cv::Size size);

}  // namespace mapsight::test
