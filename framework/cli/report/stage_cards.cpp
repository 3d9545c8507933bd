#include "report/stage_cards.hpp"

#include <mapsight/saving.hpp>

#include "describe/describe.hpp"
#include "report/frame_data.hpp"

namespace mapsight::cli {
namespace {

constexpr int stage_width = 640;

std::string abridged(const std::string& text) {
  constexpr std::size_t longest = 2000;
  return text.size() > longest ? text.substr(0, longest) + " ..." : text;
}

Html parameter_table(const StageDescription& stage) {
  std::vector<Html> rows;
  for (const auto& [field, is_default, set] : stage.parameters) {
    const std::string value = abridged(to_yaml(set));
    const std::string origin = is_default ? "default" : origin_of(set.where);
    rows.push_back(
        element("tr", {{"title", field.help}},
                {element("th", {}, {field.name}),
                 element("td", {}, {element("code", {}, {value}), " " + field.unit + " ", dimmed(origin)})}));
  }
  if (rows.empty()) return {};
  return element("details", {}, {element("summary", {}, {"parameters"}), element("table", {}, rows)});
}

/// A sighting with no area is shown on the middle of its cell.
Json sighting_boxes(const Evidence& evidence, const Cells& cells) {
  Json boxes = Json::array();
  for (const Sighting& sighting : evidence.sightings) {
    const Cell* cell = cells.find(sighting.col, sighting.row);
    if (sighting.area.empty() && cell == nullptr) continue;
    const cv::Rect2d area = sighting.area.empty() ? cell->locate({{-0.6, 0.6}, {-0.4, 0.4}}) : sighting.area;
    boxes.push_back(Json::array_t{cvRound(area.x), cvRound(area.y), cvRound(area.width), cvRound(area.height),
                                  rounded(sighting.score), sighting.cue});
  }
  return boxes;
}

Html output_figure(const Value& value, const Result& result, const Image* backdrop, Gallery& gallery) {
  Json figure;
  if (const Cells* cells = cells_in(result).first; value.is<Evidence>() && cells != nullptr && backdrop != nullptr) {
    figure["boxes"] = sighting_boxes(value.as<Evidence>(), *cells);
  } else if (const std::optional<Image> picture = picture_of(value, backdrop); picture && !picture->pixels.empty()) {
    figure["picture"] = gallery.add(*picture, stage_width);
  }
  return figure.is_null() ? Html{} : element("canvas", {{"data-figure", json_text(figure)}}, {});
}

Html stage_card(const StageDescription& stage, const StageRun& run, const Result& result, const Image* backdrop,
                Gallery& gallery) {
  const bool stopped = run.name == result.stopped_at;
  std::vector<Html> parts{
      element("h3", {}, {run.name + ' ', dimmed(stage.kind.name), dimmed(in_ms(run.milliseconds))}),
      element("meter", {{"max", std::to_string(result.milliseconds)}, {"value", std::to_string(run.milliseconds)}}, {}),
      element("p", {}, {dimmed(stage.kind.summary)}), stopped ? stop_reason(result) : Html{}};
  if (stopped && !result.refusal.empty()) parts.push_back(element("p", {}, {dimmed("cause: " + result.refusal)}));
  for (const auto& [port, value] : run.outputs) {
    if (value.is<Explainer>()) continue;
    parts.push_back(output_figure(value, result, backdrop, gallery));
    const std::string text = value.type().text != nullptr ? value.type().text(value.data()) : json_text(value, 1);
    const Html title = element("summary", {}, {"output " + port + " (" + std::string(value.type().name) + ')'});
    parts.push_back(element("details", {}, {title, element("pre", {}, {abridged(text)})}));
  }
  parts.push_back(parameter_table(stage));
  return element("section", {{"class", stopped ? "stage stopped" : "stage"}, {"data-stage", run.name}}, parts);
}

}  // namespace

std::string in_ms(double milliseconds) { return Node::of_number(rounded(milliseconds)).text + " ms"; }
Html dimmed(const std::string& text) { return element("small", {}, {text}); }

Html stop_reason(const Result& result) {
  if (result.status == Status::ok) return {};
  const std::string place = result.stopped_at.empty() ? "" : "Stopped at stage " + quote(result.stopped_at) + ": ";
  return element("p", {{"class", "reason " + to_string(result.status)}}, {place + result.reason});
}

Html stage_cards(const PipelineDescription& pipeline, const Result& result, const Image* backdrop, Gallery& gallery) {
  std::vector<Html> cards;
  for (const StageRun& run : result.stages)
    cards.push_back(stage_card(pipeline.stage(run.name), run, result, backdrop, gallery));
  if (cards.empty()) return {};
  Attributes attributes{{"class", "all-stages"}};
  if (cells_in(result).first == nullptr || result.status != Status::ok) attributes.emplace_back("open", "");
  const Html title =
      element("summary", {}, {"The " + counted(cards.size(), "stage") + ": pictures, parameters and times"});
  return element("details", attributes, {title, element("div", {{"class", "stages"}}, cards)});
}

}  // namespace mapsight::cli
