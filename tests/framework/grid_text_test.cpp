#include <gtest/gtest.h>

#include <mapsight/grid_text.hpp>

namespace mapsight {
namespace {

TEST(GridText, NamesRoundTrip) {
  EXPECT_EQ(cell_name({2, 1}), "C2");
  EXPECT_EQ(cell_name({26, 9}), "AA10");
  for (int col = 0; col < 800; col += 13) EXPECT_EQ(parse_cell_name(cell_name({col, col})), (CellIndex{col, col}));
  EXPECT_EQ(parse_cell_name("d6"), (CellIndex{3, 5}));
  for (const char* bad : {"", "D", "6", "D0", "D6x", "D-1", "D99999999999"}) EXPECT_FALSE(parse_cell_name(bad)) << bad;
}

TEST(GridText, HasLettersAboveAndNumbersBeside) {
  EXPECT_EQ(lettered_grid(2, 2, [](CellIndex cell) { return cell.col == cell.row ? "2M" : "--"; }),
            "   A  B\n1 2M --\n2 -- 2M\n");
}

}  // namespace
}  // namespace mapsight
