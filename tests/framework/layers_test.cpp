#include "fixture.hpp"

namespace mapsight::test {
namespace {

using Layers = Pipelines;

constexpr const char* product = R"(stages:
  seed: {use: probe.constant, with: {value: 3}}
  times: {use: probe.scale, in: {number: seed}}
names: {by: times.factor}
outputs: {x: times}
)";

TEST_F(Layers, LaterOnesWin) {
  write("base.yaml", product);
  write("five.yaml", "stages: {times: {with: {factor: 5}}}");
  EXPECT_EQ(x("extends: base.yaml"), 6);
  EXPECT_EQ(x("extends: [base.yaml, five.yaml]"), 15);
  const std::string own =
      "extends: [base.yaml, five.yaml]\nstages: {times: {with: {factor: 6}}}\nmaps: {7-2: {times: {factor: 7}}}";
  EXPECT_EQ(x(own), 18);
  EXPECT_EQ(x(own, {.map = "7-2"}), 21);
  EXPECT_EQ(x(own, {.map = "7-2", .settings = {"times.factor=8", "by=9"}}), 27);
}

TEST_F(Layers, AFileThatChangedIsReadAnewThoughItsSizeDidNot) {
  write("base.yaml", product);
  for (const int factor : {5, 5, 7, 5}) {
    write("factor.yaml", "stages: {times: {with: {factor: " + std::to_string(factor) + "}}}");
    EXPECT_EQ(x("extends: [base.yaml, factor.yaml]"), 3 * factor);
  }
}

TEST_F(Layers, AFileReachedTwiceDoesNotUndoAnOverride) {
  write("base.yaml", product);
  write("left.yaml", "extends: base.yaml\nstages: {seed: {with: {value: 10}}}");
  write("right.yaml", "extends: base.yaml");
  EXPECT_EQ(x("extends: [left.yaml, right.yaml]"), 20);
}

TEST_F(Layers, AFileListedAgainWinsAgain) {
  write("base.yaml", product);
  write("swapped.yaml", "extends: base.yaml\nstages: {times: {use: probe.constant}}");
  EXPECT_EQ(x("extends: [swapped, base]"), 6);
}

TEST_F(Layers, ADefaultIsTheFirstLayer) {
  EXPECT_EQ(x("stages: {l: {use: probe.labels, with: {title: {text: other}}}}\noutputs: {x: l.title_size}"), 7);
}

TEST_F(Layers, AnotherUseStartsAfresh) {
  write("base.yaml", std::string(product) + "maps: {a: {times: {factor: 4}}}");
  EXPECT_EQ(x("extends: base.yaml\nstages: {times: {use: probe.constant}}", {.map = "a"}), 1);
}

TEST_F(Layers, WhatAnotherUseDropsIsNamedUnlessTheFileSpeaksOfIt) {
  write("base.yaml", std::string(product) + "maps: {a: {times: {factor: 4}}, b: {seed: {value: 2}}}");
  const std::string swapped = "extends: base.yaml\nstages: {times: {use: probe.constant}}\n";
  const std::vector<Diagnostic> warnings = load(swapped).warnings();
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_THAT(to_string(warnings[0]), AllOf(HasSubstr("main.yaml:3"), HasSubstr("values for the maps a;")));
  EXPECT_THAT(to_string(warnings[1]), AllOf(HasSubstr("main.yaml:3"), HasSubstr("short names by;")));
  EXPECT_TRUE(load(swapped + "names: {by: null}\nmaps: {a: {times: {}}}").warnings().empty());
  EXPECT_TRUE(load(swapped + "names: {by: times.value}\nmaps: {a: null}").warnings().empty());
}

TEST_F(Layers, AParameterWithoutItsStageIsToldWhereItBelongs) {
  EXPECT_THAT(faults(product, {.settings = {"factor=3"}}), HasSubstr("did you mean \"times.factor\""));
  EXPECT_THAT(faults(std::string(product) + "maps: {a: {factor: {}}}"), HasSubstr("did you mean \"times.factor\""));
}

TEST_F(Layers, NullRemovesAStage) {
  write("base.yaml",
        "stages: {a: {use: probe.constant}, b: {use: probe.constant}, all: {use: probe.sum}}\noutputs: {x: all}");
  EXPECT_EQ(x("extends: base.yaml"), 2);
  EXPECT_EQ(x("extends: base.yaml\nstages: {b: null}"), 1);
  EXPECT_THAT(faults("extends: base.yaml\nstages: {al: null}"), HasSubstr("no such stage to remove; did you mean"));
}

TEST_F(Layers, MappingParametersMergeByKey) {
  write(
      "base.yaml",
      "stages: {l: {use: probe.labels, with: {labels: {a: {text: a}, b: {text: b, size: 5}}}}}\noutputs: {x: l.total}");
  EXPECT_EQ(x("extends: base.yaml"), 8);
  EXPECT_EQ(x("extends: base.yaml\nstages: {l: {with: {labels: {a: {size: 1}}}}}"), 6);
  EXPECT_EQ(x("extends: base.yaml", {.settings = {"l.labels.b=null", "l.labels.a.size=9"}}), 9);
}

TEST_F(Layers, AStageSeesItselfUnderEveryMap) {
  const std::string yaml =
      "stages: {l: {use: probe.labels}}\noutputs: {x: l.total}\n"
      "maps: {a: {l: {labels: {k: {text: k}}}}, b: {l: {labels: {k: {text: k, size: 4}}}}}";
  EXPECT_EQ(x(yaml), 700);
  EXPECT_EQ(x(yaml, {.map = "b"}), 4);
}

TEST_F(Layers, PathsAreRelativeToTheFileThatNamesThem) {
  scratch.write("sub/here.txt", "");
  write("sub/base.yaml", "stages: {l: {use: probe.labels, with: {file: here.txt}}}\noutputs: {x: l.total}");
  EXPECT_EQ(x("extends: sub/base.yaml"), 0);
  EXPECT_THAT(faults("extends: sub/base.yaml\nstages: {l: {with: {file: here.txt}}}"), HasSubstr("there is no"));
}

TEST_F(Layers, AFragmentMayNeedOneOutputOfAStage) {
  const std::string stages = "\nstages: {times: {use: probe.scale, in: {number: seed.number}}}\noutputs: {x: times}";
  const auto fragment = write("twice.yaml", "needs: {seed.number: number}" + stages);
  EXPECT_TRUE(Pipeline::check(fragment, {.plugin_path = {plugin_folder()}}).empty());
  EXPECT_EQ(x("extends: twice.yaml\nstages: {seed: {use: probe.constant}}"), 2);
  EXPECT_THAT(faults("inputs: {seed: number}" + stages), HasSubstr("is an input, so it has no output \"number\""));
}

TEST_F(Layers, AFragmentPassesCheckButDoesNotRunAlone) {
  const auto fragment =
      write("twice.yaml",
            "needs: {seed: number}\nstages: {times: {use: probe.scale, in: {number: seed}}}\noutputs: {x: times}");
  EXPECT_TRUE(Pipeline::check(fragment, {.plugin_path = {plugin_folder()}}).empty());
  EXPECT_THAT(faults("extends: twice.yaml"), HasSubstr("this fragment needs a stage \"seed\""));
  EXPECT_EQ(x("extends: twice.yaml\nstages: {seed: {use: probe.constant}}"), 2);
}

TEST_F(Layers, ExtendsIsBounded) {
  write("other.yaml", "extends: main.yaml");
  EXPECT_THAT(faults("extends: main.yaml"), HasSubstr("main.yaml extends itself"));
  EXPECT_THAT(faults("extends: other.yaml"), AllOf(HasSubstr("other.yaml:2:10"), HasSubstr("extends itself")));
  for (int i = 0; i < 20; ++i) write(std::to_string(i) + ".yaml", "extends: " + std::to_string(i + 1) + ".yaml");
  EXPECT_THAT(faults("extends: 0.yaml"), HasSubstr("past the limit of 16 files"));
  EXPECT_THAT(faults("extends: azurlane/hod"),
              AllOf(HasSubstr("main.yaml:2:10"), HasSubstr("did you mean \"azurlane/hud\"")));
}

TEST_F(Layers, ANewerFormatIsNamedAsSuch) {
  EXPECT_THAT(message_of([&] { Pipeline::load(scratch.write("new.yaml", "format: 2")); }),
              HasSubstr("needs a newer mapsight"));
}

}  // namespace
}  // namespace mapsight::test
