#include "routing/route_search.hpp"

#include <utility>

namespace mapsight::pathfind {
namespace {

/// A turn on a cell that cannot be clicked leaves the game to choose a side, so any ordinary turns are better.
constexpr int unclickable_turn = 100;

/// Stands for a key that no route can turn: it holds no hostile, or one that is not remembered.
constexpr std::uint32_t lost_key = 1U << 31U;

}  // namespace

RouteSearch::RouteSearch(const Sea& sea, int goal, const std::vector<int>& remembered)
    : sea_(sea), bit_(sea.size()), needs_(sea.size()), arrival_(sea.size(), nowhere), latest_(sea.size(), nowhere) {
  for (std::size_t i = 0; i < remembered.size(); ++i) bit_[remembered[i]] = 1U << i;
  for (const SeaGate& gate : sea.gates) {
    Beaten keys = 0;
    for (const int key : gate.keys) {
      if (!sea.cells[key].cleared) keys |= bit_[key] != 0 ? bit_[key] : lost_key;
    }
    for (const int cell : gate.cells) needs_[cell] |= keys;
  }

  labels_.reserve(2 * sea.cells.size());
  const bool caught = sea.cells[sea.fleet].hostile();  // it has to fight before it can sail
  offer(
      {.effort = {.fights = caught ? 1 : 0}, .step = {.cell = sea.fleet, .fight = caught}, .beaten = bit_[sea.fleet]});
  while (!open_.empty()) {
    const int label = open_.top().second;
    open_.pop();
    const RouteStep step = labels_[label].step;
    if (step.visit != Visit::passing && arrival_[step.cell] == nowhere) {
      arrival_[step.cell] = label;
      if (step.cell == goal) return;
    }
    expand(label);
  }
}

void RouteSearch::expand(int from) {
  const RouteStep step = labels_[from].step;
  const SeaCell& here = sea_.cells[step.cell];
  if (step.visit == Visit::boarding) {
    enter(from, here.portal, nowhere);
    return;
  }
  const int no_way_back = step.visit == Visit::passing ? labels_[from].heading ^ 2 : nowhere;
  for (int heading = 0; heading < headings; ++heading) {
    if (here.next[heading] != nowhere && heading != no_way_back) enter(from, here.next[heading], heading);
  }
}

/// `heading` is nowhere for a fleet that a portal carries.
void RouteSearch::enter(int from, int cell, int heading) {
  const Label before = labels_[from];
  if (barred(cell, before.beaten)) return;
  const SeaCell& there = sea_.cells[cell];
  const bool fight = there.hostile() && cell != sea_.fleet && (before.beaten & bit_[cell]) == 0;

  Label label{.effort = before.effort, .step = {.cell = cell, .fight = fight}, .beaten = before.beaten, .parent = from};
  label.beaten |= bit_[cell];
  label.effort.fights += fight ? 1 : 0;
  label.effort.cost += there.cost;
  if (before.heading != nowhere && heading != before.heading) {
    label.effort.turns += before.step.visit == Visit::passing ? unclickable_turn : 1;
  }

  const bool taken = sea_.taken(cell);
  if (!taken && (there.portal == nowhere || heading == nowhere)) {
    label.heading = fight || there.under_fire() ? nowhere : heading;
    offer(label);
    return;
  }
  if (!taken && !sea_.taken(there.portal) && !barred(there.portal, label.beaten)) {
    label.step.visit = Visit::boarding;
    offer(label);
  }
  label.step.visit = Visit::passing;
  label.heading = heading;
  label.passed = sea_.step_limit > 0 ? before.passed + 1 : 0;
  if (!fight && !there.under_fire() && (sea_.step_limit == 0 || label.passed < sea_.step_limit)) offer(label);
}

void RouteSearch::offer(Label label) {
  int& latest = latest_[layer_start(label.beaten) + label.step.cell];
  for (int old = latest; old != nowhere; old = labels_[old].rival) {
    if (beats(labels_[old], label)) return;
  }
  label.rival = std::exchange(latest, static_cast<int>(labels_.size()));
  labels_.push_back(label);
  open_.emplace(label.effort, latest);
}

bool RouteSearch::beats(const Label& old, const Label& fresh) {
  if (old.step.visit != fresh.step.visit || old.passed > fresh.passed) return false;
  if (old.heading == fresh.heading || old.heading == nowhere) return old.effort <= fresh.effort;
  // Any lead pays for a turn to the other's heading, where the fleet is free to turn.
  return old.step.visit == Visit::free && old.effort < fresh.effort;
}

bool RouteSearch::barred(int cell, Beaten beaten) const {
  return sea_.cells[cell].closed() || (needs_[cell] & ~beaten) != 0;
}

std::size_t RouteSearch::layer_start(Beaten beaten) {
  if (beaten == 0) return 0;
  const auto [layer, added] = layers_.try_emplace(beaten, latest_.size());
  if (added) latest_.resize(latest_.size() + sea_.cells.size(), nowhere);
  return layer->second;
}

std::optional<Effort> RouteSearch::effort_to(int cell) const {
  if (arrival_[cell] == nowhere) return std::nullopt;
  return labels_[arrival_[cell]].effort;
}

std::optional<Route> RouteSearch::route_to(int cell) const {
  if (arrival_[cell] == nowhere) return std::nullopt;
  Route route{.cost = labels_[arrival_[cell]].effort.cost};
  for (int label = arrival_[cell]; label != nowhere; label = labels_[label].parent) {
    route.steps.push_back(labels_[label].step);
  }
  std::ranges::reverse(route.steps);

  std::vector<bool> fought(sea_.cells.size());
  for (RouteStep& step : route.steps) {
    step.fight = step.fight && !fought[step.cell];
    fought[step.cell] = true;
    if (step.fight && step.cell != cell) route.blockers.push_back(step.cell);
  }
  return route;
}

}  // namespace mapsight::pathfind
