#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>

#include "batch/outcome.hpp"
#include "describe/describe.hpp"
#include "report/html.hpp"

namespace mapsight::cli {
namespace {

constexpr int result_width = 1280;
constexpr int stage_width = 640;

std::string in_ms(double milliseconds) { return Node::of_number(rounded(milliseconds)).text + " ms"; }
Html small(const std::string& text) { return element("small", {}, {text}); }

std::string abridged(const std::string& text) {
  constexpr std::size_t longest = 2000;
  return text.size() > longest ? text.substr(0, longest) + " ..." : text;
}

/// Why a run ended early, or nothing.
Html verdict(const Result& result) {
  if (result.status == Status::ok) return {};
  const std::string place = result.stopped_at.empty() ? "" : "Stopped at stage " + quote(result.stopped_at) + ": ";
  return element("p", {{"class", "reason " + to_string(result.status)}}, {place + result.reason});
}

Html parameter_table(const StageDescription& stage) {
  std::vector<Html> rows;
  for (const auto& [field, is_default, set] : stage.parameters) {
    const std::string value = abridged(to_yaml(set));
    const std::string origin = is_default ? "default" : origin_of(set.where);
    rows.push_back(element("tr", {{"title", field.help}},
                           {element("th", {}, {field.name}),
                            element("td", {}, {element("code", {}, {value}), " " + field.unit + " ", small(origin)})}));
  }
  if (rows.empty()) return {};
  return element("details", {}, {element("summary", {}, {"parameters"}), element("table", {}, rows)});
}

Html stage_card(const StageDescription& stage, const StageRun& run, const Result& result, const Image* backdrop) {
  const bool stopped = run.name == result.stopped_at;
  std::vector<Html> parts{
      element("h3", {}, {run.name + ' ', small(stage.kind.name), small(in_ms(run.milliseconds))}),
      element("meter", {{"max", std::to_string(result.milliseconds)}, {"value", std::to_string(run.milliseconds)}}, {}),
      element("p", {}, {small(stage.kind.summary)}), stopped ? verdict(result) : Html{}};
  if (stopped && !result.refusal.empty()) parts.push_back(element("p", {}, {small("cause: " + result.refusal)}));
  for (const auto& [port, value] : run.outputs) {
    if (const std::optional<Image> picture = picture_of(value, backdrop))
      parts.push_back(picture_element(*picture, stage_width, run.name + '.' + port));
    const std::string text = value.type().text != nullptr ? value.type().text(value.data()) : json_text(value, 1);
    const Html title = element("summary", {}, {"output " + port + " (" + std::string(value.type().name) + ')'});
    parts.push_back(element("details", {}, {title, element("pre", {}, {abridged(text)})}));
  }
  parts.push_back(parameter_table(stage));
  return element("section", {{"class", stopped ? "stage stopped" : "stage"}, {"data-stage", run.name}}, parts);
}

/// The outputs over the input, or the input alone. With no input picture, the first output that is a picture itself.
Html result_figure(const Result& result, const Image* backdrop) {
  if (backdrop == nullptr) {
    for (const auto& [name, value] : result.outputs) {
      if (const std::optional<Image> own = picture_of(value, nullptr)) return picture_element(*own, result_width, name);
    }
    return {};
  }
  std::vector<Hotspot> spots;
  for (const auto& [name, value] : result.outputs) {
    std::vector<Hotspot> own;
    if (value.type().spots != nullptr) value.type().spots(own, value.data());
    spots.insert(spots.end(), own.begin(), own.end());
  }
  return picture_element(overlay_of(result.outputs, backdrop).value_or(*backdrop), result_width, "the result", spots);
}

class ReportWriter final : public Listener {
 public:
  ReportWriter(std::filesystem::path file, const Pipeline& pipeline)
      : file_(std::move(file)), source_(pipeline.sources().back().string()), pipeline_(pipeline.description()) {}

  void add(const Outcome& outcome) override {
    const Result& result = outcome.result;
    if (++runs_ > most_listed) return;
    const std::string anchor = "run-" + std::to_string(runs_);
    const bool shown = ++(result.status == Status::ok ? good_ : bad_) <= most_shown;
    const Html status = element("span", {{"class", to_string(result.status)}}, {to_string(result.status)});
    const Html name = shown ? element("a", {{"href", '#' + anchor}}, {outcome.title()}) : Html(outcome.title());
    index_.push_back(element("tr", {},
                             {element("td", {}, {name}), element("th", {}, {status}),
                              element("th", {}, {in_ms(result.milliseconds)}), element("td", {}, {result.reason})}));
    if (shown) articles_ += element("article", {{"id", anchor}}, article(outcome, status));
  }

  void finish() override {
    const std::string title = origin_of({source_}) + (pipeline_.map ? ", map " + *pipeline_.map : "");
    Html body = element("h1", {}, {title});
    if (runs_ > 1) body += element("table", {}, index_);
    if (std::max(good_, bad_) > most_shown) {
      body += element(
          "p", {},
          {small("Of " + std::to_string(runs_) + " runs, the first " + std::to_string(most_shown) +
                 " with a result and the first " + std::to_string(most_shown) + " without are shown in full.")});
    }
    write_file(file_, page(title, body += articles_));
  }

 private:
  static constexpr std::size_t most_shown = 5;  // each is some megabytes
  static constexpr std::size_t most_listed = 5000;

  [[nodiscard]] std::vector<Html> article(const Outcome& outcome, const Html& status) const {
    const Result& result = outcome.result;
    const Image* backdrop = backdrop_of(outcome.request.inputs);
    const std::string times = " read in " + in_ms(outcome.all_reading()) + ", run in " + in_ms(result.milliseconds);
    std::vector<Html> parts{element("h2", {}, {outcome.title() + ' ', status, small(times)}), verdict(result)};
    for (const std::string& warning : result.warnings) parts.push_back(element("p", {{"class", "warning"}}, {warning}));
    parts.push_back(element("div", {{"class", "result"}}, {result_figure(result, backdrop)}));
    if (!result.outputs.empty()) parts.push_back(element("pre", {}, {to_text(result)}));
    std::vector<Html> cards;
    for (const StageRun& run : result.stages)
      cards.push_back(stage_card(pipeline_.stage(run.name), run, result, backdrop));
    parts.push_back(element("div", {{"class", "stages"}}, cards));
    return parts;
  }

  std::filesystem::path file_;
  std::string source_;
  PipelineDescription pipeline_;
  std::size_t runs_ = 0;
  std::size_t good_ = 0;
  std::size_t bad_ = 0;
  std::vector<Html> index_;
  Html articles_;
};

}  // namespace

std::unique_ptr<Listener> report_writer(std::filesystem::path file, const Pipeline& pipeline) {
  return std::make_unique<ReportWriter>(std::move(file), pipeline);
}

}  // namespace mapsight::cli
