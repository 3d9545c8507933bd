#include "practice/game.hpp"

namespace mapsight::pilot {
namespace {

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
  look_at_fleet();
}

const Screen& PracticeGame::next_frame() {
  ++tally_.frames;
  busy_ = !animation_.empty();
  shown_ = busy_ ? std::move(animation_.front()) : screen_of(state_);
  if (busy_) animation_.pop_front();
  return shown_;
}

void PracticeGame::tap(cv::Point2d at, const Device& device) {
  ++tally_.taps;
  const bool on_switch = device.switch_button.contains(at) && !busy_;
  if (!(on_switch || reaches_the_map(at, device)) || luck_.happens(device.lost_taps)) return;
  const cv::Point2d place = centre_ + tiles_from_middle(at, device);
  const CellIndex cell{cvFloor(place.x), cvFloor(place.y)};
  const auto tapped = std::ranges::find(state_.fleets, std::optional(cell), &board::Fleet::cell);
  if (on_switch || (tapped != state_.fleets.end() && cell != state_.fleet().cell)) {
    const int count = static_cast<int>(state_.fleets.size());
    state_.selected = on_switch ? (state_.selected + 1) % count : static_cast<int>(tapped - state_.fleets.begin());
    look_at_fleet();
  } else {
    sail(cell);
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
  if (!reaches_the_map(from, device) || !reaches_the_map(to, device) || luck_.happens(device.lost_swipes)) return;
  centre_ = {std::clamp(centre_.x - gain_ * tiles.x, 0.5, map_->layout.columns() - 0.5),
             std::clamp(centre_.y - gain_ * tiles.y, 0.5, map_->layout.rows() - 0.5)};
}

Screen PracticeGame::screen_of(const board::State& state) const {
  const board::Board seen = board_of(*map_, state);
  Screen screen{.codes = {seen.state.columns(), seen.state.rows()},
                .centre = centre_,
                .fleet_number = state.fleet().number,
                .ammo = state.fleet().ammo};
  for (const CellIndex cell : seen.state.places()) {
    const std::string& code = seen.state[cell].code;
    screen.codes[cell] = map_->boss_stages && code == board::codes::siren ? board::codes::boss : code;
  }
  return screen;
}

bool PracticeGame::reaches_the_map(cv::Point2d point, const Device& device) {
  if (busy_ || state_.won) {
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

void PracticeGame::look_at_fleet() { centre_ = middle_of(*state_.fleet().cell); }

void PracticeGame::sail(CellIndex goal) {
  board::State during = state_;
  const board::Outcome outcome = apply_move(*map_, state_, goal, luck_);
  if (outcome.refusal != board::Illegal::none) {
    tally_.refused += outcome.refusal == board::Illegal::own_cell ? 0 : 1;
    return;
  }
  busy_ = true;
  animation_.push_back(screen_of(during));
  animation_.back().destination = goal;
  for (const CellIndex cell : outcome.way) {
    const board::Piece& there = during.cells[cell].piece;
    const bool fights = there.hostile() && !there.decoy;
    if (!fights && (cell == outcome.way.back() || during.has_fleet(cell))) continue;
    centre_ = middle_of(cell);
    during.fleet().cell = cell;
    Screen& frame = animation_.emplace_back(screen_of(during));
    if (!fights) frame.destination = goal;
    if (fights) frame.codes[*(frame.fight = cell)] = there.code();
  }
  look_at_fleet();
  if (outcome.ambushed) animation_.emplace_back(screen_of(state_)).banner = true;
  if (outcome.battles == 0) return;
  for (const double brightness : {0.0, 0.3}) animation_.emplace_back(screen_of(state_)).brightness = brightness;
}

}  // namespace mapsight::pilot
