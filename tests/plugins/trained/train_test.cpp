#include <gmock/gmock.h>

#include "calibrate.hpp"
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
  for (const Guess& guess : read_cell(model, strange)) EXPECT_LT(guess.probability, least_guess) << guess.code;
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
  dataset.examples[22].label = "xb";
  const std::string summary = summary_text(dataset, train(dataset.examples, quick));
  EXPECT_THAT(summary, HasSubstr("1.png: B1 is labelled -- and looks like xR"));
  EXPECT_THAT(summary, HasSubstr("4 of 6 pictures with every cell right"));
  EXPECT_THAT(summary, HasSubstr("typed rightly?): xb\n"));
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

TEST(Calibrate, MakesConfidenceMatchTheShareThatIsRight) {
  std::vector<Trial> trials;
  trials.reserve(1000);
  for (int i = 0; i < 1000; ++i) trials.push_back({{Eigen::Vector3f(5, 0, -20), 1}, i % 10 == 0 ? 1 : 0});
  const Calibration calibration = calibrate(trials);
  EXPECT_NEAR(calibration.probabilities(trials[0].response)[0], 0.9, 0.02);
  EXPECT_EQ(calibration.probabilities({trials[0].response.logits, 4})[0], 0);
}

}  // namespace
}  // namespace mapsight::trained
