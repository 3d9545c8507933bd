#include "tracking/start.hpp"

#include "cell_math.hpp"
#include "tracking/aftermath.hpp"
#include "tracking/census.hpp"

namespace mapsight::board {
namespace {

constexpr std::size_t most_per_battle = 3;  // stories, which differ in the sirens that were beaten

PerThing of_ground(Ground ground) {
  PerThing chances = ground == Ground::unknown ? unknown_cell() : PerThing::only(Thing::nothing);
  if (ground == Ground::ammo) chances.add(Thing::ammo, 0.5);
  if (ground == Ground::submarine_start) chances.add(Thing::submarine, 0.015);
  return chances;
}

Hypothesis blank_story(const Setting& setting, const Board& board, std::vector<Fleet> fleets) {
  Hypothesis story{.game = state_of(board, std::move(fleets)), .cells = {board.state.columns(), board.state.rows()}};
  for (const CellIndex cell : story.cells.places()) story.cells[cell] = of_ground(setting.map.layout[cell].ground);
  for (const Fleet& fleet : story.game.fleets) story.limits.push_back(limit_prior(setting, fleet));
  return story;
}

Hypotheses one_battle_on(const Map& map, const Hypotheses& before, double chance) {
  Hypotheses after;
  for (const Hypothesis& story : before)
    std::ranges::move(unwitnessed_battle(map, story, chance), std::back_inserter(after));
  const double total = probability(map, after);
  prune(map, after, most_per_battle);
  const double wanted = std::min(total, chance * probability(map, before));
  for (Hypothesis& story : after) story.weight *= wanted;
  return after;
}

}  // namespace

PerThing unknown_cell() {
  PerThing chances = PerThing::only(Thing::nothing);
  chances.add(Thing::land, 0.15);
  for (const Thing thing : {Thing::enemy, Thing::siren, Thing::boss, Thing::mystery})
    chances.add(thing, thing == Thing::enemy ? 0.05 : 0.008);
  return chances;
}

Hypotheses first_hypotheses(const Setting& setting, const std::vector<Fleet>& fleets, double under_way) {
  const Map& map = setting.map;
  Hypotheses all{blank_story(setting, starting_board(map), fleets)};
  Hypothesis& first = all.front();
  for (const auto& [cells, thing] : {std::pair(&map.fortresses, Thing::enemy), std::pair(&map.sirens, Thing::siren)}) {
    for (const CellIndex cell : *cells) first.cells[cell] = PerThing::only(thing);
    first.standing.*spawned_kind(thing)->count = static_cast<int>(cells->size());
  }
  if (!setting.survey) spawn(map, first);
  if (!table_counts(map, Thing::boss)) return all;  // nothing could tell of earlier battles

  constexpr int most_unwitnessed = 20;
  Hypotheses latest = all;
  for (int battles = 0; battles < std::min(map.spawns.back().battle + 1, most_unwitnessed); ++battles) {
    latest = one_battle_on(map, latest, battles == 0 ? under_way : 0.5);
    all.insert(all.end(), latest.begin(), latest.end());
  }
  return all;
}

Hypotheses hypotheses_from(const Setting& setting, const Board& board) {
  const Map& map = setting.map;
  Hypothesis story = blank_story(setting, board, board.fleets);
  story.gaps = !board.counted;
  story.standing = shortfall(board);
  for (const CellIndex place : story.cells.places()) {
    const CellState& cell = board.state[place];
    const Thing thing = cell.shut ? Thing::land : thing_of(code_under_fleet(cell));
    if (thing == Thing::unknown || !is_water(map, place)) continue;
    story.cells[place] = PerThing::only(thing == Thing::fleet ? Thing::nothing : thing);
    if (const Spawned* kind = spawned_kind(thing)) ++(story.standing.*kind->count);
  }
  // What has spawned and is not on the board is where the file suspects it, or else on any unknown cell of its kind.
  for (const Suspect& suspect : board.suspects) story.cells[suspect.cell].add(suspect.thing, suspect.chance);
  for (const CellIndex place : story.cells.places()) {
    if (thing_of(board.state[place].code) != Thing::unknown) continue;
    for (const Spawned& kind : spawned_things) {
      if (story.cells[place][kind.thing] == 0 && may_stand(map, kind.thing, place))
        story.cells[place].add(kind.thing, 0.05);
    }
  }
  return {story};
}

void require_battles(const Map& map, Hypotheses& all, int battles) {
  const auto distance = [&](const Hypothesis& story) {
    return std::pair(story.game.battles > battles, std::abs(story.game.battles - battles));
  };
  const auto nearest = distance(std::ranges::min(all, {}, distance));
  std::erase_if(all, [&](const Hypothesis& story) { return distance(story) != nearest; });
  while (all.front().game.battles < battles) {
    all = one_battle_on(map, all, 1);
    prune(map, all, most_per_battle);
  }
  for (Hypothesis& story : all) story.game.battles = battles;
}

}  // namespace mapsight::board
