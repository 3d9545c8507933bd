#include "tracking/evidence.hpp"

#include <cmath>
#include <map>

#include "camera/stops.hpp"
#include "cell_math.hpp"
#include "tracking/confusion.hpp"

namespace mapsight::board {
namespace {

// Frames of a still scene repeat one mistake, so each repeat of a reading counts for this share of the one before.
constexpr double repeat_share = 0.7;
constexpr double plain_reading = 0.8;  // from this confidence on, a reading counts in full
constexpr float false_behind = 0.03F;
constexpr float least_chance = 1e-3F;  // the least chance of any thing: the rules may be wrong, or the data

/// Whether a fleet is selected is told by an arrow, which needs room overhead.
float arrow_chance(std::string_view code, bool selected, bool whole) {
  return (code == codes::selected_fleet) == selected ? 1 : whole || !selected ? 0.08F : 0.4F;
}

/// How often a fleet whose badge is covered is read so. A rock or a wreck is `??` in every frame, so that reading
/// speaks neither for a fleet nor against one.
float unplain(Thing read, const PerThing& open) {
  return read == Thing::unknown ? open[Thing::nothing] : read == Thing::siren ? 0.2F : is_object(read) ? 0 : 0.4F;
}

/// The probability of a reading with a fleet on the cell.
PerThing with_fleet(const Reading& reading, const PerThing& open, bool selected, bool whole) {
  PerThing chances;
  const std::string_view code = reading.fleet_code();
  chances.fill(whole || !code.empty() ? open[Thing::fleet]
                                      : std::max(open[Thing::fleet], unplain(reading.thing, open)));
  if (reading.thing == Thing::fleet) {
    // A fleet hides a siren or the boss on its cell, but shows another badge while it fights, and takes a mystery.
    for (const Thing thing : {Thing::enemy, Thing::mystery, Thing::land}) chances[thing] *= 0.03F;
  } else if (is_object(reading.thing)) {
    chances[reading.thing] = std::max(chances[reading.thing], open[reading.thing] / 2);
  }
  for (float& chance : chances) chance *= code.empty() ? 1 : arrow_chance(code, selected, whole);
  return chances;
}

}  // namespace

Evidence::Term Evidence::term_for(const Reading& reading, bool whole, double misread, float power) {
  Term term{};
  term.open = term.behind = confusion(reading.thing, misread);
  term.fleet = {with_fleet(reading, term.open, false, whole), with_fleet(reading, term.open, true, whole)};
  // Behind a sprite, nothing is read of most things, and parts of the sprite are read as things.
  const float least = *std::ranges::max_element(term.open) * (reading.thing == Thing::nothing ? 1 : false_behind);
  for (float& chance : term.behind) chance = std::max(chance, least);
  const float unfounded = reading.fleet.empty() ? 1 : confusion(Thing::fleet, misread)[Thing::nothing];
  for (PerThing* row : {&term.open, &term.behind}) std::ranges::for_each(*row, [&](float& p) { p *= unfounded; });
  for (PerThing* row : {&term.open, &term.behind, &term.fleet.front(), &term.fleet.back()}) {
    for (float& chance : *row) chance = std::pow(chance, power);
  }
  return term;
}

Evidence::Evidence(const Map& map, const Board& board, const Observation& seen, double misread, double unsearched,
                   bool switched)
    : term_of_(board.state.columns(), board.state.rows(), -1), ammo_(seen.ammo), unsearched_(unsearched) {
  std::map<std::tuple<Thing, std::string_view, bool, int>, Term> made;  // most readings are alike
  const auto add = [&](const Reading& reading) {
    constexpr int levels = 10;
    const double share = std::min(1.0, reading.confidence / plain_reading);
    const int level = cvRound(levels * share * std::pow(repeat_share, board.state[reading.cell].repeats));
    if (level == 0 || !is_water(map, reading.cell)) return;
    const bool whole = among(seen.whole, reading.cell);
    const auto [entry, fresh] = made.try_emplace({reading.thing, reading.fleet_code(), whole, level});
    Term& term = entry->second;
    if (fresh) term = term_for(reading, whole, misread, static_cast<float>(level) / levels);
    term.cell = reading.cell;
    term.may_be_land = map.layout[term.cell].ground == Ground::unknown && !board.state[term.cell].cleared;
    term_of_[term.cell] = static_cast<int>(terms_.size());
    terms_.push_back(term);
  };
  std::ranges::for_each(seen.readings, add);
  for (const CellIndex cell : seen.unnamed) add({.cell = cell, .thing = Thing::unknown, .confidence = 1});
  if (switched) centred_ = seen.central;
  if (!board.camera.shift || cv::norm(*board.camera.shift) < 1) selected_before_ = board.selected;
  if (seen.fleet_number && *seen.fleet_number <= std::ssize(board.fleets)) number_ = seen.fleet_number;
  number_odds_ = std::pow(misread, std::pow(repeat_share, board.memory.number_repeats));
}

double Evidence::fleet_ratio(CellIndex cell, bool selected) const {
  if (term_of_[cell] < 0) return 1;
  const Term& term = terms_[term_of_[cell]];
  return term.fleet.at(selected ? 1 : 0)[Thing::nothing] / term.open[Thing::nothing];
}

double Evidence::of_selection(const State& game) const {
  const std::optional<CellIndex>& cell = game.fleet().cell;
  const bool off_centre =
      centred_ && game.selected != selected_before_ && (!cell || steps_between(*cell, *centred_) > 1);
  return (number_ && number_ != game.fleet().number ? number_odds_ : 1) * (!off_centre ? 1 : cell ? least_chance : 0.1);
}

double Evidence::fleet_ratio(const State& game) const {
  double ratio = of_selection(game);
  for (const Fleet& fleet : game.fleets) ratio *= fleet.cell ? fleet_ratio(*fleet.cell, &fleet == &game.fleet()) : 1;
  return ratio;
}

void Evidence::update(Hypothesis& one) const {
  State& game = one.game;
  for (const Term& term : terms_) {
    PerThing& cell = one.cells[term.cell];
    for (const Thing thing : standing_things) {
      cell[thing] = std::max(cell[thing], thing != Thing::land || term.may_be_land ? least_chance : 0);
    }
    cell[Thing::nothing] = std::max(cell[Thing::nothing], 5 * least_chance);
    const CellIndex front{term.cell.col, term.cell.row + 1};
    const bool behind = game.has_fleet(front) || game.fleet().cell == CellIndex{front.col, front.row + 1};
    const PerThing& alone = behind ? term.behind : term.open;
    one.weight *=
        cell.weigh(game.has_fleet(term.cell) ? term.fleet.at(game.fleet().cell == term.cell ? 1 : 0) : alone) /
        *std::ranges::max_element(term.open);
  }
  // A wrong count of ammo is paid for once: a fleet may have set out with more, or have fought before.
  constexpr double other_ammo = 0.2;
  one.weight *= of_selection(game) * (ammo_ && ammo_ != game.fleet().ammo ? other_ammo : 1);
  if (!game.fleet().cell) one.weight *= unsearched_;
  if (ammo_) game.fleet().ammo = *ammo_;
}

double note_view(Board& board, const Observation& seen, bool moved) {
  const bool panned = !board.camera.shift || cv::norm(*board.camera.shift) > shortest_swipe;
  for (CellState& cell : board.state) {
    cell.repeats = moved ? -1 : panned ? std::min(cell.repeats, 0) : cell.repeats;
    cell.looks = moved ? 0 : cell.looks;
    cell.searched = cell.searched && !moved;
  }
  const auto note = [&](CellIndex place, std::string_view code) {
    CellState& cell = board.state[place];
    cell.repeats = thing_of(cell.read) == thing_of(code) && !cell.read.empty() ? std::min(cell.repeats + 1, 100) : 0;
    cell.read = code;
  };
  for (const Reading& reading : seen.readings) note(reading.cell, reading.code);
  for (const CellIndex place : seen.hidden) note(place, among(seen.unnamed, place) ? codes::unseen : codes::outside);
  for (const CellIndex place : seen.sight) {
    // What a sprite covers stays covered wherever the camera goes, so looking again is soon given up.
    CellState& cell = board.state[place];
    cell.looks = std::min(2 * most_looks, cell.looks + (cell.read == codes::outside ? most_looks / 2 : 1));
  }
  const auto unsearched = [&] {
    const auto open = [](const CellState& cell) { return !cell.searched && cell.code != codes::land; };
    constexpr double missed = 0.12;  // the share of the map on which a search misses a fleet
    return missed * board.state.columns() * board.state.rows() +
           static_cast<double>(std::ranges::count_if(board.state, open));
  };
  const double before = unsearched();
  for (const CellIndex place : seen.whole) board.state[place].searched = true;
  Memory& memory = board.memory;
  if (!seen.fleet_number) return unsearched() / before;
  memory.number_repeats = *seen.fleet_number == memory.number ? std::min(memory.number_repeats + 1, 100) : 0;
  memory.number = *seen.fleet_number;
  return unsearched() / before;
}

}  // namespace mapsight::board
