#pragma once

#include <mapsight/board/board.hpp>

namespace mapsight::pilot {

/// What the pilot wants next, in the map's terms. pilot.cpp turns it into pixels.
struct Intent {
  enum class Kind : std::uint8_t { move, pan, switch_fleet, give_up };

  Kind kind = Kind::give_up;
  std::string why;
  CellIndex cell;     ///< for a move: the cell to tap, once it is in sight
  cv::Point2d tiles;  ///< for a pan: the camera's way, right and down

  static Intent move(CellIndex cell, std::string why) { return {Kind::move, std::move(why), cell}; }
  static Intent pan(cv::Point2d tiles, std::string why) { return {Kind::pan, std::move(why), {}, tiles}; }
  static Intent switch_fleet(std::string why) { return {Kind::switch_fleet, std::move(why)}; }
  static Intent give_up(std::string why) { return {Kind::give_up, std::move(why)}; }
};

/// The camera's way to a cell's centre, in tiles. The camera must be placed.
inline cv::Point2d way_to(const board::Camera& camera, CellIndex cell) {
  return cv::Point2d(cell.col - camera.origin->col + 0.5, cell.row - camera.origin->row + 0.5) - camera.focus();
}

}  // namespace mapsight::pilot
