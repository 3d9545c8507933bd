#include "model_file.hpp"

#include <gmock/gmock.h>

#include <mapsight/files.hpp>
#include <regex>

#include "support/paths.hpp"

namespace mapsight::trained {
namespace {

std::string small_model() { return read_file(test::source_path("tests/fuzz/corpus/model/small.model")); }

std::string fault_of(const std::string& text) {
  try {
    parse_model(text, "m");
    return "";
  } catch (const PipelineError& fault) {
    return fault.what();
  }
}

TEST(ModelFile, NamesEachKindOfDamage) {
  ASSERT_EQ(fault_of(small_model()), "");
  const std::vector<std::array<std::string, 3>> damages{
      {"format: 1", "format: 3", "needs a newer mapsight"},
      {"format: 1", "format: 2", "picture_radius"},
      {"whole:", "stages:", "is not a model"},
      {"side: 8", "side: 12", "a matrix of 2x103 has 192 digits"},
      {"side: 8", "side: 10", "no multiple of 4"},
      {"digits: x?..", "digits: zz", "not hexadecimal"},
      {"1R, 2R", "1R, 1R", "repeats"},
      {"1R, 2R", "1R, 2RR", "\"2RR\" cannot be a label"},
      {"prototype_labels: .0", "prototype_labels: [9", "none of these"},
      {"output_bias: .", "output_bias: [0, ", "one more output"},
      {"temperature: 1", "temperature: 0", "temperature"},
      {"radius: 2", "radius: .nan", "radius"}};
  for (const auto& [old, changed, message] : damages) {
    const std::string text =
        std::regex_replace(small_model(), std::regex(old), changed, std::regex_constants::format_first_only);
    EXPECT_THAT(fault_of(text), testing::AllOf(testing::StartsWith("m:"), testing::HasSubstr(message))) << changed;
  }
}

TEST(ModelFile, IsRefusedWhereverItIsCutShort) {
  const std::string text = small_model();
  for (std::size_t size = 0; size + 2 < text.size(); size += 7) EXPECT_NE(fault_of(text.substr(0, size)), "") << size;
}

TEST(ModelFile, ReadsTheSameWithWindowsLineEndsAndAByteOrderMark) {
  const std::string saved = "\xEF\xBB\xBF" + std::regex_replace(small_model(), std::regex("\n"), "\r\n");
  const Classifier read = parse_model(saved, "m").whole;
  const Classifier clean = parse_model(small_model(), "m").whole;
  EXPECT_EQ(read.labels, clean.labels);
  EXPECT_EQ(read.network.hidden.weights, clean.network.hidden.weights);
  EXPECT_EQ(read.prototypes.points, clean.prototypes.points);
}

TEST(ModelFile, OfFormat1FadesFromItsRadiusToThreeTimesThat) {
  const Calibration calibration = parse_model(small_model(), "m").whole.calibration;  // 2 spreads of 5
  const Eigen::Vector3f logits(30, 0, 0);
  for (const auto& [distance, probability] : {std::pair{10.F, 1.0}, {20.F, 0.5}, {30.F, 0.0}})
    EXPECT_NEAR(calibration.probabilities({logits, distance})[0], probability, 1e-4);
}

TEST(ModelFile, OfFormat1GetsTheSpreadThatItsTrainingFailedToMeasure) {
  const std::string text = read_file(test::source_path("tests/tools/stored/574fe65/reader/cells.model"));
  const std::string unmeasured = std::regex_replace(text, std::regex("spread: 7.8705"), "spread: 1");
  ASSERT_NE(unmeasured, text);
  EXPECT_NEAR(parse_model(unmeasured, "m").whole.calibration.radius, parse_model(text, "m").whole.calibration.radius,
              1);
}

}  // namespace
}  // namespace mapsight::trained
