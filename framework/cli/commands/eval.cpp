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
    Totals totals;
    read_all(
        pipeline, all.size(), [&](std::size_t i) { return read_input(pipeline.inputs().front(), all[i].picture); },
        [&](std::size_t i, const Reading& reading) {
          judge(all[i], reading, totals);
          progress.advance();
        });
    print(code_table(totals.codes));
    if (totals.judged > 0) {
      const double score = rounded(totals.scores / totals.judged, 3);
      print(std::to_string(totals.passed) + " of " + std::to_string(totals.judged) + " as expected; score " +
            Node::of_number(score).text + '\n');
    }
    if (totals.recorded > 0) {
      print(counted(totals.recorded, "file") +
            " recorded and not scored: they hold today's reading, right or wrong. Correct them, as with mapsight "
            "label\n");
    }
    return totals.passed == totals.judged ? exit_ok : exit_failed;
  }

 private:
  struct Totals {
    int judged = 0;
    int passed = 0;
    int recorded = 0;
    double scores = 0;
    CodeCounts codes;
  };

  /// Records the reading where that is asked for, and otherwise scores it.
  void judge(const Case& one, const Reading& reading, Totals& totals) const {
    const bool failed = reading.status == Status::error;
    const std::string absent = "there is no " + one.text_file.string() + "; type it, or use --record";
    const Comparison comparison =
        one.expected ? reading.against(*one.expected) : Comparison{0, {failed ? reading.text : absent}};
    if (!failed && !comparison.differences.empty() && (*replace || (*record && !one.expected))) {
      write_file(one.text_file, reading.text);
      print("recorded " + one.text_file.string() + '\n');
      ++totals.recorded;
      return;
    }
    for (const std::string& difference : comparison.differences) print(one.picture.string() + ": " + difference + '\n');
    ++totals.judged;
    totals.passed += comparison.differences.empty() ? 1 : 0;
    totals.scores += comparison.score;
    for (const auto& [code, count] : comparison.codes) {
      CodeCount& total = totals.codes[code];
      total = {total.expected + count.expected, total.read + count.read, total.right + count.right};
    }
  }
};

MAPSIGHT_COMMAND(EvalCommand)

}  // namespace mapsight::cli
