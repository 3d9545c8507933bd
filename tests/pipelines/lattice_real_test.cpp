// The grid of auto.yaml on the real screenshots, as they are and as other devices would give them.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/types/cells.hpp>
#include <opencv2/imgproc.hpp>

#include "support/grid.hpp"
#include "support/perturb.hpp"
#include "support/score.hpp"

namespace mapsight::test {
namespace {

Result grid_of(const Image& image) { return auto_pipeline().run(grid_request(image.pixels)); }

/// An ordered dither to 4 bits a channel, coarser than any phone's.
Image dithered(const Image& image) {
  const cv::Mat1b bayer = (cv::Mat1b(4, 4) << 0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
  cv::Mat pattern = cv::repeat(bayer, image.pixels.rows / 4 + 1, image.pixels.cols / 4 + 1);
  cv::cvtColor(pattern(cv::Rect({}, image.pixels.size())), pattern, cv::COLOR_GRAY2BGR);
  return {(image.pixels + pattern) & cv::Scalar::all(0xF0)};
}

Named<Image> variants_of(const Image& image, unsigned seed) {
  Named<Image> variants{{"360p", with_height(image, 360)}, {"dithered", dithered(image)}};
  for (const Perturbation kind : all_perturbations) variants.emplace_back(to_string(kind), perturb(image, kind, seed));
  return variants;
}

TEST(LatticeReal, FindsEveryGridAndNearlyEveryOneWhenPerturbed) {
  SKIP_WITHOUT_DATA();
  Score plain;
  std::map<std::string, Score> perturbed;
  for (const Label& label : labels()) {
    const Image image = screenshot(label.file);
    plain += judge(label, grid_of(image));
    for (const auto& [name, variant] : variants_of(image, plain.frames)) {
      perturbed[name] += judge(rescaled(label, variant.pixels.size()), grid_of(variant));
    }
  }
  std::cout << "unchanged " << plain << '\n';
  EXPECT_EQ(plain.grid, 50);
  EXPECT_GE(plain.borders, 49);
  EXPECT_GE(plain.coverage(), 0.99);
  EXPECT_LE(plain.median_error(), 0.2);
  for (const auto& [name, score] : perturbed) {
    std::cout << name << ' ' << score << '\n';
    EXPECT_GE(score.grid, 49) << name;
    EXPECT_GE(score.borders, 48) << name;
    EXPECT_GE(score.coverage(), 0.98) << name;
    EXPECT_LE(score.median_error(), 0.25) << name;
  }
}

TEST(LatticeReal, RefusesWhatIsNoMap) {
  SKIP_WITHOUT_DATA();
  unsigned seed = 0;
  for (const std::string& file : not_maps()) {
    const Image image = screenshot(file);
    const Result result = grid_of(image);
    EXPECT_EQ(result.status, Status::no_result) << file;
    const bool over_map = file == "not-map-02.png" || file == "not-map-03.jpg";
    EXPECT_THAT(result.reason, testing::HasSubstr(over_map ? "dialog" : "no map in sight")) << file;
    for (const auto& [name, variant] : variants_of(image, ++seed)) {
      EXPECT_EQ(grid_of(variant).status, Status::no_result) << file << ", " << name;
    }
  }
}

TEST(LatticeReal, FindsTheGridAt4KAndBetweenBlackBars) {
  SKIP_WITHOUT_DATA();
  for (const std::string file : {"current-04.png", "current-25.png", "opsi-03.png"}) {
    const Image large = with_height(screenshot(file), 2160);
    const Score score = judge(rescaled(label_of(file), large.pixels.size()), grid_of(large));
    EXPECT_EQ(score.perfect, 1) << score;

    for (const cv::Point bars : {cv::Point(0, 120), cv::Point(200, 0)}) {  // 4:3 and 21:9
      Image boxed = with_height(large, 720);
      Label label = rescaled(label_of(file), boxed.pixels.size());
      cv::copyMakeBorder(boxed.pixels, boxed.pixels, bars.y, bars.y, bars.x, bars.x, cv::BORDER_CONSTANT);
      label.homography = cv::Matx33d(1, 0, bars.x, 0, 1, bars.y, 0, 0, 1) * label.homography;
      const Score boxed_score = judge(label, grid_of(boxed));
      EXPECT_EQ(boxed_score.perfect, 1) << boxed_score;
    }
  }
}

TEST(LatticeReal, FindsWithinMarginsWhatItFindsWithout) {
  SKIP_WITHOUT_DATA();
  const std::vector<std::pair<Sides<int>, cv::Scalar>> margins{{{200, 200, 0, 0}, cv::Scalar::all(16)},
                                                               {{0, 0, 780, 780}, cv::Scalar::all(0)},
                                                               {{90, 400, 250, 60}, {120, 80, 30}}};
  for (const Label& label : labels()) {
    if (!label.file.starts_with("current") && !label.file.starts_with("opsi")) continue;
    const Image bare = screenshot(label.file);
    const Cells expected = grid_of(bare).get<Cells>("cells");
    for (const auto& [by, colour] : margins) {
      SCOPED_TRACE(testing::Message() << label.file << " within " << colour);
      Image framed;
      cv::copyMakeBorder(bare.pixels, framed.pixels, by.top, by.bottom, by.left, by.right, cv::BORDER_CONSTANT, colour);
      const Cells cells = grid_of(framed).get<Cells>("cells");
      ASSERT_EQ(cells.all.size(), expected.all.size());
      EXPECT_LT(cv::norm(cells.all[0].centre - expected.all[0].centre - cv::Point2d(by.left, by.top)), 0.01);
      for (const auto side :
           {&Sides<Border>::left, &Sides<Border>::right, &Sides<Border>::top, &Sides<Border>::bottom}) {
        EXPECT_EQ((cells.lattice.borders.*side).line, (expected.lattice.borders.*side).line);
      }
    }
  }
}

TEST(LatticeReal, FollowsPansAndSearchesAfreshForOtherTiles) {
  SKIP_WITHOUT_DATA();
  Sequence sequence(auto_pipeline());
  const Named<bool> frames{{"current-20.png", false}, {"current-21.png", true}, {"current-22.png", true},
                           {"opsi-01.png", false},    {"opsi-02.png", true},    {"current-10.png", false}};
  for (const auto& [file, tracked] : frames) {
    const Result result = sequence.run(grid_request(screenshot(file).pixels));
    const Score score = judge(label_of(file), result);
    ASSERT_EQ(score.perfect, 1) << score;
    EXPECT_EQ(result.get<Cells>("cells").lattice.tracked, tracked) << file;
  }
}

TEST(LatticeReal, KnowsOperationSirenByItsHud) {
  SKIP_WITHOUT_DATA();
  for (const std::string file : {"opsi-01.png", "opsi-06.png", "current-08.png", "current-11.png", "old-ui-01.png"}) {
    const Regions hud = grid_of(screenshot(file)).get<Cells>("cells").hud;
    EXPECT_EQ(std::ranges::count(hud.all, "radar", &Region::name), file.starts_with("opsi") ? 1 : 0) << file;
  }
}

}  // namespace
}  // namespace mapsight::test
