#include <future>
#include <mapsight/files.hpp>
#include <mapsight/harness.hpp>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

using Running = Pipelines;

constexpr const char* running_total = R"(stages:
  seed: {use: probe.constant}
  total: {use: probe.sum, in: {carry: last}}
  last: {use: probe.misbehave, in: {number: total}}
names: {add: seed.value, way: last.way}
outputs: {total: total, x: last}
)";

Request passing(const std::string& name, const std::string& yaml) { return {.values = {{name, parse_yaml(yaml, "")}}}; }

TEST_F(Running, OnlyWhatIsAskedFor) {
  const Pipeline pipeline = load(running_total);
  const Result result = pipeline.run({.outputs = {"seed"}});
  ASSERT_EQ(result.stages.size(), 1U);
  EXPECT_EQ(result.get<Number>("seed").value, 1);
}

TEST_F(Running, AValueIsFreedAfterItsLastUse) {
  // Each stage passes the token on, so it has one holder only if every earlier value is gone.
  const Pipeline pipeline = load(
      "stages: {a: {use: probe.constant}, b: {use: probe.holders, in: {number: a}}, c: {use: probe.holders, in: "
      "{number: b}}}\noutputs: {x: c}");
  EXPECT_EQ(pipeline.run(Request{}).get<Number>("x").value, 1);
  EXPECT_EQ(pipeline.run({.keep_all = true}).get<Number>("x").value, 2);
}

TEST_F(Running, ALaterStageFeedsAnEarlierOneOnTheNextFrame) {
  const Pipeline pipeline = load(running_total);
  Sequence sequence(pipeline);
  EXPECT_EQ(sequence.run(Request{}).get<Number>("x").value, 1);
  EXPECT_EQ(sequence.run(passing("add", "10")).get<Number>("x").value, 11);
  EXPECT_EQ(sequence.run(passing("way", "no_result")).status, Status::no_result);
  EXPECT_EQ(sequence.run(Request{}).get<Number>("x").value, 12);
  EXPECT_EQ(pipeline.run(Request{}).get<Number>("x").value, 1);
  sequence.reset();
  EXPECT_EQ(sequence.run(Request{}).get<Number>("x").value, 1);
}

TEST_F(Running, ASequenceCarriesOnFromAFile) {
  const Pipeline pipeline = load(running_total);
  const auto file = scratch.path() / "kept.json";
  Sequence first(pipeline);
  EXPECT_FALSE(first.save("x", file));
  first.run(passing("add", "5"));
  EXPECT_TRUE(first.save("x", file));
  Sequence second(pipeline);
  second.restore("x", file);
  EXPECT_EQ(second.run(Request{}).get<Number>("x").value, 6);
  EXPECT_THAT(message_of([&] { second.restore("seed", file); }), HasSubstr("does not last from frame to frame"));
}

TEST_F(Running, ValuesForAFrameAreChecked) {
  const Pipeline pipeline =
      load("stages: {a: {use: probe.constant}, b: {use: probe.scale, in: {number: a}}}\noutputs: {x: b}");
  EXPECT_THAT(message_of([&] { std::ignore = pipeline.run(passing("a.value", "500")); }),
              HasSubstr("is 500; it must be"));
  EXPECT_THAT(message_of([&] { std::ignore = pipeline.run(passing("b.factor", "3")); }),
              HasSubstr("cannot change with each frame"));
}

TEST_F(Running, AFailingStageIsNamedAndEarlierOutputsAreKept) {
  const Pipeline pipeline = load(running_total);
  for (const auto& [way, reason] :
       {std::pair{"error", "too far"}, {"strange", "no exception"}, {"silent", "did not set its output"}}) {
    const Result result = pipeline.run(passing("way", way));
    EXPECT_EQ(result.status, Status::error);
    EXPECT_THAT(result.reason, AllOf(HasSubstr("stage \"last\" (probe.misbehave)"), HasSubstr(reason)));
    EXPECT_EQ(result.get<Number>("total").value, 1);
  }
}

TEST_F(Running, InputsAreChecked) {
  const Pipeline pipeline =
      load("inputs: {shot: image}\nstages: {m: {use: probe.brightness, in: {image: shot}}}\noutputs: {x: m.mean}");
  EXPECT_THAT(message_of([&] { std::ignore = pipeline.run(Request{}); }), HasSubstr("needs its input \"shot\""));
  EXPECT_THAT(message_of([&] { std::ignore = pipeline.run(Value::of(Number{})); }), HasSubstr("must be of type image"));
}

TEST_F(Running, WithNoInputAnOptionalPortThatNeedsOneIsEmpty) {
  EXPECT_EQ(x(R"(inputs: {shot: image}
stages:
  a: {use: probe.constant}
  m: {use: probe.brightness, in: {image: shot}}
  h: {use: probe.holders, in: {number: a, after: m}}
outputs: {x: h})"),
            1);
}

TEST_F(Running, ThreadsShareOnePipeline) {
  const Pipeline pipeline = load(running_total);
  const auto count_by = [&](int step) {
    Sequence own(pipeline);
    double total = 0;
    for (int i = 0; i < 200; ++i) total = own.run(passing("add", std::to_string(step))).get<Number>("x").value;
    return total;
  };
  auto other = std::async(std::launch::async, count_by, 3);
  EXPECT_EQ(count_by(2), 400);
  EXPECT_EQ(other.get(), 600);
}

TEST_F(Running, ThreadsLoadTheSameFiles) {
  const auto base = write("base.yaml", running_total);
  const auto load_with = [&](const std::filesystem::path& file) {
    double total = 0;
    for (int i = 0; i < 20; ++i)
      total += Pipeline::load(file, {.plugin_path = {plugin_folder()}}).run(Request{}).get<Number>("x").value;
    return total;
  };
  const auto child = write("child.yaml", "extends: base.yaml\nstages: {seed: {with: {value: 3}}}\n");
  auto other = std::async(std::launch::async, load_with, child);
  EXPECT_EQ(load_with(base), 20);
  EXPECT_EQ(other.get(), 60);
}

TEST_F(Running, TheJsonLineHasTheFixedFieldsWhateverTheName) {
  const Json line = Json::parse(to_json_line(load(running_total).run(passing("way", "no_result")), "a\"\xFF.png", 2));
  EXPECT_EQ(line["format"], 1);
  EXPECT_EQ(line["input"], "a\"\xEF\xBF\xBD.png");
  EXPECT_EQ(line["status"], "no_result");
  EXPECT_EQ(line["reason"], "nothing <b>here</b>");
  EXPECT_EQ(line["outputs"], Json({{"total", 1}}));
  EXPECT_EQ(line["timing_ms"]["read"], 2);
  EXPECT_EQ(line["timing_ms"]["stages"].size(), 3U);
}

TEST(HarnessAlone, FeedsEveryKindOfPort) {
  Harness harness("probe.sum", {plugin_folder()});
  harness.input("terms", Number{1}).input("terms", Number{2}).input("carry", Number{10});
  EXPECT_EQ(harness.run().get<Number>("sum").value, 13);
  EXPECT_THAT(message_of([&] { std::ignore = harness.set("gain", "1").run(); }), HasSubstr("no parameter \"gain\""));
}

TEST(HarnessAlone, KeepsTheWarningsOfPreparing) {
  const Result result = Harness("probe.scale", {plugin_folder()}).set("factor", "0").input("number", Number{1}).run();
  EXPECT_THAT(result.warnings, testing::ElementsAre(HasSubstr("this gives nothing")));
}

}  // namespace
}  // namespace mapsight::test
