#include "tracking/moves.hpp"

#include <mapsight/board/rules.hpp>
#include <numeric>

#include "cell_math.hpp"
#include "tracking/aftermath.hpp"

namespace mapsight::board {
namespace {

// Priors. They are guesses, and only their orders of magnitude matter.
constexpr double lost_tap = 0.07;
constexpr double lost_battle = 0.01;
constexpr double unlisted = 0.002;     // a wall, a step limit, an ambush or a hostile that the data does not give
constexpr double other_limit = 0.015;  // each one but the map's: a fleet's speed sets it
constexpr double meets_patrol = 0.4;   // on one of its cells
constexpr float possible = 0.02F;      // a lesser chance of a blocker gets no branch
constexpr float certain = 0.95F;

constexpr int beyond = std::tuple_size_v<LimitChances>;

/// Keeps of a limit's chances those that do, or do not, allow a move, and returns their sum.
double suppose_limit(const Map& map, Hypothesis& story, std::ptrdiff_t steps, bool allows) {
  const int given = step_limit_of(map, story.game.fleet());
  LimitChances& chances = story.limits[story.game.selected];
  for (int limit = 1; limit <= beyond; ++limit) {
    const bool enough = limit < beyond ? steps <= limit : given < beyond || steps <= given;
    if (enough != allows) chances.at(limit - 1) = 0;
  }
  const float sum = std::accumulate(chances.begin(), chances.end(), 0.0F);
  for (float& chance : chances) chance = sum > 0 ? chance / sum : 1.0F / beyond;
  return sum;
}

/// Makes a cell's thing definite, and returns the chance that it had.
double suppose(const Setting& setting, Hypothesis& story, CellIndex cell, Thing thing) {
  Square& square = story.game.cells[cell];
  square.shut = thing == Thing::land;
  square.piece =
      thing == Thing::other ? make_piece(setting.map, code_under_fleet(setting.seen[cell])) : piece_of(thing);
  return std::exchange(story.cells[cell], PerThing::only(thing))[thing];
}

void nothing_happens(Hypothesis story, CellIndex goal, Branches& branches) {
  const std::optional<CellIndex> from = story.game.fleet().cell;
  const bool again = story.ignored && !story.ignored->stopped_at && story.ignored->to == goal;
  if (from) story.ignored = IgnoredMove{*from, goal, {}, again ? story.ignored->times + 1 : 1};
  branches.push_back({std::move(story)});
}

/// The pieces are as supposed, so the rules say what arriving does.
Branch& arrival(const Map& map, Hypothesis story, const std::vector<CellIndex>& way, Branches& branches) {
  Outcome outcome = arrive(map, story.game, way.back());
  outcome.way.insert(outcome.way.begin(), way.begin(), way.end() - 1);
  for (const auto& [cell, piece] : outcome.taken) {
    story.cells[cell] = PerThing::only(Thing::nothing);
    const Spawned* kind = spawned_kind(piece.thing);
    if (kind != nullptr && (table_counts(map, kind->thing) || story.standing.*kind->count > 0))
      --(story.standing.*kind->count);
  }
  story.ignored.reset();
  return branches.emplace_back(Branch{std::move(story), std::move(outcome)});
}

/// The fleet sails a way that is free, unless an ambush stops it.
void sail(const Setting& setting, const Hypothesis& story, const std::vector<CellIndex>& way, Branches& branches) {
  const double ambush = setting.map.ambush ? chances::ambush : setting.survey ? chances::ambush / 3 : unlisted;
  double calm = 1;
  for (auto stop = way.begin(); stop + 1 != way.end(); ++stop) {
    if (story.game.has_fleet(*stop) || story.game.cells[*stop].piece.thing != Thing::nothing) continue;
    const double chance = open_to_ambush(setting.map, story.game, *stop) ? ambush : unlisted;
    Branch& cut = arrival(setting.map, story.branch(calm * chance), {way.begin(), stop + 1}, branches);
    cut.outcome.ambushed = true;
    cut.story.ignored = IgnoredMove{*story.game.fleet().cell, way.back(), *stop};
    calm *= 1 - chance;
  }
  predict_arrival(setting, story, way, calm, branches);
}

/// The chance that a thing which the story has not supposed blocks a cell of a way, or 0 if that is not worth a branch.
float chance_of_blocker(const Setting& setting, const Hypothesis& story, CellIndex cell, Thing thing, bool at_goal) {
  const Square& square = story.game.cells[cell];
  const bool land = thing == Thing::land;
  if (square.piece.hostile() || square.shut || (at_goal && !land) || (land && cell == story.game.fleet().cell))
    return 0;
  // After a refusal, what was read of a covered cell is doubted. So is the water of an unknown cell that is tapped.
  const bool refused = story.ignored && !story.ignored->stopped_at;
  const bool may_be = land ? setting.map.layout[cell].ground == Ground::unknown : thing != Thing::boss;
  const bool covered =
      thing_of(setting.seen[cell].read) == Thing::unknown || story.game.has_fleet({cell.col, cell.row + 1});
  const float doubt = !may_be ? 0 : refused && covered ? 2 * possible : at_goal ? possible / 2 : 0;
  const float chance = std::max(story.cells[cell][thing], doubt);
  return chance < (at_goal ? unlisted : possible) ? 0 : chance;
}

/// Branches on the first cell of the game's way that may hold a blocker, until a way is free or there is none.
void find_way(const Setting& setting, Hypothesis story, CellIndex goal, double least, Branches& branches) {
  const Course course = check_move(setting.map, story.game, goal);
  std::vector<CellIndex> cells{*story.game.fleet().cell};
  cells.insert(cells.end(), course.way.begin(), course.way.end());
  for (const CellIndex cell : cells) {
    for (const Thing thing : {Thing::land, Thing::enemy, Thing::siren, Thing::boss}) {
      const bool at_goal = cell == goal && cell != cells.front();
      const float chance = chance_of_blocker(setting, story, cell, thing, at_goal);
      if (chance == 0 || story.weight * chance < least) continue;
      Hypothesis blocked = story.branch(chance);
      suppose(setting, blocked, cell, thing);
      find_way(setting, std::move(blocked), goal, least, branches);
      story.weight *= scale_odds(story.cells[cell], thing, 0);
    }
  }
  if (course.refusal == Illegal::other_fleet) {
    const auto& fleets = story.game.fleets;
    story.game.selected = static_cast<int>(std::ranges::find(fleets, goal, &Fleet::cell) - fleets.begin());
    branches.push_back({std::move(story)});
    return;
  }
  if (course.way.empty()) return nothing_happens(std::move(story), goal, branches);
  Hypothesis stays = story;
  stays.weight *= suppose_limit(setting.map, stays, std::ssize(course.way), false);
  if (course.way.size() == 1 && course.way.front() != cells.front()) {
    stays = story.branch(unlisted);
    stays.game.walls.push_back({cells.front(), goal});
  }
  if (stays.weight > 0) nothing_happens(std::move(stays), goal, branches);
  story.weight *= suppose_limit(setting.map, story, std::ssize(course.way), true);
  if (story.weight > 0) sail(setting, story, course.way, branches);
}

}  // namespace

void predict_arrival(const Setting& setting, const Hypothesis& story, const std::vector<CellIndex>& way, double chance,
                     Branches& branches) {
  const Map& map = setting.map;
  const CellIndex cell = way.back();
  const bool may_sink = next_fleet(story.game) != story.game.selected;
  for (const Thing thing : {Thing::nothing, Thing::enemy, Thing::siren, Thing::boss, Thing::mystery, Thing::ammo,
                            Thing::submarine, Thing::other}) {
    const double there = story.cells[cell][thing];
    if (there < unlisted && thing != Thing::nothing && thing != Thing::enemy) continue;
    Hypothesis met = story.branch(chance * std::max(there, unlisted));
    suppose(setting, met, cell, thing);
    if (may_sink && hostile(thing) && there > possible) {
      Branch& lost = branches.emplace_back(Branch{met.branch(lost_battle), {.way = way}, true});
      ++lost.story.game.moves;
      lost.story.ignored.reset();
      sink(lost.story.game, lost.story.game.fleet());
    }
    if (map.decoys && thing == Thing::enemy) {
      Hypothesis decoy = met.branch(chances::decoy);
      decoy.game.cells[cell].piece.decoy = true;
      arrival(map, std::move(decoy), way, branches);
    }
    for (std::size_t i = 0; i < map.patrols.size() && thing == Thing::nothing; ++i) {
      if (!met.game.patrols[i] || !among(map.patrols[i], cell)) continue;
      Branch& fight = arrival(map, met.branch(meets_patrol), way, branches);
      fight.story.game.patrols[i].reset();
      win_battle(fight.story.game, fight.outcome);
    }
    arrival(map, std::move(met), way, branches);
  }
}

void predict_tap(const Setting& setting, Hypothesis story, CellIndex goal, double trust, Branches& branches) {
  suppose_pieces(story, certain);
  nothing_happens(story.branch(story.ignored ? 2 * lost_tap : lost_tap), goal, branches);
  branches.back().lost = true;
  if (!is_water(setting.map, goal)) return;
  // A fleet that has not been found can only be taken to arrive. So can one whose way the board has wrong.
  const std::optional<CellIndex> from = story.game.fleet().cell;
  if (from == goal || !story.game.has_fleet(goal)) {
    const Course course = check_move(setting.map, story.game, goal);
    const std::vector<CellIndex> way(from && *from != goal ? steps_between(*from, goal) : 1, goal);
    Hypothesis anyway = story;  // its way only has the right length
    if (course.refusal == Illegal::too_far) suppose_limit(setting.map, anyway, std::ssize(course.way), true);
    if (course.refusal != Illegal::none || course.way.back() != goal)
      predict_arrival(setting, anyway, way, from ? 1 - trust : 0.5, branches);
  }
  if (!from) return nothing_happens(story.branch(0.5), goal, branches);
  const double least = story.weight * unlisted;
  find_way(setting, std::move(story), goal, least, branches);
}

Hypotheses predict_switch(const Hypotheses& before) {
  Hypotheses all;
  for (const Hypothesis& story : before) {
    const int next = next_fleet(story.game);
    all.push_back(story.branch(next == story.game.selected ? 1 : lost_tap));
    if (next == story.game.selected) continue;
    all.emplace_back(story).game.selected = next;
    State& alone = all.emplace_back(story.branch(story.game.fleets[next].cell ? unlisted : lost_tap / 2)).game;
    sink(alone, alone.fleets[next]);
  }
  return all;
}

void drop_unlikely(const Map& map, Branches& branches, const Evidence* evidence) {
  std::vector<double> chances;
  for (const Branch& branch : branches) {
    chances.push_back(probability(map, {&branch.story, 1}) *
                      (evidence != nullptr ? evidence->fleet_ratio(branch.story.game) : 1));
  }
  const double least = 1e-6 * std::ranges::max(chances);
  Branches kept;
  for (std::size_t i = 0; i < branches.size(); ++i) {
    if (chances[i] >= least) kept.push_back(std::move(branches[i]));
  }
  branches = std::move(kept);
}

Hypotheses finish(const Map& map, Branches branches, double miscounted) {
  Hypotheses all;
  for (Branch& branch : branches) {
    Hypothesis& story = branch.story;
    const Outcome& outcome = branch.outcome;
    if (!outcome.way.empty() && !branch.defeat) {
      if (!map.siren_moves.every.empty() || !map.maze.empty()) {
        Hypothesis& off = all.emplace_back(story.branch(story.gaps && story.game.moves < 3 ? 0.5 : miscounted));
        ++off.game.moves;
        predict_aftermath(map, off, outcome);
      }
      predict_aftermath(map, story, outcome);
    }
    all.push_back(std::move(story));
  }
  return all;
}

LimitChances limit_prior(const Setting& setting, const Fleet& fleet) {
  const int given = step_limit_of(setting.map, fleet);
  if (setting.survey && given == 0) return {0.01F, 0.15F, 0.15F, 0.04F, 0.02F, 0.63F};
  LimitChances chances;
  chances.fill(static_cast<float>(given > 0 ? other_limit : unlisted / 2));
  chances.at((given > 0 ? std::min(given, beyond) : beyond) - 1) += 1 - chances.front() * beyond;
  return chances;
}

int likely_limit(const Map& map, const Fleet& fleet, const LimitChances& chances) {
  int limit = beyond;
  for (float allowed = chances.back(); limit > 1 && allowed < 0.5F; allowed += chances.at(limit - 1)) --limit;
  const int given = step_limit_of(map, fleet);
  if (limit == beyond && given > 0 && given < beyond) limit = beyond - 1;
  return limit == beyond || limit == given ? fleet.step_limit : limit;
}

}  // namespace mapsight::board
