#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/scenario.hpp>
#include <nlohmann/json.hpp>

#include "design/breaches.hpp"
#include "level/level.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {
namespace {

constexpr int share_decimals = 4;

Json json_of(cv::Point pixel) { return {pixel.x, pixel.y}; }

template <class T>
Json json_of(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// Steps are whole numbers.
Json json_of(const std::optional<double>& distance, Units units) {
  constexpr int decimals = 6;
  if (!distance) return {};
  return units.steps ? Json(cvRound(*distance)) : Json(rounded(*distance, decimals));
}

Json with_name(Json json, const std::string& name, bool beside) {
  if (beside) json["beside"] = true;
  if (!name.empty()) json["name"] = name;
  return json;
}

template <class Range, class... More>
Json list_of(const Range& items, More... more);

Json json_of(const Query& query) {
  return {{"start", json_of(query.start)}, {"goal", json_of(query.goal)}, {"length", json_of(query.length)}};
}

Json json_of(const Territory& territory) {
  return with_name({{"position", json_of(territory.base)},
                    {"area", territory.area},
                    {"share", rounded(territory.share, share_decimals)},
                    {"clearance", rounded(territory.clearance)}},
                   territory.name, territory.beside);
}

Json json_of(const Objective& objective, Units units) {
  Json json{{"position", json_of(objective.position)},
            {"arrival", list_of(objective.arrival, units)},
            {"first", json_of(objective.first)},
            {"lead", json_of(objective.lead, units)}};
  if (const std::optional<RaceOutcome>& other = objective.with_diagonals)
    json["with_diagonals"] = {{"first", json_of(other->first)}, {"lead", json_of(other->lead, {.steps = false})}};
  if (!objective.route.empty()) json["route"] = list_of(objective.route);
  return with_name(std::move(json), objective.name, objective.beside);
}

Json json_of(const Choke& choke) {
  return {{"position", json_of(choke.position)}, {"width", rounded(choke.width)}, {"ends", list_of(choke.ends)}};
}

Json json_of(const Link& link, Units units) {
  return {{"bases", link.bases},   {"distance", json_of(link.distance, units)},
          {"routes", link.routes}, {"passages", list_of(link.passages)},
          {"lanes", link.lanes},   {"crossings", list_of(link.crossings)}};
}

Json json_of(const Pocket& pocket) {
  const cv::Rect& box = pocket.bounds;
  return {
      {"position", json_of(pocket.position)}, {"area", pocket.area}, {"bounds", {box.x, box.y, box.width, box.height}}};
}

Json json_of(const Breach& breach) { return breach.message; }

Json json_of(const PassedOver& doubt) {
  return {
      {"what", doubt.what}, {"setting", doubt.setting.empty() ? Json() : Json(doubt.setting)}, {"area", doubt.area}};
}

Json json_of(const LeftOutColour& colour) {
  return {{"colour", {colour.bgr[2], colour.bgr[1], colour.bgr[0]}},
          {"area", colour.area},
          {"position", json_of(colour.position)}};
}

Json json_of(const WallReport& walls) {
  return {{"taken", walls.taken}, {"passed_over", list_of(walls.passed_over)}, {"left_out", list_of(walls.left_out)}};
}

template <class Range, class... More>
Json list_of(const Range& items, More... more) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(json_of(item, more...));
  return list;
}

}  // namespace

void to_json(Json& json, const Base& base) {
  json = {{"position", json_of(base.position)}, {"distance", base.distance}, {"reachable", base.reachable}};
}

void to_json(Json& json, const Distances& distances) {
  json = {{"start", json_of(distances.start)}, {"farthest", distances.farthest}};
}

void to_json(Json& json, const Path& path) {
  json = {{"length", path.steps.size()}, {"corners", list_of(corners_of(path))}};
}

void to_json(Json& json, const Bases& bases) {
  json = {{"positions", list_of(bases.positions)},
          {"distance", json_of(bases.distance, bases.units)},
          {"unreachable", list_of(bases.unreachable)},
          {"diagonals", bases.units.diagonals},
          {"walls", json_of(bases.walls)}};
}

void to_json(Json& json, const Scenario& scenario) { json = {{"rows", list_of(scenario.queries)}}; }

void to_json(Json& json, const Level& level) {
  const cv::Size size = level.picture.empty() ? level.open.size() : level.picture.size();
  json = {{"origin", json_of(level.origin)}, {"walls", json_of(level.walls)}, {"size", json_of(cv::Point(size))}};
}

void to_json(Json& json, const Balance& balance) {
  json = {{"connected", balance.connected()},
          {"cut_off", list_of(cut_off_in(balance))},
          {"reachable", balance.reachable},
          {"bases", list_of(balance.territories)},
          {"objectives", list_of(balance.objectives, balance.units)},
          {"links", list_of(balance.links, balance.units)},
          {"chokes", list_of(balance.chokes)},
          {"unreachable", list_of(balance.unreachable)},
          {"unfairness",
           {{"territory", balance.connected() ? Json(rounded(balance.unfairness.territory, share_decimals)) : Json()},
            {"race", json_of(balance.unfairness.race, balance.units)}}},
          {"front",
           {{"contested", balance.front.contested},
            {"share", rounded(balance.front.share, share_decimals)},
            {"pixels", list_of(balance.front.pixels)}}},
          {"diagonals", balance.units.diagonals},
          {"walls", json_of(balance.walls)}};
}

}  // namespace mapsight::basefinder
