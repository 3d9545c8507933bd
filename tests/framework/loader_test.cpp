#include <cstdlib>
#include <mapsight/files.hpp>
#include <mapsight/registry.hpp>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

using Loading = Pipelines;

constexpr const char* one_constant = "stages: {a: {use: probe.constant}}\noutputs: {x: a}";

TEST_F(Loading, RefusesAnotherAbiWithBothNumbersAndThePath) {
  EXPECT_THAT(faults(one_constant, {.plugin_path = {plugin_folder("other_abi")}}),
              HasSubstr((plugin_folder("other_abi") / "probe.so").string() +
                        ": was built for plugin ABI 99, and this mapsight has ABI " + std::to_string(MAPSIGHT_ABI)));
}

TEST_F(Loading, BrokenLibrariesStopOnlyThePipelinesThatUseThem) {
  const std::string whole = read_file(plugin_folder() / "probe.so");
  scratch.write("half.so", whole.substr(0, whole.size() / 2));
  scratch.write("text.so", "not a library");
  std::filesystem::copy_file(build_path("lib/libmapsight.so"), scratch.path() / "foreign.so");
  const LoadOptions options{.plugin_path = {scratch.path(), plugin_folder("unresolved")}};
  EXPECT_EQ(x(one_constant, options), 1);

  EXPECT_THAT(faults("stages: {a: {use: half.a}}", options),
              HasSubstr("the library of stage \"half.a\" failed to load"));
  EXPECT_THAT(
      faults("stages: {a: {use: prob.constant}}", options),
      AllOf(HasSubstr("did you mean \"probe.constant\"?"), HasSubstr("folders searched: " + scratch.path().string()),
            HasSubstr("half.so: is not a whole shared library"), HasSubstr("text.so: is not a whole shared library"),
            HasSubstr("foreign.so: is not a mapsight plugin"), HasSubstr("defined_nowhere")));
}

TEST_F(Loading, TheVariableIsSearchedAfterTheGivenFoldersAndNeverMeansTheWorkingDirectory) {
  const auto file = write("a.yaml", one_constant);
  const auto outcome = [&](const std::string& variable, const LoadOptions& options) {
    setenv("MAPSIGHT_PLUGIN_PATH", variable.c_str(), 1);
    std::string message = message_of([&] { Pipeline::load(file, options); });
    unsetenv("MAPSIGHT_PLUGIN_PATH");
    return message;
  };
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(plugin_folder());
  EXPECT_EQ(outcome("/nowhere:" + plugin_folder().string(), {}), "nothing was thrown");
  EXPECT_EQ(outcome(plugin_folder("other_abi"), {.plugin_path = {plugin_folder()}}), "nothing was thrown");
  EXPECT_THAT(outcome("::", {}), HasSubstr("there is no stage \"probe.constant\""));
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace mapsight::test
