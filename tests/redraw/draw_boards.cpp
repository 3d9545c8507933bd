// Draws the pictures of samples/boards into the working directory.

#include <iostream>
#include <mapsight/pictures.hpp>

#include "support/board_samples.hpp"

int main() try {
  for (const auto& [name, scene] : mapsight::test::board_samples()) {
    mapsight::write_picture(name + ".png", {draw_board(scene)});
  }
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
