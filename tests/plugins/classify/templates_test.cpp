#include "templates.hpp"

#include <gmock/gmock.h>

#include <mapsight/harness.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/types/evidence.hpp>

#include "scene.hpp"
#include "support/paths.hpp"
#include "template_folder.hpp"

namespace mapsight::classify {
namespace {

class TemplateStage : public testing::Test {
 protected:
  /// Four cells: sprite 1, sprite 2, sprite 1 facing the other way, and open sea.
  static Cells sprite_board(int tile) {
    Cells cells = open_sea(4, 1, tile);
    for (int col = 0; col < 3; ++col) {
      cv::Mat sprite = cells.image.pixels(cv::Rect{col * tile + tile / 4, tile / 16, tile / 2, tile / 2});
      cv::resize(clutter({48, 48}, col == 1 ? 2 : 1), sprite, sprite.size());
      if (col == 2) cv::flip(sprite, sprite, 1);
    }
    return cells;
  }

  void learn(const std::string& name, int col) {
    const std::filesystem::path file = next_template_path(folder.path(), name);
    std::filesystem::create_directories(file.parent_path());
    const Cells cells = sprite_board(128);
    write_picture(file, {.pixels = cut_template(cells, *cells.find(col, 0), {.x = {-0.5, 0.5}, .y = {-0.85, 0.1}})});
  }

  /// What is seen on the same board at another resolution, as "column name code".
  std::vector<std::string> seen() {
    const Result result = stage.run();
    std::vector<std::string> all;
    for (const Sighting& one : result.get<Evidence>("evidence").sightings)
      all.push_back(std::to_string(one.col) + ' ' + one.cue + ' ' + one.code);
    return all;
  }

  void expect_refusal(const std::string& words) {
    EXPECT_THAT([&] { return stage.run(); }, testing::ThrowsMessage<PipelineError>(testing::HasSubstr(words)));
  }

  test::Scratch folder;
  Harness stage = Harness("classify.templates")
                      .set("folder", folder.path().string())
                      .set("code", "SI")
                      .input("cells", sprite_board(192));
};

TEST_F(TemplateStage, TheBestPictureNamesTheCellAndGivesItsCode) {
  learn("dace", 0);
  learn("fort", 1);
  folder.write("notes.txt", "not a picture");
  folder.write("._dace.png", "left by a file manager");
  stage.set("codes", "{fort: FT}");
  EXPECT_THAT(seen(), testing::ElementsAre("0 dace SI", "1 fort FT"));
  stage.set("mirror", "true");
  EXPECT_THAT(seen(), testing::ElementsAre("0 dace SI", "1 fort FT", "2 dace SI"));
}

TEST_F(TemplateStage, LearningANameAgainAddsAFrame) {
  learn("dace", 0);
  learn("dace", 1);
  EXPECT_THAT(seen(), testing::ElementsAre("0 dace SI", "1 dace SI"));
}

TEST_F(TemplateStage, APictureOfAnotherSizeIsFoundAtItsScale) {
  cv::Mat small;
  cv::resize(clutter({48, 48}, 2), small, {40, 40});
  write_picture(folder.path() / "fort.png", {.pixels = small});
  EXPECT_THAT(seen(), testing::IsEmpty());
  stage.set("scales", "[1, 1.5]");
  EXPECT_THAT(seen(), testing::ElementsAre("1 fort SI"));
}

TEST_F(TemplateStage, ASmallGreyPictureMatchesAtFullResolution) {
  const Cells cells = sprite_board(120);
  cv::Mat grey;
  cv::cvtColor(cut_template(cells, *cells.find(1, 0), {.x = {-0.3, 0.3}, .y = {-0.7, -0.1}}), grey, cv::COLOR_BGR2GRAY);
  write_picture(folder.path() / "eye.png", {.pixels = grey});
  learn("dace", 0);
  stage.set("grey", "true").set("resolution", "60").set("only", "[eye]");
  EXPECT_THAT(seen(), testing::ElementsAre("1 eye SI"));
}

TEST_F(TemplateStage, SaysWhyAFolderCannotBeUsed) {
  EXPECT_THAT(seen(), testing::IsEmpty());
  learn("dace", 0);
  stage.set("codes", "{dase: SI}");
  expect_refusal("did you mean \"dace\"");
  stage.set("codes", "{}").set("scales", "[4]");
  expect_refusal("larger than the box");
  stage.set("scales", "[1]");
  write_picture(folder.path() / "flat.png", {.pixels = cv::Mat3b(20, 20, cv::Vec3b{9, 9, 9})});
  expect_refusal("flat.png is nearly one colour");
  folder.write("broken.png", "no picture");
  expect_refusal("broken.png");
  stage.set("folder", (folder.path() / "absent").string());
  expect_refusal("cannot read the template folder");
}

TEST_F(TemplateStage, ANameCannotLeaveTheFolder) {
  for (const std::string name : {"", "..", "a/b", ".hidden"})
    EXPECT_THROW(next_template_path(folder.path(), name), Error) << name;
}

}  // namespace
}  // namespace mapsight::classify
