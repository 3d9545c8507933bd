#pragma once

#include "evaluate/expectation.hpp"
#include "pipeline_command.hpp"

namespace mapsight::cli {

/// A picture and, in the .txt file beside it, what it should give.
struct Case {
  Path picture;
  Path text_file;
  std::optional<GridText> expected;  ///< empty if that file does not exist
};

/// What a pipeline gave for a case.
struct Reading {
  Status status = Status::ok;
  std::string text;  ///< the output's text form, "no result: why", or the error

  /// An error agrees with nothing.
  [[nodiscard]] Comparison against(const GridText& expected) const;
};

/// What `eval`, `tune` and `label` share.
struct SuiteCommand : PipelineCommand {
  Parameter<Path> folder{
      this,
      "folder",
      {.help = "Pictures, each with its expected grid in a .txt file of the same name.", .positional = true}};
  Parameter<std::optional<std::string>> output{
      this, "output", {}, {.help = "The output to compare; by default the first.", .unit = "NAME"}};
  Parameter<int> jobs{this, "jobs", 0, {.help = "Pictures at once; 0 is one a core.", .min = 0, .max = 256}};

  /// Throws PipelineError with the faults of every text file, or if the pipeline gives nothing to compare.
  [[nodiscard]] std::vector<Case> cases(const Pipeline& pipeline) const;

  /// Runs the pipeline on `fetch(i)` for each i below `count`, in parallel, and hands the readings to `take` in order.
  void read_all(const Pipeline& pipeline, std::size_t count, const std::function<Value(std::size_t)>& fetch,
                const std::function<void(std::size_t, const Reading&)>& take) const;

  [[nodiscard]] std::string output_name(const Pipeline& pipeline) const;
};

}  // namespace mapsight::cli
