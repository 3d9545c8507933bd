#include "loader/loader.hpp"

#include <mapsight/detail/registry.hpp>
#include <mapsight/files.hpp>

#include "fixture.hpp"
#include "loader/shared_library.hpp"
#include "system/process.hpp"

namespace mapsight::test {
namespace {

using Loading = Pipelines;

#ifdef _WIN32  // which does not say what is missing
constexpr const char* unresolved_reason = "unresolved.dll: cannot be loaded";
#else
constexpr const char* unresolved_reason = "defined_nowhere";
#endif
constexpr const char* one_constant = "stages: {a: {use: probe.constant}}\noutputs: {x: a}";

TEST_F(Loading, RefusesAnotherAbiWithBothNumbersAndThePath) {
  EXPECT_THAT(faults(one_constant, {.plugin_path = {plugin_folder("other_abi")}}),
              HasSubstr((plugin_folder("other_abi") / library_file_name("probe")).string() +
                        ": was built for plugin ABI 99, and this mapsight has ABI " + std::to_string(MAPSIGHT_ABI)));
}

TEST_F(Loading, BrokenLibrariesStopOnlyThePipelinesThatUseThem) {
  const std::string whole = read_file(plugin_folder() / library_file_name("probe"));
  scratch.write(library_file_name("half"), whole.substr(0, whole.size() / 20));  // a DLL may be mostly symbols
  scratch.write(library_file_name("text"), "not a library");
  std::filesystem::copy_file(framework_library(), scratch.path() / library_file_name("foreign"));
  const LoadOptions options{.plugin_path = {scratch.path(), plugin_folder("unresolved")}};
  EXPECT_EQ(x(one_constant, options), 1);

  EXPECT_THAT(faults("stages: {a: {use: half.a}}", options),
              HasSubstr("the library of stage \"half.a\" failed to load"));
  EXPECT_THAT(
      faults("stages: {a: {use: prob.constant}}", options),
      AllOf(HasSubstr("did you mean \"probe.constant\"?"), HasSubstr("folders searched: " + scratch.path().string()),
            HasSubstr(library_file_name("half") + ": is not a whole shared library"),
            HasSubstr(library_file_name("text") + ": is not a whole shared library"),
            HasSubstr(library_file_name("foreign") + ": is not a mapsight plugin"), HasSubstr(unresolved_reason)));
}

TEST_F(Loading, TheVariableIsSearchedAfterTheGivenFoldersAndNeverMeansTheWorkingDirectory) {
  const auto file = write("a.yaml", one_constant);
  const auto outcome = [&](const std::string& variable, const LoadOptions& options) {
    system::set_variable("MAPSIGHT_PLUGIN_PATH", variable);
    std::string message = message_of([&] { Pipeline::load(file, options); });
    system::set_variable("MAPSIGHT_PLUGIN_PATH", {});
    return message;
  };
  const std::string separator(1, system::path_separator);
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(plugin_folder());
  EXPECT_EQ(outcome("/nowhere" + separator + plugin_folder().string(), {}), "nothing was thrown");
  EXPECT_EQ(outcome(plugin_folder("other_abi").string(), {.plugin_path = {plugin_folder()}}), "nothing was thrown");
  EXPECT_THAT(outcome(separator + separator, {}), HasSubstr("there is no stage \"probe.constant\""));
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace mapsight::test
