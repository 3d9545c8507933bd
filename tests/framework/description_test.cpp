#include <mapsight/description.hpp>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

using Descriptions = Pipelines;

constexpr const char* described = R"(stages:
  times: {use: probe.scale, in: {number: seed}}
  seed: {use: probe.constant}
names: {by: times.factor}
outputs: {x: times}
maps:
  cave: {times: {factor: 7}}
)";

TEST_F(Descriptions, GiveEachValueWithThePlaceThatSetIt) {
  const auto factor = [&](const LoadOptions& options) {
    return load(described, options).description().stage("times").parameter("factor");
  };
  EXPECT_TRUE(factor({}).is_default);
  EXPECT_EQ(factor({}).value.text, "2");
  const ParameterDescription in_map = factor({.map = "cave"});
  EXPECT_FALSE(in_map.is_default);
  EXPECT_EQ(in_map.value.text, "7");
  EXPECT_EQ(in_map.value.where.line, 8);
  EXPECT_EQ(factor({.map = "cave", .settings = {"by=9"}}).value.where.file, "--set");
}

TEST_F(Descriptions, GiveTheWiringMapsAndShortNames) {
  const PipelineDescription description = load(described).description();
  EXPECT_THAT(description.order, ElementsAre(1, 0));
  const ValueSource& source = description.stage("times").inputs.at(0).sources.at(0);
  EXPECT_EQ(source.name, "seed.number");
  EXPECT_EQ(description.stages.at(source.index).kind.name, "probe.constant");
  EXPECT_EQ(description.output_sources.at(0).second.name, "times.product");
  EXPECT_EQ(to_yaml(description.maps), "{cave: {times: {factor: 7}}}");
  EXPECT_EQ(to_yaml(description.expand("by", Node::of_number(4))), "{times: {factor: 4}}");
  EXPECT_THAT(message_of([&] { std::ignore = description.stage("time"); }), HasSubstr("did you mean \"times\""));
}

}  // namespace
}  // namespace mapsight::test
