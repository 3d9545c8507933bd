// With no detector of the user's, boards/any still tells a piece from an empty cell.

#include <gtest/gtest.h>

#include <mapsight/host.hpp>
#include <mapsight/typed_grid.hpp>
#include <mapsight/types/view.hpp>

#include "support/paths.hpp"

namespace mapsight::test {
namespace {

struct PieceTally {
  double pieces = 0;
  double read_as_empty = 0;
  double empties = 0;
  double read_as_unknown = 0;
};

PieceTally tally_pieces(const std::filesystem::path& folder, std::vector<std::string> settings = {}) {
  const Pipeline pipeline = Pipeline::load("boards/any", {.settings = std::move(settings)});
  PieceTally tally;
  for (const std::filesystem::path& picture : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path text = std::filesystem::path(picture).replace_extension(".txt");
    if (picture == text || !exists(text)) continue;
    const GridText labels = read_label_file(text);
    const Result result = pipeline.run(Value::of(read_picture(picture)));
    if (result.status != Status::ok) continue;
    const View& view = result.get<View>("view");
    if (misfit(labels, text, view.columns, view.rows)) continue;
    for (const ViewCell& cell : view.cells) {
      const std::string& label = labels.rows[cell.row][cell.col];
      if (label == any_code) continue;
      ++(label == "--" ? tally.empties : tally.pieces);
      tally.read_as_empty += static_cast<int>(label != "--" && cell.code != "??");
      tally.read_as_unknown += static_cast<int>(label == "--" && cell.code != "--");
    }
  }
  std::cout << folder.filename().string() << ": " << tally.read_as_empty << " of " << tally.pieces
            << " pieces read as empty, " << tally.read_as_unknown << " of " << tally.empties << " empty cells as ??\n";
  return tally;
}

TEST(UnnamedPieces, AreExactlyThoseOfTheSampleGame) {
  const PieceTally tally = tally_pieces(source_path("samples/training/shots"));
  EXPECT_EQ(tally.pieces + tally.empties, 140);
  EXPECT_EQ(tally.read_as_empty + tally.read_as_unknown, 0);
}

TEST(UnnamedPieces, AreFoundOnRealBoards) {
  SKIP_WITHOUT_DATA();
  for (const std::string game : {"chess", "sudoku", "inertia", "go-photos"}) {
    const bool go = game == "go-photos";  // some of its labels are turned by half a turn
    const PieceTally tally = tally_pieces(data_path("boards/" + game), {go ? "points=true" : "points=false"});
    EXPECT_LT(tally.read_as_empty / tally.pieces, 0.02) << game;
    EXPECT_LT(tally.read_as_unknown / tally.empties, go ? 0.07 : 0.03) << game;
  }
}

}  // namespace
}  // namespace mapsight::test
