#include "evaluate/suite.hpp"

#include <set>

#include "batch/feed.hpp"
#include "batch/in_order.hpp"
#include "findings.hpp"

namespace mapsight::cli {

Comparison Reading::against(const GridText& expected) const {
  if (status == Status::error) return {0, {Difference{text}}, count_codes(expected, {})};
  if (status == Status::no_result && !expected.rows.empty())
    return {0, {Difference{text.substr(0, text.find('\n'))}}, count_codes(expected, {})};
  return compare(expected, parse_grid_text(text, "the output"));
}

std::string SuiteCommand::output_name(const Pipeline& pipeline) const {
  if (!*output && pipeline.outputs().empty())
    throw PipelineError({file->string()}, "has no outputs; name a stage with --output");
  return *output ? **output : pipeline.outputs().front();
}

std::vector<Case> SuiteCommand::cases(const Pipeline& pipeline) const {
  const std::string name = output_name(pipeline);
  const Type* type = pipeline.output_type(name);
  if (pipeline.inputs().empty()) throw PipelineError({file->string()}, "takes no input");
  if (type == nullptr || type->text == nullptr)
    throw PipelineError({}, "the output " + quote(name) + " has no text form to compare");
  const PipelineInput& input = pipeline.inputs().front();
  std::ignore = pipeline.preview({.outputs = {name}}, std::span(&input.name, 1));  // throws if it needs more

  Findings findings;
  std::vector<Case> all;
  std::set<Path> text_files;
  for (const Path& picture : files_in(*folder, input)) {
    if (picture.extension() == ".txt") continue;
    Case& one = all.emplace_back(Case{picture, Path(picture).replace_extension(".txt")});
    if (!text_files.insert(one.text_file).second)
      findings.error({picture.string()}, "shares " + one.text_file.string() + " with another picture; rename one");
    if (!std::filesystem::exists(std::filesystem::symlink_status(one.text_file))) continue;
    try {
      one.expected = read_label_file(one.text_file);
    } catch (const PipelineError& error) {
      findings.add(error.faults());
    }
  }
  if (all.empty()) findings.error({folder->string()}, "this folder holds only text files");
  findings.conclude();
  return all;
}

void SuiteCommand::read_all(const Pipeline& pipeline, std::size_t count, const std::function<Value(std::size_t)>& fetch,
                            const std::function<void(std::size_t, const Reading&)>& take) const {
  const std::string name = output_name(pipeline);
  const auto read = [&](std::size_t index) -> Reading {
    try {
      const Result result =
          pipeline.run({.inputs = {{pipeline.inputs().front().name, fetch(index)}}, .outputs = {name}});
      return {result.status, result.status == Status::error ? result.reason : to_text(result)};
    } catch (const Error& fault) {
      return {Status::error, fault.what()};
    }
  };
  std::size_t taken = 0;
  const auto next = [&]() -> Task {
    if (taken == count) return {};
    return [&, index = taken++]() -> Finish { return [&take, index, reading = read(index)] { take(index, reading); }; };
  };
  run_in_order(next, *jobs);
}

}  // namespace mapsight::cli
