#include <gmock/gmock.h>

#include "augment.hpp"
#include "calibrate.hpp"
#include "crop.hpp"
#include "features.hpp"
#include "mislabelled.hpp"
#include "model_file.hpp"
#include "summary.hpp"
#include "toy_game.hpp"

namespace mapsight::trained {
namespace {

using testing::HasSubstr;

const FitOptions quick{.window = {.side = 16}, .folds = 3};

Dataset shapes() { return toy_dataset(std::vector(6, std::vector<std::string>{"xR", "xR", "xB", "xC"})); }

TEST(Train, ReadsNewPicturesAndSaysNothingOfAStrangeThing) {
  const Model model = train(shapes().examples, quick).model;
  cv::RNG random(1);
  for (const std::string code : {"--", "xR", "xB", "xC"}) {
    const Guess best = read_cell(model, toy_cell(code, 50, random)).at(0);
    EXPECT_EQ(best.code, code);
    EXPECT_GT(best.probability, 0.8) << code;
  }
  Spot strange = toy_cell("--", 50, random);
  cv::putText(strange.picture, "&", {17, 47}, cv::FONT_HERSHEY_SIMPLEX, 1.3, {255, 0, 255}, 5);
  for (const Guess& guess : read_cell(model, strange)) EXPECT_LT(guess.probability, 0.25) << guess.code;
}

TEST(Train, IsSeededAndItsFileKeepsTheModel) {
  const Dataset dataset = shapes();
  const Model model = train(dataset.examples, quick).model;
  const std::string text = model_text(model);
  EXPECT_EQ(model_text(train(dataset.examples, quick).model), text);
  const Model loaded = parse_model(text, "toy.model");
  for (const Example& example : dataset.examples)
    EXPECT_LT((loaded.whole.probabilities(example.spot) - model.whole.probabilities(example.spot)).norm(), 1e-3);
}

TEST(Train, DoubtsAWrongLabelAndNamesACodeThatItCouldNotTest) {
  Dataset dataset = shapes();
  dataset.examples[11].label = "--";
  dataset.examples[20].label = "xr";
  const std::string summary = summary_text(dataset, train(dataset.examples, quick));
  EXPECT_THAT(summary, HasSubstr("1.png: B1 is labelled -- and looks like xR"));
  EXPECT_THAT(summary, HasSubstr("4 of 6 pictures with every cell right"));
  EXPECT_THAT(summary, HasSubstr("typed rightly?): xr\n"));
}

TEST(Mislabelled, ASlipIsOutvotedButALabelThatLooksLikeAnotherIsNot) {
  cv::RNG random(1);
  Samples samples{Eigen::MatrixXf(feature_count(16), 84)};
  for (int i = 0; i < 84; ++i) {
    samples.features.col(i) = features_of(toy_cell(i < 40 ? "xR" : "--", 0, random), quick.window);
    samples.classes.push_back(i < 40 ? 0 : 1);
  }
  samples.classes[50] = 0;  // an empty cell that is labelled as a ring
  samples.classes[60] = 2;  // the only cell with its label
  EXPECT_THAT(find_mislabelled(samples, std::array{3, 50, 60, 70}, 16), testing::ElementsAre(50));
}

TEST(Train, FindsTheMarkThatDecidesACharacterAndSoReadsACodeThatItNeverSaw) {
  const Dataset dataset = toy_dataset({{"1R", "2R", "1C"}, {"2B", "2R", "1C"}, {"1R", "2B", "1C"}});
  const Model model = parse_model(model_text(train(dataset.examples, quick).model), "toy.model");
  ASSERT_FALSE(model.marks.empty());
  const Box& box = model.marks[0].classifier.window.box;
  EXPECT_TRUE(
      cv::Rect2d(cv::Point2d(box.x[0], box.y[0]), cv::Point2d(box.x[1], box.y[1])).contains(cv::Point2d(-0.67, -0.67)));
  cv::RNG random(1);
  for (const std::string code : {"1R", "2R", "2C", "1B"})
    EXPECT_EQ(read_cell(model, toy_cell(code, 50, random)).at(0).code, code);
}

/// A cell in the middle of a picture, and one whose window reaches past the corner.
TEST(Crop, KeepsWhatTrainingSeesAndNoMore) {
  cv::Mat3b coarse(40, 40);
  cv::RNG(1).fill(coarse, cv::RNG::UNIFORM, 0, 256);
  cv::Mat3b picture;
  cv::resize(coarse, picture, {1200, 1200});
  const auto difference = [&](const cv::Point2d& centre, std::size_t bytes, std::size_t most_bytes) {
    const Spot whole{picture, centre, 80};
    std::vector<Example> examples{{whole}};
    crop_examples(examples, {}, bytes);
    const Spot& cropped = examples[0].spot;
    EXPECT_FALSE(cropped.picture.isSubmatrix());
    EXPECT_LE(3 * cropped.picture.total(), most_bytes);
    double worst = 0;
    cv::RNG one(1);
    cv::RNG same(1);
    for (int turn = 0; turn < 100; ++turn) {
      const cv::Mat3b patch = varied_patch(whole, whole, {}, true, one);
      worst = std::max(worst, cv::norm(patch, varied_patch(cropped, cropped, {}, true, same), cv::NORM_L1));
    }
    return worst / (3 * 32 * 32);
  };
  for (const cv::Point2d centre : {cv::Point2d(600.3, 500.6), cv::Point2d(40, 1170)}) {
    EXPECT_LT(difference(centre, 1'000'000, 270'000), 0.1);
    EXPECT_LT(difference(centre, 40'000, 41'000), 4);
  }
}

TEST(Calibrate, MakesConfidenceMatchTheShareThatIsRight) {
  std::vector<Trial> trials;
  trials.reserve(1000);
  for (int i = 0; i < 1000; ++i) trials.push_back({{Eigen::Vector3f(5, 0, -20), 1}, i % 10 == 0 ? 1 : 0});
  const Calibration calibration = calibrate(trials);
  EXPECT_NEAR(calibration.probabilities(trials[0].response)[0], 0.9, 0.02);
  EXPECT_EQ(calibration.probabilities({trials[0].response.logits, 2})[0], 0);
}

}  // namespace
}  // namespace mapsight::trained
