#include "scene_file.hpp"

#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "support/painter.hpp"

namespace mapsight::render {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Scene scene_of(const std::string& text) { return read_scene(parse_yaml(text, "s.yaml"), test::painter().art()); }

auto refused(const std::string& place, const std::string& cause) {
  return testing::ThrowsMessage<PipelineError>(AllOf(HasSubstr(place), HasSubstr(cause)));
}

/// Lines 1 to 5 of a good file.
constexpr std::string_view small_board = "format: 1\ncamera: {centre: [1, 1]}\nlayout: |\n  me ++\n  SP --\n";

TEST(SceneFile, LaysTheStateOverTheLand) {
  const Scene scene = scene_of(std::string(small_board) + "state: |\n  2M --\n  -- FL\nmarks: {range: [b2, B2]}");
  EXPECT_EQ(scene.codes, (std::vector<std::vector<std::string>>{{"2M", "++"}, {"--", "FL"}}));
  ASSERT_EQ(scene.marks.size(), 1);
  EXPECT_EQ(scene.marks[0].cell, (CellIndex{1, 1}));
}

TEST(SceneFile, ReadsWhatNotepadSaves) {
  const char* saved =
      "\xEF\xBB\xBF"
      "format: 1\r\ncamera: {centre: [1, 1]}\r\nlayout: |\r\n  me ++  \r\n\r\n  SP\t--\r\n\r\n";
  EXPECT_EQ(scene_of(saved).codes, scene_of(std::string(small_board)).codes);
}

TEST(SceneFile, SaysWhereAndWhatIsWrong) {
  const auto with = [](const std::string& more) { return [=] { scene_of(std::string(small_board) + more); }; };
  EXPECT_THAT(with("  --\n"), refused("s.yaml:6:3", "has 1 cell in row 3, where other rows have 2"));
  EXPECT_THAT(with("  -- +\n"), refused("s.yaml:6:6", "neither land nor open"));
  EXPECT_THAT(with("state: |\n  -- --\n  -- 4M\n"), refused("s.yaml:8:6", "no code \"4M\""));
  EXPECT_THAT(with("state: -- --\n"), refused("s.yaml:6", "the state is 2x1, but the layout is 2x2"));
  EXPECT_THAT(with("state: ' '\n"), refused("s.yaml:6", "the state has no rows"));
  EXPECT_THAT(with("theme: nigth\n"), refused("s.yaml:6:8", "\"night\""));
  EXPECT_THAT(with("marks: {rang: [A1]}\n"), refused("s.yaml:6", "\"range\""));
  EXPECT_THAT(with("marks: {range: [C1]}\n"), refused("s.yaml:6:17", "no cell from A1 to B2"));
  EXPECT_THAT(with("size: [0, 720]\n"), refused("s.yaml:6:8", "5120"));
}

TEST(SceneFile, EveryExtremeCameraAndSizeDraws) {
  std::string board = "layout: |\n";
  for (int row = 0; row < 4; ++row) board += "  ++ -- -- ++\n";
  board +=
      "state: |\n  FL 3M -- MY\n  -- -- BO --\n  SI -- -- --\n  -- FL ss FL\nformat: 1\nclutter: 1\nseed: 1000000000\n";
  for (const char* size : {"[1, 1]", "[5120, 1]", "[1, 5120]", "[320, 180]"}) {
    for (const char* centre : {"[-256, -256]", "[512, 512]", "[2, 2]", "[0, -1.85]", "[0, 0.11]"}) {
      for (const char* lens :
           {"pitch: [20, 20], vanishing_y: -720, vanishing_x: -640", "pitch: [300, 300], vanishing_y: -720",
            "pitch: [300, 20], vanishing_y: null", "pitch: [20, 300], vanishing_y: -100000, vanishing_x: 640"}) {
        const Scene scene = scene_of(board + "size: " + size + "\ncamera: {centre: " + centre + ", " + lens + "}");
        EXPECT_EQ(test::painter().draw(scene).size(), scene.picture());
        EXPECT_TRUE(cv::checkRange(test::painter().truth(scene).view.lattice.homography));
      }
    }
  }
}

}  // namespace
}  // namespace mapsight::render
