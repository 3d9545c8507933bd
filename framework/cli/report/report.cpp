#include <mapsight/saving.hpp>

#include "batch/outcome.hpp"
#include "batch/watch.hpp"
#include "console.hpp"
#include "describe/describe.hpp"
#include "report/frame_data.hpp"
#include "report/report_file.hpp"
#include "report/stage_cards.hpp"

namespace mapsight::cli {
namespace {

class ReportWriter final : public Listener {
 public:
  ReportWriter(ReportFile& file, const Pipeline& pipeline, bool several)
      : file_(file),
        source_(pipeline.sources().back().string()),
        pipeline_(pipeline.description()),
        width_(several ? 1024 : 1280),
        earlier_(file.earlier_readings()) {}

  void add(const Outcome& outcome) override {
    const Result& result = outcome.result;
    if (++runs_ > most_listed) return;
    std::vector<std::string> warnings = result.warnings;
    Answers answers(result, pipeline_);
    const std::vector<CellChange> changes = changes_in(outcome, answers.view(), warnings);
    const bool notable = result.status != Status::ok || !changes.empty() || warnings != result.warnings;
    const bool shown = frames_.size() < (notable ? most_shown_if_notable : most_shown);
    for (const auto& [kind, cell, before, now, label] : changes) {
      if (++counts_[to_string(kind)] > most_changes) continue;
      changes_.push_back({{"kind", to_string(kind)},
                          {"name", outcome.title()},
                          {"frame", shown ? Json(frames_.size()) : Json()},
                          {"cell", cell},
                          {"before", before},
                          {"now", now},
                          {"label", label}});
    }
    const Html status = element("span", {{"class", to_string(result.status)}}, {to_string(result.status)});
    const Html name =
        shown ? element("a", {{"href", "#"}, {"data-frame", std::to_string(frames_.size())}}, {outcome.title()})
              : Html(outcome.title());
    index_.push_back(element("tr", {},
                             {element("td", {}, {name}), element("th", {}, {status}),
                              element("th", {}, {in_ms(result.milliseconds)}), element("td", {}, {result.reason})}));
    if (shown) show(outcome, answers, status, warnings, changes);
  }

  void finish() override {
    const std::string title = origin_of({source_}) + (pipeline_.map ? ", map " + *pipeline_.map : "");
    Html body = element("h1", {}, {title});
    for (const Diagnostic& warning : pipeline_.warnings)
      body += element("p", {{"class", "warning"}}, {to_string(warning)});
    body += element("div", {{"id", "lead"}}, {});
    if (runs_ > 1) {
      const std::string left_out =
          frames_.size() < runs_ ? ", of which " + std::to_string(frames_.size()) + " are shown" : "";
      body += element("details", {{"id", "runs"}},
                      {element("summary", {}, {counted(runs_, "run") + left_out}), element("table", {}, index_)});
    }
    std::string summary = summary_of(counts_["fixed"], counts_["broken"], counts_["changed"]);
    if (not_compared_ > 0) summary += "; that report lacks " + std::to_string(not_compared_) + " of these inputs";
    Json data{{"compared", compared_}, {"counts", counts_}, {"summary", summary}};
    data["changes"] = std::move(changes_);
    data["frames"] = std::move(frames_);
    file_.write(title, body += articles_, std::move(data), readings_);
    if (compared_) log_info("since the last report: " + summary);
  }

 private:
  static constexpr std::size_t most_listed = 5000;
  static constexpr std::size_t most_shown = 60;
  static constexpr std::size_t most_shown_if_notable = 100;
  static constexpr std::size_t most_changes = 300;  // of each kind
  static constexpr std::size_t most_failures_with_stages = 3;

  /// Also notes the reading, for the next report.
  std::vector<CellChange> changes_in(const Outcome& outcome, const View* view, std::vector<std::string>& warnings) {
    const std::string& input = outcome.job.label;
    if (input.empty() || input == "-") return {};
    std::optional<GridText> labels;
    const std::filesystem::path text_file = std::filesystem::path(input).replace_extension(".txt");
    const bool comparable = view != nullptr || outcome.result.status != Status::ok;
    watch_file(text_file);
    try {
      if (std::error_code ignored; comparable && text_file != input && exists(text_file, ignored))
        labels = read_label_file(text_file);
    } catch (const PipelineError& fault) {
      log_warning(warnings.emplace_back("these labels are not used: " + std::string(fault.what())));
    }
    const std::string key = file_.key_of(input);
    const CodeRows& now = readings_[key] = rows_of(view);
    const CodeRows* before = earlier_.contains(key) ? &earlier_[key] : nullptr;
    not_compared_ += before == nullptr ? 1 : 0;
    compared_ = compared_ || (before != nullptr && !(before->empty() && now.empty()));
    return changes_between(before, now, labels ? &*labels : nullptr);
  }

  void show(const Outcome& outcome, Answers& answers, const Html& status, std::span<const std::string> warnings,
            std::span<const CellChange> changes) {
    const Result& result = outcome.result;
    const Image* backdrop = backdrop_of(outcome.request.inputs);
    frames_.push_back(frame_data(result, answers, backdrop, changes, file_.gallery, width_));
    frames_.back()["name"] = outcome.title();

    const std::string times = " read in " + in_ms(outcome.all_reading()) + ", run in " + in_ms(result.milliseconds);
    std::vector<Html> parts{element("h2", {}, {outcome.title() + ' ', status, dimmed(times)}), stop_reason(result)};
    for (const std::string& warning : warnings) parts.push_back(element("p", {{"class", "warning"}}, {warning}));
    parts.push_back(element("div", {{"class", "result"}}, {}));
    if (!result.outputs.empty()) parts.push_back(element("pre", {}, {to_text(result)}));
    const bool with_stages = result.status == Status::ok ? ++good_ == 1 : ++bad_ <= most_failures_with_stages;
    parts.push_back(with_stages ? stage_cards(pipeline_, result, backdrop, file_.gallery)
                                : element("p", {}, {dimmed("To see its stages, report on this input alone.")}));
    articles_ += element("article", {{"id", "run-" + std::to_string(runs_)}, {"hidden", ""}}, parts);
  }

  ReportFile& file_;
  std::string source_;
  PipelineDescription pipeline_;
  int width_;  ///< of a run's picture, at most
  ReportFile::Readings earlier_, readings_;
  bool compared_ = false;
  std::size_t not_compared_ = 0;
  std::size_t runs_ = 0;
  std::size_t good_ = 0;
  std::size_t bad_ = 0;
  std::map<std::string, std::size_t> counts_;  ///< of each kind of change
  Json::array_t changes_, frames_;
  std::vector<Html> index_;
  Html articles_;
};

}  // namespace

std::unique_ptr<Listener> report_writer(ReportFile& file, const Pipeline& pipeline, bool several) {
  return std::make_unique<ReportWriter>(file, pipeline, several);
}

}  // namespace mapsight::cli
