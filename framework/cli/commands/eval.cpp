#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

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

  Parameter<std::string> format{
      this, "format", "text", {.help = "How the findings are printed.", .choices = {"text", "json"}}};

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
    print(*format == "json" ? json_text(totals.as_json()) + '\n' : totals.as_text());
    return totals.passed == totals.judged ? exit_ok : exit_failed;
  }

 private:
  struct Totals {
    int judged = 0;
    int passed = 0;
    std::vector<std::string> recorded;
    double scores = 0;
    CodeCounts codes;
    Json::array_t pictures;

    [[nodiscard]] double score() const { return rounded(scores / judged, 3); }

    [[nodiscard]] std::string as_text() const {
      std::string text = code_table(codes);
      if (judged > 0) {
        text += std::to_string(passed) + " of " + std::to_string(judged) + " as expected; score " +
                Node::of_number(score()).text + '\n';
      }
      if (!recorded.empty()) {
        text += counted(recorded.size(), "file") +
                " recorded and not scored: they hold today's reading, right or wrong. Correct them, as with mapsight "
                "label\n";
      }
      return text;
    }

    [[nodiscard]] Json as_json() const {
      const auto share = [](int part, int whole) { return whole > 0 ? Json(rounded(1.0 * part / whole, 3)) : Json(); };
      Json table = Json::object();
      for (const auto& [code, count] : codes) {
        table[code] = {{"expected", count.expected},
                       {"read", count.read},
                       {"right", count.right},
                       {"recall", share(count.right, count.expected)},
                       {"precision", share(count.right, count.read)}};
      }
      return {{"judged", judged},
              {"passed", passed},
              {"score", judged > 0 ? Json(score()) : Json()},
              {"mean_recall", codes.empty() ? Json() : Json(rounded(mean_recall(codes), 3))},
              {"codes", table},
              {"pictures", pictures},
              {"recorded", recorded}};
    }
  };

  static Json json_of(const Case& one, const Comparison& comparison) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json::array_t differences;
    for (const auto& [message, cell, expected, found] : comparison.differences) {
      differences.push_back(
          {{"cell", or_null(cell)}, {"expected", or_null(expected)}, {"found", or_null(found)}, {"message", message}});
    }
    return {{"input", one.picture.string()},
            {"passed", differences.empty()},
            {"score", rounded(comparison.score, 3)},
            {"differences", differences}};
  }

  /// Records the reading where that is asked for, and otherwise scores it.
  void judge(const Case& one, const Reading& reading, Totals& totals) const {
    const bool failed = reading.status == Status::error;
    const std::string absent = "there is no " + one.text_file.string() + "; type it, or use --record";
    const Comparison comparison =
        one.expected ? reading.against(*one.expected) : Comparison{0, {Difference{failed ? reading.text : absent}}};
    if (!failed && !comparison.differences.empty() && (*replace || (*record && !one.expected))) {
      write_file(one.text_file, reading.text);
      if (*format == "text") print("recorded " + one.text_file.string() + '\n');
      totals.recorded.push_back(one.text_file.string());
      return;
    }
    if (*format == "json") {
      totals.pictures.push_back(json_of(one, comparison));
    } else {
      for (const Difference& difference : comparison.differences)
        print(one.picture.string() + ": " + difference.message + '\n');
    }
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
