// The reading of cells by auto.yaml, on boards in the project's own art, and the ways in which users add to it.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>

#include "support/painter.hpp"

namespace mapsight::test {
namespace {

View view_by(const Pipeline& pipeline, const Image& image) { return pipeline.run(Value::of(image)).get<View>("view"); }

/// Wrecks and land are not objects, and are reported only where they are plain.
std::string object_of(const std::string& code) { return code == "++" || code == "==" ? "--" : code; }

TEST(RenderedCells, RandomBoardsAreRead) {
  const Pipeline pipeline = Pipeline::load("azurlane/auto");
  int objects = 0;
  std::vector<std::string> faults;
  for (int seed = 1; seed <= 60; ++seed) {
    const render::Scene scene = render::random_scene(painter().art(), seed);
    const View view = view_by(pipeline, {.pixels = painter().draw(scene)});
    const View truth = painter().truth(scene).view;
    for (const ViewCell& wanted : truth.cells) {
      if (wanted.confidence < 1 || wanted.hidden) continue;
      const cv::Point2d place = project(view.lattice.homography.inv(), (wanted.corners[0] + wanted.corners[2]) / 2);
      const ViewCell* read = view.find(cvFloor(place.x), cvFloor(place.y));
      const std::string code = read != nullptr ? read->code : "..";
      objects += object_of(wanted.code) != "--" ? 1 : 0;
      if (object_of(code) == object_of(wanted.code) && (code != "++" || wanted.code == "++")) continue;
      std::string& fault = faults.emplace_back("seed " + std::to_string(seed) + ", " + cell_name({wanted.col, wanted.row}));
      fault += " is " + wanted.code + ", read " + code;
      for (const Sighting& one : read != nullptr ? read->evidence : std::vector<Sighting>{}) fault += ' ' + one.cue + ':' + std::to_string(cvRound(100 * one.score));
    }
  }
  std::cout << faults.size() << " faults, " << objects << " objects\n";
  for (const std::string& fault : faults) std::cout << fault << '\n';
  ASSERT_GT(objects, 200);
  EXPECT_LE(faults.size(), 0.03 * objects);
}

}  // namespace
}  // namespace mapsight::test
