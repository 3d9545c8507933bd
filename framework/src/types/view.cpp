#include <mapsight/canvas.hpp>
#include <mapsight/grid_text.hpp>
#include <mapsight/types/view.hpp>

#include "types/forms.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

cv::Rect2d screen_of(const View& view) {
  return view.screen.empty() ? cv::Rect2d({-0.5, -0.5}, cv::Size2d(view.lattice.picture)) : view.screen;
}

Json word_or_null(const std::string& word) { return word.empty() ? Json() : Json(word); }

Json json_of_value(const Reading& reading) {
  const std::optional<int> number = reading.number();
  return number ? Json(*number) : word_or_null(reading.value);
}

std::string lines_of(const Readings& readings, const std::string& place) {
  std::string lines;
  for (const Reading& reading : readings.all) {
    if (!reading.caption.empty() && !reading.value.empty())
      lines += reading.caption + ": " + reading.value + place + '\n';
  }
  return lines;
}

}  // namespace

bool is_view_field(std::string_view name) {
  static const Json every_field = View{.cells = {{.runner_up = "-", .ground = "-"}}};
  return name == "readings" || every_field.contains(name) || every_field.at("cells").at(0).contains(name);
}

const ViewCell* View::find(int col, int row) const { return find_cell(cells, col, row); }

cv::Point2d View::middle() const {
  const cv::Rect2d area = screen_of(*this);
  return (area.tl() + area.br()) / 2;
}

void to_json(Json& json, const View& view) {
  json = {{"columns", view.columns}, {"rows", view.rows}};
  to_json(json, view.lattice);
  json["screen"] = json_of(screen_of(view));
  json["busy"] = word_or_null(view.busy);
  for (const Reading& reading : view.readings.all) json[reading.name] = json_of_value(reading);
  Json& cells = json["cells"] = Json::array();
  for (const ViewCell& cell : view.cells) {
    // A bot reads this on every frame, and braces would build each field as an array first.
    auto& fields = cells.emplace_back(Json::object()).get_ref<Json::object_t&>();
    fields.reserve(11);
    fields.emplace_back("col", cell.col);
    fields.emplace_back("row", cell.row);
    fields.emplace_back("code", cell.code);
    for (const Reading& reading : cell.readings.all) fields.emplace_back(reading.name, json_of_value(reading));
    fields.emplace_back("rule", word_or_null(cell.rule));
    if (!cell.runner_up.empty()) fields.emplace_back("runner_up", cell.runner_up);
    if (!cell.ground.empty()) fields.emplace_back("ground", cell.ground);
    fields.emplace_back("confidence", rounded(cell.confidence));
    fields.emplace_back("hidden", cell.hidden);
    fields.emplace_back("corners", json_of(cell.corners));
    Json& evidence = fields.emplace_back("evidence", Json::object()).second;
    for (const Sighting& sighting : cell.evidence) evidence[sighting.cue] = rounded(sighting.score);
  }
}

std::string to_text(const View& view) {
  const Sides<Border>& borders = view.lattice.borders;
  std::vector<std::string> sides;
  if (borders.left.line) sides.emplace_back("left");
  if (borders.right.line) sides.emplace_back("right");
  if (borders.top.line) sides.emplace_back("top");
  if (borders.bottom.line) sides.emplace_back("bottom");
  const auto code_at = [&](CellIndex index) {
    const ViewCell* cell = view.find(index.col, index.row);
    return cell != nullptr ? cell->code : "..";
  };
  std::string text = lettered_grid(view.columns, view.rows, code_at) +
                     "borders in sight: " + (sides.empty() ? "none" : join(sides, ", ")) + '\n';
  std::vector<std::string> hidden;
  for (const ViewCell& cell : view.cells) {
    if (cell.hidden) hidden.push_back(cell_name({cell.col, cell.row}));
    text += lines_of(cell.readings, " on " + cell_name({cell.col, cell.row}));
  }
  if (!hidden.empty()) text += "hidden: " + join(hidden, " ") + '\n';
  if (!view.busy.empty()) text += "busy: " + view.busy + '\n';
  return text + lines_of(view.readings, "");
}

void draw(Canvas& canvas, const View& view) {
  draw(canvas, view.lattice);
  for (const ViewCell& cell : view.cells) {
    if (cell.hidden) canvas.fill(cell.corners, {0, 0, 0}, 0.25);
  }
  for (const ViewCell& cell : view.cells) {
    if (cell.code == "--") continue;
    const cv::Point2d foot = project(view.lattice.homography, {cell.col + 0.2, cell.row + 0.82});
    std::string text = cell.code;
    for (const Reading& reading : cell.readings.all) text += '+' + reading.value;
    canvas.label(foot, text, cell.confidence >= 0.5 ? Rgb{255, 255, 255} : Rgb{255, 190, 40});
  }
}

std::vector<Hotspot> hotspots(const View& view) {
  const auto figure = [](double value) { return Node::of_number(rounded(value)).text; };
  std::vector<Hotspot> spots;
  for (const ViewCell& cell : view.cells) {
    std::string text = cell_name({cell.col, cell.row}) + ": " + cell.code + ", confidence " + figure(cell.confidence);
    if (cell.hidden) text += ", hidden";
    for (const Reading& reading : cell.readings.all) text += ", with " + reading.name + ' ' + reading.value;
    if (!cell.rule.empty()) text += ", by the rule " + quote(cell.rule);
    if (!cell.ground.empty()) text += ", on " + cell.ground;
    if (!cell.runner_up.empty()) text += "\nnearly " + quote(cell.runner_up);
    for (const Sighting& sighting : cell.evidence) text += '\n' + sighting.cue + ' ' + figure(sighting.score);
    spots.push_back({{cell.corners.begin(), cell.corners.end()}, std::move(text)});
  }
  return spots;
}

}  // namespace mapsight
