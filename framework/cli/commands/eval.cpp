#include <mapsight/files.hpp>

#include "evaluate/suite.hpp"

namespace mapsight::cli {

struct EvalCommand : SuiteCommand {
  static constexpr About about{
      "eval",
      "Compares a folder of pictures with the grids typed beside them.\n\n"
      "shot.txt holds what shot.png should give, as run prints it, or \"no result\". ** matches any code.\n\n"
      "Examples:\n"
      "  mapsight eval pipeline.yaml screenshots/ --record\n"
      "  mapsight eval pipeline.yaml screenshots/"};

  Parameter<bool> record{
      this, "record", false, {.help = "Write today's result for each picture that has no text file."}};
  Parameter<bool> replace{this, "replace", false, {.help = "The same, and also replace each text file that differs."}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const Pipeline pipeline = load(invocation);
    const std::vector<Case> all = cases(pipeline);
    ProgressBar progress(all.size());
    std::size_t passed = 0;
    double total = 0;
    read_all(
        pipeline, all.size(), [&](std::size_t i) { return read_input(pipeline.inputs().front(), all[i].picture); },
        [&](std::size_t i, const Reading& reading) {
          const Comparison comparison = judge(all[i], reading);
          passed += comparison.differences.empty() ? 1 : 0;
          total += comparison.score;
          for (const std::string& difference : comparison.differences)
            print(all[i].picture.string() + ": " + difference + '\n');
          progress.advance();
        });
    const double score = rounded(total / static_cast<double>(all.size()), 3);
    print(std::to_string(passed) + " of " + std::to_string(all.size()) + " as expected; score " +
          Node::of_number(score).text + '\n');
    return passed == all.size() ? exit_ok : exit_failed;
  }

 private:
  /// Records the reading where that is asked for.
  [[nodiscard]] Comparison judge(const Case& one, const Reading& reading) const {
    if (reading.status == Status::error) return {0, {reading.text}};
    Comparison comparison =
        one.expected ? reading.against(*one.expected)
                     : Comparison{0, {"there is no " + one.text_file.string() + "; type it, or use --record"}};
    const bool write = one.expected ? *replace && !comparison.differences.empty() : *record || *replace;
    if (!write) return comparison;
    write_file(one.text_file, reading.text);
    print("recorded " + one.text_file.string() + '\n');
    return {1, {}};
  }
};

MAPSIGHT_COMMAND(EvalCommand)

}  // namespace mapsight::cli
