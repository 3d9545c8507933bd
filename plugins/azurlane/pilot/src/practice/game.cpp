#include "practice/game.hpp"

#include <ranges>
#include <span>

namespace mapsight::pilot {
namespace {

using board::Timing;

constexpr double swipe_seconds = 0.5;
constexpr Timing timing;

/// Some maps' data has no spawn table, or none with a boss, though the game has both.
board::Map with_a_boss(board::Map map) {
  if (std::ranges::any_of(map.spawns, [](const board::Spawn& wave) { return wave.boss > 0; })) return map;
  int hostiles = 0;
  for (const board::Spawn& wave : map.spawns) hostiles += wave.enemy + wave.siren;
  if (hostiles == 0) map.spawns = {{.enemy = hostiles = 3}};
  map.spawns.push_back({.battle = std::max(hostiles, map.spawns.back().battle + 1), .boss = 1});
  return map;
}

cv::Point2d middle_of(CellIndex cell) { return {cell.col + 0.5, cell.row + 0.5}; }

/// From the middle of the picture to a pixel, in tiles.
cv::Point2d tiles_from_middle(cv::Point2d pixel, const Device& device) {
  const cv::Point2d middle((device.size.width - 1) / 2.0, (device.size.height - 1) / 2.0);
  return project(device.to_tiles, pixel) - project(device.to_tiles, middle);
}

bool on_screen(cv::Point2d point, const Device& device) {
  return cv::Rect2d({}, cv::Size2d(device.size)).contains(point);
}

}  // namespace

PracticeGame::PracticeGame(board::Map map, int fleets, std::uint32_t seed)
    : map_(std::make_shared<const board::Map>(with_a_boss(std::move(map)))),
      luck_(seed),
      state_(start_game(*map_, board::make_fleets(fleets, fleets), luck_)),
      gain_(0.75 + 0.01 * static_cast<double>(board::pick(luck_.random, 36))) {  // real devices: 0.75 to 1.1
  std::erase_if(state_.fleets, [](const board::Fleet& fleet) { return !fleet.cell; });
  // A map opens at a place of its own, which is seldom the fleet's.
  const auto anywhere = [&](int size) {
    return 0.5 + 0.01 * static_cast<double>(board::pick(luck_.random, 100 * size - 99));
  };
  centre_.x = anywhere(map_->layout.columns());
  centre_.y = anywhere(map_->layout.rows());
}

const Screen& PracticeGame::next_frame(double seconds) {
  wait(tally_.frames++ > 0 ? seconds : 0);
  shown_ = animation_.empty() ? screen_of(state_) : animation_.front().second;
  shown_.centre = shown_centre();
  if (cleared()) shown_.brightness = 0;  // the game leaves the map
  return shown_;
}

void PracticeGame::wait(double seconds) {
  time_ = rounded(time_ + seconds, 3);
  while (!animation_.empty() && animation_.front().first <= time_) animation_.pop_front();
}

Screen& PracticeGame::show(const board::State& state, double seconds) {
  const double start = animation_.empty() ? time_ : animation_.back().first;
  return animation_.emplace_back(rounded(start + seconds, 3), screen_of(state)).second;
}

void PracticeGame::glide_to(CellIndex cell) {
  glide_from_ = std::exchange(centre_, middle_of(cell));
  glide_start_ = animation_.empty() ? time_ : animation_.back().first;
}

cv::Point2d PracticeGame::shown_centre() const {
  return glide_from_ + (centre_ - glide_from_) * std::clamp((time_ - glide_start_) / Timing::glide, 0.0, 1.0);
}

void PracticeGame::tap(cv::Point2d at, const Device& device) {
  ++tally_.taps;
  wait(Timing::latency);
  const bool on_switch = device.switch_button.contains(at) && animation_.empty() && !state_.won;
  if (!(on_switch || reaches_the_map(at, device)) || luck_.happens(device.lost_taps)) return;
  const cv::Point2d place = shown_centre() + tiles_from_middle(at, device);
  const CellIndex cell{cvFloor(place.x), cvFloor(place.y)};
  const auto tapped = std::ranges::find(state_.fleets, std::optional(cell), &board::Fleet::cell);
  if (on_switch || (tapped != state_.fleets.end() && cell != state_.fleet().cell)) {
    const int next = on_switch ? next_fleet(state_) : static_cast<int>(tapped - state_.fleets.begin());
    tally_.refused += next == state_.selected ? 1 : 0;
    if (std::exchange(state_.selected, next) != next) glide_to(*state_.fleet().cell);
  } else {
    move(cell, device);
  }
}

void PracticeGame::swipe(cv::Point2d from, cv::Point2d to, const Device& device) {
  const cv::Point2d middle((device.size.width - 1) / 2.0, (device.size.height - 1) / 2.0);
  const cv::Point2d per_pixel = tiles_from_middle(middle + cv::Point2d(1, 1), device);
  const cv::Point2d tiles((to.x - from.x) * per_pixel.x, (to.y - from.y) * per_pixel.y);
  if (cv::norm(tiles) < board::shortest_swipe) {
    tap(from, device);
    return;
  }
  ++tally_.swipes;
  wait(Timing::latency);
  const bool taken = reaches_the_map(from, device) && reaches_the_map(to, device) && !luck_.happens(device.lost_swipes);
  wait(swipe_seconds);
  if (!taken) return;
  centre_ = {std::clamp(centre_.x - gain_ * tiles.x, -0.5, map_->layout.columns() + 0.5),
             std::clamp(centre_.y - gain_ * tiles.y, -0.5, map_->layout.rows() + 0.5)};
}

Screen PracticeGame::screen_of(const board::State& state) const {
  const board::Board seen = board_of(*map_, state);
  Screen screen{.codes = {seen.state.columns(), seen.state.rows()},
                .fleet_number = state.fleet().number,
                .ammo = state.fleet().ammo};
  for (const CellIndex cell : seen.state.places()) {
    const std::string& code = seen.state[cell].code;
    screen.codes[cell] = map_->boss_stages && code == board::codes::siren ? board::codes::boss : code;
  }
  return screen;
}

bool PracticeGame::reaches_the_map(cv::Point2d point, const Device& device) {
  if (!animation_.empty() || state_.won) {
    ++tally_.while_busy;
  } else if (!on_screen(point, device)) {
    ++tally_.off_screen;
  } else if (std::ranges::any_of(device.hud, [&](const cv::Rect2d& part) { return part.contains(point); })) {
    ++tally_.on_hud;
  } else {
    return true;
  }
  return false;
}

void PracticeGame::move(CellIndex goal, const Device& device) {
  const board::State before = state_;
  const board::Outcome outcome = apply_move(*map_, state_, goal, luck_);
  if (outcome.refusal != board::Illegal::none) {
    tally_.refused += outcome.refusal == board::Illegal::own_cell ? 0 : 1;
    return;
  }
  board::State during = sail(before, goal, outcome);
  if (outcome.battles > 0 && next_fleet(before) != before.selected && luck_.happens(device.lost_battles)) {
    state_ = before;
    ++state_.moves;
    sink(state_, state_.fleet());
    return glide_to(*state_.fleet().cell);
  }
  if (state_.won) return;
  constexpr double fade = 0.4;   // seconds
  constexpr double flash = 0.5;  // the last part of the radar's time, in which the new things show
  if (outcome.battles > 0) show(during, fade).brightness = 0.3;
  const bool radar = outcome.battles > 0 && radar_follows(*map_, state_.battles);
  if (radar) show(during, timing.radar - flash);
  for (const CellIndex cell : state_.cells.places()) {
    if (state_.cells[cell].piece.thing == board::Thing::boss && during.cells[cell].piece.thing != board::Thing::boss)
      glide_to(cell);
  }
  during = state_;
  std::for_each(outcome.hostile_moves.rbegin(), outcome.hostile_moves.rend(), [&](const board::Link& step) {
    std::swap(during.cells[step.from].piece, during.cells[step.to].piece);
  });
  if (radar) show(during, flash);
  if (outcome.siren_turns == 0) return;
  show(during, timing.siren * outcome.siren_turns / 2);
  show(state_, timing.siren * outcome.siren_turns / 2);
}

board::State PracticeGame::sail(board::State during, CellIndex goal, const board::Outcome& outcome) {
  const auto is_portal = [&](const board::Link& portal) { return portal == board::Link{goal, outcome.way.back()}; };
  const bool carried = std::ranges::any_of(map_->portals, is_portal);
  for (const CellIndex cell : std::span(outcome.way).first(outcome.way.size() - (carried ? 1 : 0))) {
    show(during, timing.cell).destination = goal;
    if (!during.has_fleet(cell)) during.fleet().cell = cell;
  }
  const CellIndex end = outcome.way.back();
  if (carried) glide_to(end);
  during.fleet().cell = end;
  if (const board::Piece& there = during.cells[end].piece; outcome.battles > 0) {
    Screen& engaged = show(during, Timing::engage);
    if (there.hostile()) engaged.codes[*(engaged.fight = end)] = there.code();
    show(during, Timing::battle).brightness = 0;
  } else if (outcome.ambushed) {
    show(during, 2 * Timing::dialog).banner = true;
  } else if (there.effect == board::Effect::pickup) {
    show(during, Timing::dialog).brightness = 0;
  }
  for (const board::Outcome::Taken& taken : outcome.taken)
    during.cells[taken.cell] = {.cleared = state_.cells[taken.cell].cleared};
  during.fleets = state_.fleets;
  return during;
}

}  // namespace mapsight::pilot
