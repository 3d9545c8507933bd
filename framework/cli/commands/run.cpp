#include <mapsight/process.hpp>
#include <mapsight/settings.hpp>

#include "batch/batch.hpp"
#include "batch/outcome.hpp"
#include "batch/watch.hpp"
#include "pipeline_command.hpp"
#include "report/report_file.hpp"
#include "system/process.hpp"

namespace mapsight::cli {

struct RunCommand : PipelineCommand {
  static constexpr About about{
      "run",
      "Runs a pipeline on pictures or other files.\n\n"
      "Examples:\n"
      "  mapsight run pipeline.yaml shot.png --out results --report report.html\n"
      "  mapsight run pipeline.yaml --map cave --set goal=D2 --sequence 1.png 2.png\n"
      "  mapsight run pipeline.yaml screenshots/ --format json > results.jsonl\n"
      "  adb exec-out screencap -p | mapsight run pipeline.yaml -\n"
      "  ffmpeg -i game.mp4 -f rawvideo -pix_fmt bgr24 - | mapsight run pipeline.yaml - --raw 1280x720"};

  using MaybePath = Parameter<std::optional<Path>>;

  Parameter<std::vector<Path>> inputs{
      this,
      "inputs",
      {},
      {.help = "Files or folders for the first input, a run each; - is standard input.", .positional = true}};
  Parameter<Texts> named{
      this, "input", {}, {.help = "Feed an input by its name. May be repeated.", .unit = "NAME=PATH"}};
  Parameter<std::string> format{
      this, "format", "text", {.help = "How results are printed.", .choices = {"text", "json"}}};
  Parameter<Texts> outputs{
      this, "output", {}, {.help = "Compute only this output, or any stage's. May be repeated.", .unit = "NAME"}};
  Parameter<bool> timings{this, "timings", false, {.help = "Add each stage's time to text output."}};
  MaybePath out{this,
                "out",
                {},
                {.help = "Save pictures and an overlay here; several runs get a subfolder each.", .unit = "DIR"}};
  Parameter<bool> sequence{this, "sequence", false, {.help = "The inputs are consecutive frames of one game."}};
  MaybePath values{this, "values", {}, {.help = "Values for each frame in turn, a mapping a line.", .unit = "FILE"}};
  Parameter<Texts> keep{this,
                        "keep",
                        {},
                        {.help = "Start a sequence from this file if it exists, and rewrite it after each frame.",
                         .unit = "OUTPUT=FILE"}};
  MaybePath recording{this,
                      "recording",
                      {},
                      {.help = "Write a sequence to this file as it goes, for `mapsight replay`.", .unit = "FILE"}};
  Parameter<int> jobs{this, "jobs", 0, {.help = "Frames at once; 0 is one a core.", .min = 0, .max = 256}};
  Parameter<std::optional<std::string>> raw{
      this, "raw", {}, {.help = "Standard input is a stream of raw frames of this size.", .unit = "WIDTHxHEIGHT"}};
  Parameter<std::optional<std::string>> pixel_format{
      this,
      "pixel_format",
      {},
      {.help = "How the raw frames store a pixel; bgr24 if not given.", .choices = pixel_formats()}};
  MaybePath report{
      this, "report", {}, {.help = "Write a page that shows the result, why, and each stage.", .unit = "FILE.html"}};
  MaybePath trace{this, "trace", {}, {.help = "Write the timings in Chrome's trace format.", .unit = "FILE"}};
  Parameter<bool> watching{
      this, "watch", false, {.help = "Run again whenever a pipeline file changes. The report reloads itself."}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    catch_interrupts();
    system::expect_large_frames();
    const auto page = *report ? std::make_unique<ReportFile>(**report, *watching) : nullptr;
    if (!*watching) {
      const int status = run_once(load(invocation), page.get(), nullptr);
      return interrupted() ? exit_interrupted : status;
    }
    if (std::ranges::count(*inputs, Path("-")) > 0)
      throw PipelineError({"--watch"}, "standard input cannot be read twice; give a file");
    InputCache cache;
    watch(
        *file, [&] { return load(invocation); },
        [&](const Pipeline& pipeline) { std::ignore = run_once(pipeline, page.get(), &cache); },
        [&](const PipelineError& error) {
          if (page) page->show(error);
        });
    return exit_ok;
  }

 private:
  static Named<Path> paths_by_name(const Texts& assignments, const std::string& flag) {
    Named<Path> paths;
    for (const std::string& assignment : assignments) paths.emplace_back(split_assignment(assignment, flag));
    return paths;
  }

  [[nodiscard]] std::optional<RawFormat> raw_format() const {
    if (*raw) return RawFormat(**raw, pixel_format->value_or(pixel_formats().front()));
    if (*pixel_format) throw PipelineError({"--pixel-format"}, "is for raw frames; give their size with --raw");
    return std::nullopt;
  }

  [[nodiscard]] int run_once(const Pipeline& pipeline, ReportFile* page, InputCache* cache) const {
    Batch batch(pipeline, {.inputs = *inputs,
                           .named_inputs = paths_by_name(*named, "--input"),
                           .outputs = *outputs,
                           .raw = raw_format(),
                           .values = *values,
                           .out = *out,
                           .kept = paths_by_name(*keep, "--keep"),
                           .sequence = *sequence,
                           .keep_all = report->has_value(),
                           .jobs = *jobs,
                           .cache = cache});
    std::vector<std::unique_ptr<Listener>> listeners;
    if (*report) {
      const bool game = !*watching && batch.follow_game();
      batch.claim(**report, ".html", "<!DOCTYPE html>");
      listeners.push_back(game ? timeline_writer(**report, pipeline) : report_writer(*page, pipeline, batch.several()));
    }
    if (*trace) listeners.push_back(trace_writer(batch.claim(**trace, ".json", R"({"displayTimeUnit")")));
    if (*recording) batch.record(**recording);
    listeners.push_back(*format == "json" ? json_printer() : text_printer(batch.several(), *timings));
    if (batch.several()) listeners.push_back(tally(batch.size()));
    return batch.run(listeners) ? exit_ok : exit_failed;
  }
};

MAPSIGHT_COMMAND(RunCommand)

}  // namespace mapsight::cli
