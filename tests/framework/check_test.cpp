#include "fixture.hpp"

namespace mapsight::test {
namespace {

using Check = Pipelines;

TEST_F(Check, ReportsEveryFaultWithItsPlaceAndASuggestion) {
  const std::string message = faults(R"(inputs: {shot: image}
stages:
  a: {use: probe.constant, with: {valeu: 1}}
  b: {use: probe.scale, in: {number: shot}, with: {factor: 21}}
  c: {use: probe.scale, with: {factor: two}}
  d: {use: probe.scale, in: {numbre: a, number: nowhere}}
  e: {use: probe.misbehave, in: {number: a.numer}, with: {way: eror}}
output: {x: a}
)");
  for (
      const char* expected : {
          R"(main.yaml:4:35: stage "a" has no parameter "valeu"; did you mean "value"?)",
          R"(main.yaml:5:38: input "number" of stage "b" takes the type number, but "shot" gives image; choose from a.number)",
          R"(main.yaml:5:60: "factor" of stage "b" is 21; it must be a whole number from 0 to 20)",
          R"(main.yaml:6:3: input "number" of stage "c" is not wired)",
          R"(main.yaml:6:40: "factor" of stage "c" is "two"; it must be a whole number)",
          R"(main.yaml:7:30: stage "d" has no input "numbre"; did you mean "number"?)",
          R"(main.yaml:7:49: there is no stage or input "nowhere")",
          R"(main.yaml:8:42: stage "a" has no output "numer"; did you mean "number"?)",
          R"(main.yaml:8:64: "way" of stage "e" is "eror"; did you mean "error"?)",
          R"(main.yaml:9:1: the pipeline has no key "output"; did you mean "outputs"?)",
      }) {
    EXPECT_THAT(message, HasSubstr(expected));
  }
  EXPECT_EQ(std::ranges::count(message, '\n'), 9);
}

TEST_F(Check, StopsAfterFiftyFaults) {
  std::string yaml = "stages:\n";
  for (int i = 0; i < 900; ++i) yaml += "  s" + std::to_string(i) + ": {}\n";
  const std::string message = faults(yaml);
  EXPECT_EQ(std::ranges::count(message, '\n'), 50);
  EXPECT_THAT(message, HasSubstr("checking stopped after 50 faults"));
}

TEST_F(Check, NamesTheStagesOfACycle) {
  EXPECT_THAT(faults("stages: {a: {use: probe.scale, in: {number: b}}, b: {use: probe.scale, in: {number: a}}}"),
              HasSubstr("form a cycle: a needs b needs a"));
}

TEST_F(Check, LooksInsideRecords) {
  EXPECT_THAT(faults("stages: {l: {use: probe.labels, with: {labels: {a: {sise: 2}, b: {text: b, size: 1.5}}}}}"),
              AllOf(HasSubstr("has no key \"sise\"; did you mean \"size\"?"), HasSubstr("needs \"text\""),
                    HasSubstr("\"size\" of \"b\" of \"labels\" of stage \"l\" is 1.5")));
}

TEST_F(Check, CoversMapsShortNamesAndSettings) {
  const std::string stages = "stages: {seed: {use: probe.constant}}\n";
  EXPECT_THAT(faults(stages + "maps: {a: {sede: {}}, b: {seed: {value: 500}}}"),
              AllOf(HasSubstr("no stage \"sede\""), HasSubstr("is 500")));
  EXPECT_THAT(faults(stages + "maps: {7-2: {}}", {.map = "7_2"}), HasSubstr("no map \"7_2\"; did you mean \"7-2\"?"));
  EXPECT_THAT(faults("stages: {all: {use: probe.labels, with: {file: gone}}}\n", {.map = "7-2"}),
              AllOf(HasSubstr("no map"), testing::Not(HasSubstr("gone"))));
  EXPECT_THAT(faults(stages + "names: {v: seed.valu}"), HasSubstr("no parameter \"valu\""));
  EXPECT_THAT(
      faults(stages + "names: {start: seed.value}", {.settings = {"strat=1", "value", "sed.value=1", "start=[1"}}),
      AllOf(HasSubstr("did you mean \"start\"?"), HasSubstr("must be NAME=VALUE"), HasSubstr("no stage \"sed\""),
            HasSubstr("not valid YAML")));
}

TEST_F(Check, PreparesEachMapsStages) {
  const std::string yaml =
      "stages: {a: {use: probe.constant}, b: {use: probe.scale, in: {number: a}}}\nmaps: {m: {b: {factor: ";
  const LoadOptions options{.plugin_path = {plugin_folder()}};
  EXPECT_THAT(message_of([&] { Pipeline::check(write("a.yaml", yaml + "13}}}"), options); }),
              HasSubstr("a.yaml:3:24: 13 is unlucky"));
  EXPECT_EQ(Pipeline::check(write("a.yaml", yaml + "0}}}"), options).at(0).message, "this gives nothing");
}

TEST_F(Check, ABareStageMeansItsOutputOfThePortsType) {
  const std::string yaml =
      "inputs: {shot: image}\nstages: {m: {use: probe.brightness, in: {image: shot}}, t: {use: probe.scale, in: "
      "{number: m}}}\n";
  EXPECT_THAT(load(yaml + "outputs: {x: t}").outputs(), ElementsAre("x"));
  EXPECT_THAT(faults(yaml + "outputs: {x: m}"), HasSubstr("say which output of stage \"m\" is meant"));
}

TEST_F(Check, AnOptionalInputCannotFeedARequiredPort) {
  EXPECT_THAT(
      faults("inputs: {shot: {type: image, optional: true}}\nstages: {m: {use: probe.brightness, in: {image: shot}}}"),
      HasSubstr("always needs a value"));
}

TEST_F(Check, AFileCannotLeaveTheOutFolder) {
  const std::string yaml = "stages: {a: {use: probe.constant}}\nfiles: {'";
  for (const std::string name : {"../a.json", "/tmp/a.json", "sub/a.json", "..", "sub\\a.json"}) {
    EXPECT_THAT(faults(std::string(yaml).append(name).append("': a}")), HasSubstr("must be a plain name")) << name;
  }
  EXPECT_THAT(faults(yaml + "a.png': a}"), HasSubstr("has no picture to save"));
}

}  // namespace
}  // namespace mapsight::test
