#include "support/labels.hpp"

#include <fstream>
#include <mapsight/errors.hpp>
#include <mapsight/pictures.hpp>
#include <nlohmann/json.hpp>

#include "support/paths.hpp"

namespace mapsight::test {
namespace {

const Json& labels_json() {
  static const Json json = Json::parse(std::ifstream(data_path("azurlane/labels.json")));
  return json;
}

Tile parse_tile(const std::string& text) { return {std::stoi(text), std::stoi(text.substr(text.find(',') + 1))}; }

Label parse_label(const Json& json) {
  Label label{.file = json["file"],
              .group = json["group"],
              .size = {json["size"][0], json["size"][1]},
              .score_objects = json["score_objects"]};
  for (int i = 0; i < 9; ++i) label.homography.val[i] = json["homography"][i / 3][i % 3];
  const auto read_side = [&](const char* name, std::optional<int>& border, bool& faint) {
    if (!json["borders"][name].is_null()) border = json["borders"][name].get<int>();
    faint = std::count(json["faint"].begin(), json["faint"].end(), name) > 0;
  };
  read_side("left", label.borders.left, label.faint.left);
  read_side("right", label.borders.right, label.faint.right);
  read_side("top", label.borders.top, label.faint.top);
  read_side("bottom", label.borders.bottom, label.faint.bottom);
  for (const Json& tile : json["required"]) label.required.push_back(parse_tile(tile));
  for (const Json& tile : json["outer"]) label.outer.push_back(parse_tile(tile));
  for (const Json& tile : json["unsure"]) label.unsure.insert(parse_tile(tile));
  for (const auto& object : json["objects"].items()) label.objects[parse_tile(object.key())] = object.value();
  if (const Json map = json.value("map", Json()); !map.is_null()) label.map = map;
  if (const Json a1 = json.value("a1", Json()); !a1.is_null()) label.a1 = parse_tile(a1);
  return label;
}

}  // namespace

const std::vector<Label>& labels() {
  static const std::vector<Label> all = [] {
    std::vector<Label> parsed;
    std::ranges::transform(labels_json()["frames"], std::back_inserter(parsed), parse_label);
    return parsed;
  }();
  return all;
}

const Label& label_of(std::string_view file) {
  const auto found = std::ranges::find(labels(), file, &Label::file);
  if (found == labels().end()) throw Error("no frame is called " + quote(file));
  return *found;
}

const std::vector<std::string>& not_maps() {
  static const auto names = labels_json()["not_maps"].get<std::vector<std::string>>();
  return names;
}

Image screenshot(const std::string& file) {
  const bool is_map = std::ranges::count(not_maps(), file) == 0;
  return read_picture(data_path(is_map ? "azurlane/frames" : "azurlane/not-maps") / file);
}

Label rescaled(Label label, cv::Size size) {
  const double x = 1.0 * size.width / label.size.width;
  const double y = 1.0 * size.height / label.size.height;
  label.homography = cv::Matx33d(x, 0, (x - 1) / 2, 0, y, (y - 1) / 2, 0, 0, 1) * label.homography;
  label.size = size;
  return label;
}

}  // namespace mapsight::test
