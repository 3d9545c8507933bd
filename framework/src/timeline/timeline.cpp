#include <deque>
#include <map>
#include <mapsight/html.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/timeline.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>

namespace mapsight {
namespace {

constexpr std::string_view timeline_style =
#include "timeline.css.inc"
    ;
constexpr std::string_view timeline_body =
#include "timeline.html.inc"
    ;
constexpr std::string_view timeline_script =
#include "timeline.js.inc"
    ;

constexpr std::size_t most_bytes = 32 * limits::mebibyte;  // of steps, and as much again of pictures

/// Enough to draw it. Each row of `codes` has two characters a cell, and blanks where there is no cell.
Json sketch_of(const View& view) {
  std::vector<std::string> codes(view.rows, std::string(2 * static_cast<std::size_t>(view.columns), ' '));
  for (const ViewCell& cell : view.cells)
    codes.at(cell.row).replace(2 * static_cast<std::size_t>(cell.col), 2, cell.code);
  return {{"size", {view.lattice.picture.width, view.lattice.picture.height}},
          {"homography", view.lattice.homography.val},
          {"codes", codes}};
}

}  // namespace

struct Timeline::Steps {
  std::deque<std::string> all;  ///< as JSON
  std::size_t bytes = 0;
  std::map<int, std::string> pictures;  ///< URLs by frame
  std::size_t picture_bytes = 0;
};

Timeline::Timeline() : steps_(std::make_unique<Steps>()) {}
Timeline::~Timeline() = default;

void Timeline::add(const Moment& moment) {
  Json step = moment.entry;
  step["frame"] = moment.frame;
  step["clock"] = moment.clock;
  step["values"] = moment.values;
  step["state"] = moment.state ? moment.state.type().text(moment.state.data()) : "";
  if (moment.view && !moment.view.as<View>().cells.empty()) step["view"] = sketch_of(moment.view.as<View>());
  steps_->bytes += steps_->all.emplace_back(json_text(step)).size();
  for (; steps_->bytes > most_bytes; steps_->all.pop_front()) steps_->bytes -= steps_->all.front().size();
}

void Timeline::embed_picture(int frame, const std::string& jpeg) {
  link_picture(frame, "data:image/jpeg;base64," + base64(jpeg));
}

void Timeline::link_picture(int frame, std::string relative_url) {
  std::string& url = steps_->pictures[frame];
  steps_->picture_bytes += relative_url.size() - url.size();
  url = std::move(relative_url);
  while (steps_->picture_bytes > most_bytes)
    steps_->picture_bytes -= steps_->pictures.extract(steps_->pictures.begin()).mapped().size();
}

std::string Timeline::page(const std::string& title, const std::string& summary) const {
  Json::array_t steps;
  bool linked = false;
  for (const std::string& text : steps_->all) {
    Json& step = steps.emplace_back(Json::parse(text));
    const auto picture = steps_->pictures.find(step["frame"].get<int>());
    if (picture == steps_->pictures.end()) continue;
    step["picture"] = picture->second;
    linked = linked || !picture->second.starts_with("data:");
  }
  std::string page =
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      "<meta name=\"viewport\" content=\"width=device-width\">"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; "
      "script-src 'unsafe-inline'; img-src data:";
  page.append(linked ? " 'self' file:" : "").append("\">").append(element("title", {}, {title}).source());
  page.append("<style>").append(timeline_style).append("</style></head>\n<body>");
  page.append(
      element("header", {}, {element("h1", {}, {title}), element("p", {{"id", "summary"}}, {summary})}).source());
  page.append(timeline_body).append(data_element("steps", std::move(steps)).source());
  return page.append("\n<script type=\"module\">").append(timeline_script).append("</script></body></html>\n");
}

}  // namespace mapsight
