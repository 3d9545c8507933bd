#include <nlohmann/json.hpp>
#include <set>

#include "table.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

template <class Range, class Form>
Json list_of(const Range& items, Form form) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(std::invoke(form, item));
  return list;
}

template <class T, class Form>
Json rows_of(const Grid<T>& grid, Form form) {
  Json rows(grid.rows(), Json::array());
  for (const CellIndex cell : grid.places()) rows[cell.row].push_back(std::invoke(form, grid[cell]));
  return rows;
}

Json point_json(cv::Point2d point) { return Json::array({point.x, point.y}); }
Json link_json(const Link& link) { return Json::array({cell_name(link.from), cell_name(link.to)}); }
Json stop_json(const Stop& stop) { return {{"cell", cell_name(stop.cell)}, {"swipe", point_json(stop.swipe)}}; }

Json spawn_json(const Spawn& spawn) {
  Json json{{"battle", spawn.battle}};
  for (const Spawned& kind : spawned_things) {
    if (spawn.*kind.count > 0) json[name_of(kind.thing)] = spawn.*kind.count;
  }
  return json;
}

/// The rules that most maps lack are left out where they are absent.
void add_rules(Json& json, const Map& map) {
  json["ambush"] = map.ambush;
  json["spawns"] = list_of(map.spawns, spawn_json);
  if (map.step_limit > 0) json["step_limit"] = map.step_limit;
  if (map.siren_moves != SirenMoves{})
    json["siren_moves"] = {{"every", map.siren_moves.every}, {"reach", map.siren_moves.reach}};
  if (!map.walls.empty()) json["walls"] = list_of(map.walls, link_json);
  if (!map.portals.empty()) json["portals"] = list_of(map.portals, link_json);
  for (const Gate& gate : map.gates) {
    json["gates"].push_back(
        {{"cells", list_of(gate.cells, cell_name)}, {"opened_by", list_of(gate.opened_by, cell_name)}});
  }
  if (std::ranges::any_of(map.layout, [](const Tile& tile) { return tile.weight != 0; })) {
    json["weights"] = table_rows(map.layout, [](const Tile& tile) { return Node::of_number(tile.weight).text; });
  }
}

Json camera_json(const Camera& camera) {
  return {{"confidence", camera.confidence},
          {"doubt", camera.doubt},
          {"shift", camera.shift ? point_json(*camera.shift) : Json()},
          {"swipe_ignored", camera.swipe_ignored},
          {"gain", point_json(camera.gain.value)},
          {"gain_weight", point_json(camera.gain.weight)},
          {"centre", camera.centre ? stop_json(*camera.centre) : Json()},
          {"stops", list_of(camera.stops, stop_json)},
          {"sight", list_of(camera.sight, cell_name)},
          {"picture", {camera.picture.width, camera.picture.height}},
          {"homography", list_of(camera.homography.val, std::identity{})}};
}

Json memory_json(const Board& board) {
  Json json{{"views", board.views},
            {"counted", board.counted},
            {"cleared", Json::array()},
            {"gone", Json::object()},
            {"seen_at", rows_of(board.state, &CellState::seen_at)},
            {"faced_at", rows_of(board.state, &CellState::faced_at)}};
  for (const CellIndex place : board.state.places()) {
    const CellState& cell = board.state[place];
    if (cell.cleared) json["cleared"].push_back(cell_name(place));
    if (cell.searched) json["searched"].push_back(cell_name(place));
    if (cell.gone != Thing::nothing) json["gone"][cell_name(place)] = name_of(cell.gone);
  }
  if (board.survey) {
    const Sides<double>& votes = board.survey->borders;
    json["survey"] = {{"borders", {votes.left, votes.right, votes.top, votes.bottom}},
                      {"land", rows_of(board.survey->land, std::identity{})}};
  }
  return json;
}

}  // namespace

void to_json(Json& json, const Board& board) {
  const std::optional<CellIndex>& origin = board.camera.origin;
  json = {{"format", 1},
          {"map", board.map.name.empty() ? Json() : Json(board.map.name)},
          {"origin", origin ? Json::array({origin->col, origin->row}) : Json()},
          {"layout", table_rows(board.map.layout, &Tile::code)},
          {"state", table_rows(board.state, &CellState::code)}};
  add_rules(json, board.map);
  std::set<std::string> extra;
  for (const CellState& cell : board.state) {
    if (thing_of(cell.code) == Thing::other) extra.insert(cell.code);
  }
  if (!extra.empty()) json["extra_codes"] = extra;
  json["battles"] = board.battles;
  json["moves"] = board.moves;
  json["knowledge"] = rows_of(board.state, [](const CellState& cell) { return name_of(cell.knowledge); });
  json["confidence"] = rows_of(board.state, &CellState::confidence);
  json["conflicts"] = list_of(board.conflicts, [](const Conflict& conflict) {
    return Json{{"cell", cell_name(conflict.cell)}, {"code", conflict.code}, {"reason", conflict.reason}};
  });
  json["suspects"] = list_of(board.suspects, [](const Suspect& suspect) {
    return Json{{"cell", cell_name(suspect.cell)}, {"thing", name_of(suspect.thing)}, {"chance", suspect.chance}};
  });
  json["followed"] = list_of(board.followed, link_json);
  json["camera"] = camera_json(board.camera);
  json["memory"] = memory_json(board);
}

}  // namespace mapsight::board
