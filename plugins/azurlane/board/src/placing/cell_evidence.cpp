#include "placing/cell_evidence.hpp"

#include <cmath>
#include <numeric>

#include "cell_math.hpp"

namespace mapsight::board {
namespace {

using Chances = std::array<double, thing_names.size()>;

constexpr std::size_t slot(Thing thing) { return static_cast<std::size_t>(thing); }

// Rough shares of the campaign's cells. Only their orders of magnitude matter.
constexpr double land_share = 0.2;
constexpr double enemy_share = 0.08;
constexpr double rare_share = 0.007;     // each other kind of thing
constexpr double roaming_share = 0.025;  // of the water holds a fleet, or another thing that may be anywhere
constexpr double stray_share = 0.002;    // of the water holds a thing that the layout does not allow
constexpr double moved_share = 0.5;      // of the frames that may follow a move do
constexpr float unnamed_as_land =
    0.5F;  // what the reader cannot name is most often land, so it counts as a faint sighting
// Two enemies of the three sizes agree by chance a third of the time; one enemy, read twice, nine times in ten.
constexpr float same_size = 1.0F;    // log(0.9 / 0.33)
constexpr float other_size = -1.9F;  // log(0.1 / 0.67)

Chances filled_up(Chances chances) {
  chances[slot(Thing::nothing)] += 1 - std::accumulate(chances.begin(), chances.end(), 0.0);
  return chances;
}

/// How much of the land the detectors find depends on its style and on the sea. So the share is taken from the view.
double land_recall(const Observation& seen) {
  const double found = static_cast<double>(std::ranges::count(seen.readings, Thing::land, &Reading::thing)) +
                       unnamed_as_land * static_cast<double>(seen.unnamed.size());
  return std::clamp(found / (land_share * static_cast<double>(seen.readings.size()) + 1), 0.05, 0.85);
}

Chances of_any_cell(double recall) {
  Chances chances{};
  for (std::size_t thing = slot(Thing::enemy); thing < chances.size(); ++thing) chances[thing] = rare_share;
  chances[slot(Thing::enemy)] = enemy_share;
  chances[slot(Thing::land)] = land_share * recall;
  return filled_up(chances);
}

/// How many of the cells that are meant for a thing hold one, over a game. The boss is there only at the end.
double home_share(Thing thing) {
  return thing == Thing::enemy ? 0.3 : thing == Thing::boss ? 0.08 : thing == Thing::fleet ? 2 * roaming_share : 0.16;
}

using Roaming = std::array<bool, thing_names.size()>;

Chances of_ground(Ground ground, const Map& map, const Roaming& roaming, double recall) {
  Chances chances{};
  if (ground == Ground::land) {
    chances[slot(Thing::land)] = recall;
    return filled_up(chances);
  }
  for (std::size_t index = slot(Thing::enemy); index < chances.size(); ++index) {
    const auto thing = static_cast<Thing>(index);
    chances[index] = roaming.at(index) ? roaming_share : stray_share;
    if (thing == Thing::submarine) chances[index] = stray_share;  // it may move, but seldom does
    if (home_of(thing) == ground) chances[index] = home_share(thing);
  }
  if (map.boss_stages && ground == Ground::siren) chances[slot(Thing::boss)] = home_share(Thing::siren);
  return filled_up(chances);
}

Chances with_memory(Chances chances, const CellState& state, bool layout_known, double recall, const Odds& odds) {
  const Thing thing = thing_of(state.code);
  // The layout says all there is to say of its land. An inference is no second witness, unless the caller made it.
  const bool witnessed = state.knowledge == Knowledge::seen || thing == Thing::fleet;
  if (!witnessed || (layout_known && thing == Thing::land)) return chances;
  const double kept = state.confidence * (1 - odds.change);
  for (double& chance : chances) chance *= 1 - kept;
  chances[slot(thing)] += kept * (thing == Thing::land ? recall : 1);
  return filled_up(chances);
}

/// With the given probability, the cell has come to hold `thing` instead.
Chances or_else(Chances chances, Thing thing, double probability) {
  for (double& chance : chances) chance *= 1 - probability;
  chances[slot(thing)] += probability;
  return chances;
}

/// A wrong reading is an empty cell half the time, and otherwise any other thing.
double chance_of_reading(const Chances& chances, std::size_t thing, double misread) {
  constexpr double others = thing_names.size() - 2;
  return (1 - misread) * chances[thing] + misread * (thing == slot(Thing::nothing) ? 0.5 : 0.5 / others);
}

char size_of(std::string_view code) { return thing_of(code) == Thing::enemy ? code.front() : '0'; }

}  // namespace

CellEvidence::CellEvidence(const Board& board, const Observation& seen, const Odds& odds, bool moved)
    : board_(board), expected_(board.state.columns(), board.state.rows()) {
  std::array<bool, thing_names.size()> read{};
  for (const Reading& reading : seen.readings) {
    terms_.push_back(
        {reading.cell, slot(reading.thing), size_of(reading.code), static_cast<float>(reading.confidence)});
    read.at(slot(reading.thing)) = true;
  }
  for (const CellIndex cell : seen.unnamed) terms_.push_back({cell, slot(Thing::land), '0', unnamed_as_land});
  read.at(slot(Thing::land)) |= !seen.unnamed.empty();

  const double recall = land_recall(seen);
  const Chances anywhere = of_any_cell(recall);
  const auto log_ratios = [&](const Chances& chances) {
    PerThing ratios{};
    for (std::size_t thing = 0; thing < ratios.size(); ++thing) {
      if (!read.at(thing)) continue;
      ratios[thing] = std::log(static_cast<float>(chance_of_reading(chances, thing, odds.misread) /
                                                  chance_of_reading(anywhere, thing, odds.misread)));
    }
    return ratios;
  };

  Roaming roaming{};
  for (std::size_t thing = slot(Thing::enemy); thing < roaming.size(); ++thing)
    roaming.at(thing) = roams(board.map, static_cast<Thing>(thing));
  std::array<Chances, ground_codes.size()> by_ground{};
  for (std::size_t ground = 0; ground < by_ground.size(); ++ground) {
    by_ground[ground] = board.survey || static_cast<Ground>(ground) == Ground::unknown
                            ? anywhere
                            : of_ground(static_cast<Ground>(ground), board.map, roaming, recall);
  }
  const auto targets = static_cast<double>(std::ranges::count_if(board.state, is_target));
  for (const CellIndex cell : board.state.places()) {
    const CellState& state = board.state[cell];
    const Ground ground = among(board.map.fortresses, cell) ? Ground::enemy : spawn_ground(board.map, cell);
    Chances chances = with_memory(by_ground[static_cast<std::size_t>(ground)], state, !board.survey, recall, odds);
    const SirenMoves* moves = moves_of(board.map, thing_of(state.code));
    if (moves != nullptr && (moved || state.looks == 0))
      chances = or_else(chances, Thing::nothing, 1.0 / std::ranges::min(moves->every));
    if (moved && state.code == codes::selected_fleet) chances = or_else(chances, Thing::nothing, moved_share);
    if (moved && is_target(state)) chances = or_else(chances, Thing::fleet, moved_share / targets);
    expected_[cell] = {log_ratios(chances), size_of(state.code)};
    // Any two stretches of open water look alike, so with no layout their overlap is no evidence.
    float& empty = expected_[cell].log_ratio[slot(Thing::nothing)];
    if (board.survey) empty = std::min(empty, 0.0F);
  }

  // A backdrop may pass for water or for land, but holds no ships.
  backdrop_ = log_ratios({});
  backdrop_[slot(Thing::nothing)] = 0;
  backdrop_[slot(Thing::land)] /= 2;
}

bool CellEvidence::off_map(CellIndex cell) const {
  return !board_.survey || std::ranges::any_of(sides, [&](const Side& side) {
    return side.of(board_.survey->borders) > 0 && side.beyond(cell, side.edge_of(expected_));
  });
}

double CellEvidence::at(CellIndex origin) const {
  float sum = 0;
  for (const Term& term : terms_) {
    const CellIndex cell = term.cell + origin;
    if (!expected_.contains(cell)) {
      if (off_map(cell)) sum += term.weight * backdrop_[term.thing];
      continue;
    }
    const Expected& expected = expected_[cell];
    float log_ratio = expected.log_ratio[term.thing];
    if (term.enemy_size != '0' && expected.enemy_size != '0') {
      log_ratio += term.enemy_size == expected.enemy_size ? same_size : other_size;
    }
    sum += term.weight * log_ratio;
  }
  return sum;
}

}  // namespace mapsight::board
