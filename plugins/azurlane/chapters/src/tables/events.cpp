// A map's events say what happens and where. When it happens is in no public table, so it is guessed from the pattern.

#include <nlohmann/json.hpp>

#include "tables/draft.hpp"
#include "tables/terrain.hpp"

namespace mapsight::chapters {
namespace {

using CellList = std::vector<CellIndex>;

/// A map's events, by what they do.
struct Events {
  std::vector<CellList> waves;  ///< of enemies on fixed cells
  bool staged_waves = false;    ///< some wave is a step of a longer script
  CellList lasting;             ///< obstacles that both modes have
  CellList passing;             ///< obstacles that are there at the start, and not in clear mode
  CellList returning;           ///< obstacles that come as the fleets move
  bool shifting = false;        ///< cells change places
};

void add_effects(const Datum& event, Events& events, Draft& draft) {
  const std::vector<Datum> effects = event.field("effect").items();
  for (const Datum& effect : effects) {
    const std::string name = effect.json().is_array() ? effect.item(0).text() : "";
    if (name == "jump") {
      draft.map.portals.push_back({draft.cell(event.field("address")), draft.cell(effect, 1)});
    } else if (name == "enemy") {
      CellList& wave = events.waves.emplace_back();
      for (const Datum& enemy : effect.item(1).items()) wave.push_back(draft.cell(enemy.item(1)));
      events.staged_waves |= effects.size() > 1;
    } else if (name == "map_flag") {
      events.shifting = true;
      draft.left_out.insert("cells that change during the game");
    } else if (name != "jumpsub") {  // the same portal, for the submarine
      draft.left_out.insert("scripted events, such as stories and effects on battles");
    }
  }
}

Events events_of(const Source& source, const Datum& lists, Draft& draft) {
  constexpr int obstacle = 2;       // a `type`
  constexpr int on_fleet_move = 4;  // a `preinstall`
  std::set<int> in_clear_mode;
  for (const Datum& id : lists.field("event_list_loop").items()) in_clear_mode.insert(id.integer());
  Events events;
  for (const Datum& id : lists.field(source.clear_mode ? "event_list_loop" : "event_list").items()) {
    const Datum event = source.tables->events.named_by(id);
    add_effects(event, events, draft);
    if (event.field("type").integer() != obstacle) continue;
    CellList& still = in_clear_mode.contains(id.integer()) ? events.lasting : events.passing;
    (event.field("preinstall").integer() == on_fleet_move ? events.returning : still)
        .push_back(draft.cell(event.field("address")));
  }
  return events;
}

/// A maze's first group stands at the start, and the others follow it in the list.
void add_maze(Events& events, Draft& draft) {
  const auto group = std::ssize(events.passing);
  if (group == 0 || events.returning.empty() || std::ssize(events.returning) % group != 0) return;
  draft.map.maze.push_back(std::exchange(events.passing, {}));
  for (auto first = events.returning.begin(); first != events.returning.end(); first += group)
    draft.map.maze.emplace_back(first, first + group);
  events.returning.clear();
  draft.guesses["maze"] = "the tables give the cells, and the groups are taken from their order";
}

void add_fortresses(Events& events, Draft& draft) {
  if (events.passing.empty() || events.waves.empty() || events.staged_waves || events.shifting) return;
  draft.map.fortresses = events.waves.front();
  draft.map.gates.push_back({std::exchange(events.passing, {}), draft.map.fortresses});
  draft.guesses["gates"] = "the tables do not say what opens these cells; on known maps, the fortresses do";
  for (std::size_t i = 1; i < events.waves.size(); ++i)
    draft.distrust("an enemy patrols from " + cell_names(events.waves[i]) + ", on a way that the tables do not give");
  events.waves.clear();
}

void add_fixed_enemies(const Source& source, const Events& events, Draft& draft) {
  if (events.waves.empty()) return;
  const bool moves_unexplained =
      source.record.field("is_ai").integer() != 0 && std::ranges::none_of(draft.map.spawns, &board::Spawn::siren);
  const bool one_wave = events.waves.size() == 1 && !events.staged_waves && !events.shifting;
  const auto is_free = [&](CellIndex cell) {
    return draft.map.layout[cell].ground == board::Ground::sea || draft.map.layout[cell].ground == board::Ground::siren;
  };
  if (moves_unexplained && one_wave && std::ranges::all_of(events.waves.front(), is_free)) {
    draft.map.sirens = events.waves.front();
    draft.spawn(0).siren += static_cast<int>(draft.map.sirens.size());
    draft.guesses["sirens"] = "the tables put hostiles on these cells, and nothing else on this map can be what moves";
    return;
  }
  CellList all;
  for (int battle = 0; battle < std::ssize(events.waves); ++battle) {
    for (const CellIndex cell : events.waves[battle]) {
      board::Tile& tile = draft.map.layout[cell];
      if (tile.ground == board::Ground::sea) tile = {board::Ground::enemy, elite_code};
      ++draft.spawn(battle).enemy;
      all.push_back(cell);
      CellList& listed = draft.map.enemy_cells;
      if (!listed.empty() && std::ranges::count(listed, cell) == 0) listed.push_back(cell);
    }
  }
  draft.distrust("the tables do not say when enemies come to " + cell_names(all));
}

/// Many close the only way to the boss, so they do go, and a route must be allowed through them.
void note_obstacles(const Events& events, Draft& draft) {
  CellList cells = events.lasting;
  for (const CellList* more : {&events.passing, &events.returning})
    cells.insert(cells.end(), more->begin(), more->end());
  if (cells.empty()) return;
  draft.guesses["layout"] = "obstacles close " + cell_names(cells) + " at times that the tables do not give";
  draft.left_out.insert("obstacles that come or go, on " + cell_names(cells));
  if (!events.passing.empty() && events.returning.empty())
    draft.distrust("what removes the obstacles may be hostiles that the tables do not list");
}

}  // namespace

void read_events(const Source& source, Draft& draft) {
  const std::optional<Datum> lists = source.tables->event_lists.find(source.id);
  if (!lists) return;
  Events events = events_of(source, *lists, draft);
  add_maze(events, draft);
  add_fortresses(events, draft);
  add_fixed_enemies(source, events, draft);
  note_obstacles(events, draft);
}

}  // namespace mapsight::chapters
