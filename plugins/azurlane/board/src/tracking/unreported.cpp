#include "tracking/unreported.hpp"

#include "tracking/aftermath.hpp"

namespace mapsight::board {
namespace {

constexpr double likely = 0.1;      // from this chance of a move on, it is supposed even where no reading asks for it
constexpr double misplaced = 3e-3;  // that a fleet is not where a story has it
constexpr std::size_t leaders = 3;  // only so many of the likeliest stories get branches that no reading asks for

void append(Hypotheses& all, Hypotheses more) { std::ranges::move(more, std::back_inserter(all)); }

/// The stories in which the selected fleet has made a move that leaves it on a cell.
Hypotheses moved_to(const Setting& setting, Hypothesis story, CellIndex cell, Unreported chances) {
  suppose_pieces(story, 0.5);
  std::vector<CellIndex> goals{cell};
  for (const Link& portal : setting.map.portals) {
    if (portal.to == cell) goals.push_back(portal.from);
  }
  Branches branches;
  for (const CellIndex goal : goals) {
    // Players make for targets. A way that the rules forbid takes several moves.
    const double aimed = story.cells[goal][Thing::nothing] < 0.5F ? 0.15 : 0.04;
    const bool legal = check_move(setting.map, story.game, goal).refusal == Illegal::none;
    predict_arrival(setting, story, {goal}, chances.move * aimed * (legal ? 1 : 0.05), branches);
  }
  std::erase_if(branches, [](const Branch& branch) { return branch.defeat; });
  for (Branch& branch : branches) branch.story.weight *= branch.outcome.battles > 0 ? chances.battle : 1;
  return finish(setting.map, std::move(branches), 0.5);
}

/// The stories that have a fleet where one is read, and `story` has none.
Hypotheses explain(const Setting& setting, const Hypothesis& story, const Reading& reading, const Observation& seen,
                   Unreported chances) {
  Hypotheses all;
  const State& game = story.game;
  for (std::size_t i = 0; i < game.fleets.size(); ++i) {
    const Fleet& fleet = game.fleets[i];
    const Reading* there = fleet.cell ? seen.find(*fleet.cell) : nullptr;
    if (there != nullptr && !there->fleet_code().empty()) continue;
    const bool selected = &fleet == &game.fleet();
    const bool at_start = game.battles == 0 && setting.map.layout[reading.cell].ground == Ground::fleet_start;
    double chance = fleet.cell ? misplaced * 0.04 : at_start ? 0.5 : 0.06;
    if (fleet.sunk) chance = misplaced * 0.04;
    if (selected && !reading.fleet.empty())
      chance += chances.move * 0.15;  // it has reached a hostile, and is yet to win
    State& found = all.emplace_back(story.branch(chance)).game;
    found.fleets[i].cell = reading.cell;
    found.fleets[i].sunk = false;
    for (const Gate& gate : setting.map.gates) found.cells[reading.cell].cleared |= among(gate.opened_by, reading.cell);
    if (selected && fleet.cell && reading.fleet.empty()) append(all, moved_to(setting, story, reading.cell, chances));
  }
  return all;
}

void add_switches(Hypotheses& all, const Evidence& evidence, double chance, bool always) {
  for (std::size_t i = 0, count = all.size(); i < count; ++i) {
    State& game = all[i].game;
    const double before = evidence.fleet_ratio(game);
    const int selected = std::exchange(game.selected, next_fleet(game));
    const bool favoured = evidence.fleet_ratio(game) > 2 * before;
    const int other = std::exchange(game.selected, selected);
    if (other != selected && (always || favoured)) all.emplace_back(all[i].branch(chance)).game.selected = other;
  }
}

/// Moves that leave the fleet on a cell where it is not read: its own, a covered one, or one that it has left again.
void add_unseen_moves(const Setting& setting, Hypotheses& all, const Observation& seen, Unreported chances,
                      bool fleet_elsewhere) {
  const double move = chances.move;
  for (std::size_t i = 0, count = all.size(); i < count; ++i) {
    const Hypothesis story = all[i];
    const std::optional<CellIndex> fleet = story.game.fleet().cell;
    if (fleet && story.cells[*fleet].hostile() > 0.05F) append(all, moved_to(setting, story, *fleet, chances));
    if (move < likely || i >= leaders) continue;
    append(all, unwitnessed_battle(setting.map, story, move * chances.battle / 100));
    if (!setting.map.siren_moves.every.empty()) {  // the fleet has come back to its cell, and the sirens have moved
      Hypothesis& later = all.emplace_back(story.branch(move / 5));
      const int every = setting.map.siren_moves.every.front();
      later.game.moves += every - later.game.moves % every;
      predict_aftermath(setting.map, later, {});
    }
    for (const CellIndex cell : story.cells.places()) {
      const Reading* reading = seen.find(cell);
      const bool vanished = reading != nullptr && reading->thing == Thing::nothing && fleet_elsewhere;
      const float target = story.cells[cell].hostile() + (vanished ? story.cells[cell][Thing::mystery] : 0);
      if (fleet && target > 0.5F && !story.game.has_fleet(cell) && (reading == nullptr || vanished))
        append(all, moved_to(setting, story.branch(vanished ? 0.5 : 1), cell, chances));
    }
  }
}

/// The stories in which a selected fleet that is not read on its cell is on a covered one.
Hypotheses behind_sprites(const Setting& setting, const Hypothesis& story, const Evidence& evidence, Unreported chances,
                          std::span<const CellIndex> covered) {
  Hypotheses all;
  const std::optional<CellIndex> fleet = story.game.fleet().cell;
  if (fleet && evidence.fleet_ratio(*fleet, true) > 0.3) return all;
  for (const CellIndex cell : covered) {
    const bool start = story.game.moves == 0 && setting.map.layout[cell].ground == Ground::fleet_start;
    if (story.game.has_fleet(cell)) continue;
    if (fleet) append(all, moved_to(setting, story, cell, chances));
    if (!fleet && setting.seen[cell].repeats == 0)
      all.emplace_back(story.branch(start ? 0.3 : 0.01)).game.fleet().cell = cell;
  }
  return all;
}

}  // namespace

void predict_unreported(const Setting& setting, Hypotheses& all, const Observation& seen, const Evidence& evidence,
                        Unreported chances, std::span<const CellIndex> covered) {
  std::vector<const Reading*> fleets;
  for (const Reading& reading : seen.readings) {
    if (!reading.fleet_code().empty() && is_water(setting.map, reading.cell)) fleets.push_back(&reading);
  }
  const auto is_news = [&](const Reading* reading) { return !all.front().game.has_fleet(reading->cell); };
  const bool news = std::ranges::any_of(fleets, is_news);
  const std::size_t told = std::min(all.size(), 2 * leaders);
  add_unseen_moves(setting, all, seen, chances, news);
  add_switches(all, evidence, chances.other_fleet, news);

  constexpr std::size_t most_stories = 400;  // a view that is full of false fleets must not take for ever
  for (const Reading* reading : fleets) {
    for (std::size_t i = 0, count = all.size(); i < count && all.size() < most_stories; ++i) {
      if (!all[i].game.has_fleet(reading->cell)) append(all, explain(setting, all[i], *reading, seen, chances));
    }
  }
  for (std::size_t i = 0; i < told; ++i) append(all, behind_sprites(setting, all[i], evidence, chances, covered));
  for (std::size_t i = 0, count = std::min(all.size(), 4 * leaders); i < count; ++i) {
    for (std::size_t k = 0; k < all[i].game.fleets.size(); ++k) {
      const std::optional<CellIndex> cell = all[i].game.fleets[k].cell;
      if (!cell || evidence.fleet_ratio(*cell, std::cmp_equal(k, all[i].game.selected)) > 0.3) continue;
      all.emplace_back(all[i].branch(misplaced + chances.move / 50)).game.fleets[k].cell.reset();
    }
  }
}

}  // namespace mapsight::board
