// What holds for every shipped stage, whatever it does.

#include <gmock/gmock.h>

#include <future>
#include <mapsight/description.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

#include "support/extremes.hpp"
#include "support/host.hpp"
#include "support/paths.hpp"

namespace mapsight::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A pipeline with inputs that it reads well. Together, these use every stage.
struct Example {
  std::string pipeline;
  std::vector<std::string> samples;  ///< one for each input
  LoadOptions options;
};

/// Those of every file in tests/pipelines/examples. A pipeline is a shipped one's name, or a file of the source tree.
std::vector<Example> read_examples() {
  const std::filesystem::directory_iterator folder(source_path("tests/pipelines/examples"));
  std::vector<Example> all;
  for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
    for (const Json& entry : Json::parse(read_file(file))) {
      Example& example = all.emplace_back(Example{entry.at("pipeline"), entry.at("samples")});
      if (example.pipeline.ends_with(".yaml")) example.pipeline = source_path(example.pipeline).string();
      if (entry.contains("map")) example.options.map = entry["map"].get<std::string>();
      example.options.settings = entry.value("settings", std::vector<std::string>{});
    }
  }
  return all;
}

const std::vector<Example> examples = read_examples();

Request sample_request(const Example& example, const Pipeline& pipeline) {
  Request request{.files = true};
  for (std::size_t i = 0; i < example.samples.size(); ++i) {
    const PipelineInput& input = pipeline.inputs()[i];
    request.inputs.emplace_back(input.name, read_input(input, source_path("samples/" + example.samples[i])));
  }
  return request;
}

/// The request with a grey picture in place of each input that is one.
Request with_blank_pictures(Request request, const Example& example, cv::Size size) {
  const Image blank{cv::Mat(size, CV_8UC3, cv::Scalar::all(90))};
  for (std::size_t i = 0; i < request.inputs.size(); ++i) {
    Value& input = request.inputs[i].second;
    if (input.is<Image>()) {
      input = Value::of(blank);
    } else if (example.samples[i].ends_with(".png") || example.samples[i].ends_with(".map")) {
      input = decode_input({.type = "file"}, encode_picture(blank, "blank.png"), "blank.png");
    }
  }
  return request;
}

/// The stages whose kind no earlier example has.
std::vector<StageDescription> first_uses(std::size_t example, const Pipeline& pipeline) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < example; ++i) {
    const Pipeline earlier = Pipeline::load(examples[i].pipeline, examples[i].options);
    for (const StageDescription& stage : earlier.description().stages) seen.insert(stage.kind.name);
  }
  std::vector<StageDescription> stages;
  for (const StageDescription& stage : pipeline.description().stages) {
    if (seen.insert(stage.kind.name).second) stages.push_back(stage);
  }
  return stages;
}

/// Every number that a program would read is finite, and a view describes a grid that can be.
void expect_sound(const Result& result) {
  EXPECT_EQ(result.reason.empty(), result.status == Status::ok);
  EXPECT_THAT(to_json_line(result, "") + to_text(result), Not(HasSubstr("unexpectedly")));
  for (const auto& [name, value] : result.outputs) {
    Json json;
    to_json(json, value);
    for (const Json& leaf : json.flatten())
      EXPECT_TRUE(!leaf.is_number_float() || std::isfinite(leaf.get<double>())) << name;
    if (!value.is<View>()) continue;
    const View& view = value.as<View>();
    for (const ViewCell& cell : view.cells) {
      EXPECT_TRUE(cv::Rect(0, 0, view.columns, view.rows).contains(cv::Point(cell.col, cell.row)));
      EXPECT_EQ(view.find(cell.col, cell.row), &cell);
      EXPECT_EQ(cell.code.size(), 2U);
      EXPECT_TRUE(cell.confidence >= 0 && cell.confidence <= 1) << cell.confidence;
    }
  }
}

/// Refusing the setting, or an input under it, is fine. Throwing what a stage did not mean to throw is not.
/// Returns whether the first request gave a result.
bool expect_no_surprise(const Example& example, const std::string& setting, const std::vector<Request>& requests) {
  LoadOptions options = example.options;
  options.settings.push_back(setting);
  try {
    const Pipeline pipeline = Pipeline::load(example.pipeline, options);
    std::vector<Status> statuses;
    for (const Request& request : requests) {
      const Result result = pipeline.run(request);
      expect_sound(result);
      statuses.push_back(result.status);
    }
    return statuses.front() == Status::ok;
  } catch (const PipelineError& refusal) {
    EXPECT_THAT(refusal.what(), Not(HasSubstr("unexpectedly")));
    return false;
  }
}

using Shipped = testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(Each, Shipped, testing::Range<std::size_t>(0, examples.size()));

TEST_P(Shipped, StagesSurviveTheEndsOfEveryRange) {
  const Example& example = examples[GetParam()];
  const Pipeline pipeline = Pipeline::load(example.pipeline, example.options);
  const Request sample = sample_request(example, pipeline);
  ASSERT_EQ(pipeline.run(sample).reason, "");
  const std::vector requests{sample, with_blank_pictures(sample, example, {1, 1}),
                             with_blank_pictures(sample, example, {320, 180})};
  int tried = 0;
  int ran = 0;
  for (const StageDescription& stage : first_uses(GetParam(), pipeline)) {
    for (const ParameterDescription& parameter : stage.parameters) {
      const std::string key = stage.name + '.' + parameter.field.name;
      for (const Extreme& extreme : extremes_of(parameter.value, parameter.field.shape)) {
        SCOPED_TRACE(key + extreme.place);
        ++tried;
        ran += expect_no_surprise(example, key + '=' + to_yaml(extreme.value), requests) ? 1 : 0;
      }
    }
  }
  EXPECT_GE(4 * ran, tried) << "so many settings were refused that the stages hardly ran";
}

TEST_P(Shipped, PicturesOfAnyShapeEndInAResultOrAReason) {
  const Example& example = examples[GetParam()];
  const Pipeline pipeline = Pipeline::load(example.pipeline, example.options);
  const Request sample = sample_request(example, pipeline);
  for (const cv::Size size : {cv::Size(1, 1), {2, 2}, {1, 3000}, {3000, 1}, {17, 5000}, {5000, 17}, {1280, 720}}) {
    const Result result = pipeline.run(with_blank_pictures(sample, example, size));
    SCOPED_TRACE(size);
    expect_sound(result);
    if (pipeline.inputs().front().name == "screenshot") {
      EXPECT_EQ(result.status, Status::no_result) << size << result.reason;
    }
  }
}

TEST_P(Shipped, ThreadsGiveEqualResultsAndChangeNoInput) {
  const Example& example = examples[GetParam()];
  const Pipeline pipeline = Pipeline::load(example.pipeline, example.options);
  Request request = sample_request(example, pipeline);
  request.keep_all = true;
  const Image* input = backdrop_of(request.inputs);
  const cv::Mat before = input != nullptr ? input->pixels.clone() : cv::Mat();
  const auto every_value = [&] {
    std::string all;
    for (const StageRun& stage : pipeline.run(request).stages) {
      for (const auto& [port, value] : stage.outputs) {
        all += json_text(value);
        if (const auto picture = picture_of(value, input)) all += std::to_string(cv::norm(picture->pixels));
      }
    }
    return all;
  };
  auto other = std::async(std::launch::async, every_value);
  EXPECT_EQ(every_value(), other.get());
  if (input != nullptr) {
    EXPECT_EQ(cv::norm(before, input->pixels), 0);
  }
}

TEST(ShippedStages, AreAllInTheExamplesAndAllHaveHelpAndRanges) {
  std::set<std::string> used;
  for (const Example& example : examples) {
    const Pipeline pipeline = Pipeline::load(example.pipeline, example.options);
    for (const StageDescription& stage : pipeline.description().stages) used.insert(stage.kind.name);
  }
  for (const StageKind& kind : installed_plugins().stages) {
    EXPECT_TRUE(used.contains(kind.name)) << kind.name;
    const std::unique_ptr<Stage> stage = kind.create();
    for (const ParameterBase* parameter : stage->parameters()) {
      const Field& field = parameter->field();
      EXPECT_NE(field.help, "") << kind.name << ' ' << field.name;
      EXPECT_TRUE(field.shape.kind != Shape::Kind::number || (field.shape.min && field.shape.max))
          << kind.name << ' ' << field.name;
    }
  }
}

TEST(Host, GivesEqualResultsForAnyNumberOfJobs) {
  const Scratch scratch;
  const std::string sweep = source_path("samples/azurlane/sweep").string();
  const auto results = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"run", "azurlane/chapter-11", sweep, sweep, "--format", "json", "--out", "."});
    const HostRun run = run_host(arguments, scratch.path());
    EXPECT_EQ(run.status, 0) << run.errors;
    std::vector<Json> outputs;
    std::istringstream stream(run.out);
    for (std::string line; std::getline(stream, line);) outputs.push_back(Json::parse(line)["outputs"]);
    EXPECT_EQ(outputs.size(), 6U);
    return outputs;
  };
  EXPECT_EQ(results({"--jobs", "1"}), results({"--jobs", "4"}));
  EXPECT_EQ(results({"--jobs", "1", "--sequence"}), results({"--jobs", "4", "--sequence"}));
}

}  // namespace
}  // namespace mapsight::test
