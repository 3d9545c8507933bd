#include "camera/swipes.hpp"

#include <cmath>
#include <numbers>
#include <opencv2/core.hpp>

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double jitter = 0.12;       // tiles: between two fits of the same lattice
constexpr double gain_error = 0.15;   // relative, before any swipe: devices range from 0.75 to 1.1
constexpr double swipe_error = 0.08;  // relative, with the gain known
constexpr double lost_switch = 0.1;
constexpr double surprise = 0.01;  // that the camera goes where no gesture of a complete report sent it

cv::Point2d focus_on_map(const Camera& camera) { return camera.focus() + corner_of(*camera.origin); }

/// The camera's way, in tiles, if the map kept up with the finger exactly.
cv::Point2d finger_tiles(const Camera& camera, cv::Point2d swipe) { return camera.axes().inv() * -swipe; }

/// Least squares through the origin, gain = sum(finger * real) / sum(finger^2), kept up to date one swipe at a time.
void learn_gain(double finger, double real, double& gain, double& weight) {
  constexpr double shortest = 0.5;     // tiles: along a shorter way, the jitter is too large a part
  constexpr double first_guess = 0.1;  // tiles squared: the weight of the gain that was configured
  constexpr double memory = 50;        // tiles squared: some five swipes, so that a change of device is followed
  constexpr double likely = 2;         // past this factor from 1, something else moved the camera
  if (std::abs(finger) < shortest || real / finger < 1 / likely || real / finger > likely) return;
  const double held = std::max(weight, first_guess);
  gain = rounded((held * gain + finger * real) / (held + finger * finger), 4);
  weight = rounded(std::min(held + finger * finger, memory));
}

}  // namespace

MotionPrior::MotionPrior(const Board& board, const Report& report, const Odds& odds, int places)
    : anywhere_(1.0 / places) {
  const Camera& camera = board.camera;
  const std::optional<cv::Point2d>& swipe = report.swipe;
  if (!camera.placed()) return;
  // A caller that reports no swipe may still have made one. A pilot may have nudged the camera while no map showed.
  const bool blind = report.waiting != nullptr && report.waiting->screen;
  const double wanders = report.complete ? surprise * (swipe && blind ? 30 : 1) : swipe ? 0.05 : 0.7;
  anywhere_ *= wanders;
  const cv::Point2d from = focus_on_map(camera);
  const double stays = swipe ? odds.ignored_swipe : report.switched ? lost_switch : 1;
  guesses_.push_back({(1 - wanders) * stays, from, {jitter, jitter}});
  if (!swipe) {
    expect_glides(board, report, report.complete ? surprise : wanders * 0.4);
    return;
  }

  const cv::Point2d finger = finger_tiles(camera, *swipe);
  const cv::Point2d way(finger.x * camera.gain.value.x, finger.y * camera.gain.value.y);
  const auto spread = [](double length, double weight) {
    return std::hypot(jitter, length * std::max(swipe_error, gain_error / std::sqrt(1 + weight)));
  };
  Guess obeyed{(1 - wanders) * (1 - odds.ignored_swipe),
               from + way,
               {spread(way.x, camera.gain.weight.x), spread(way.y, camera.gain.weight.y)}};
  // The camera stops within half a tile of the map's border.
  const auto stop = [](double& focus, double& deviation, int size) {
    const double within = std::clamp(focus, 0.0, size + 0.0);
    if (focus < 0.5 || focus > size - 0.5) deviation = std::max(deviation, 0.5);
    focus = within;
  };
  if (!board.survey) {
    stop(obeyed.focus.x, obeyed.spread.x, board.state.columns());
    stop(obeyed.focus.y, obeyed.spread.y, board.state.rows());
  }
  guesses_.push_back(obeyed);
}

void MotionPrior::expect_glides(const Board& board, const Report& report, double unexplained) {
  const auto expect = [&](double chance, const std::vector<CellIndex>& ends) {
    for (const CellIndex end : ends)
      guesses_.push_back({chance / static_cast<double>(ends.size()), centre_of(end), {jitter, jitter}});
    if (ends.empty()) anywhere_ += chance / static_cast<double>(board.state.columns() * board.state.rows());
  };
  const bool fought = report.waiting != nullptr && (report.waiting->screen || report.waiting->unwatched > 0);
  std::vector<CellIndex> ends = cells_with(board.state, Thing::fleet);
  std::erase_if(ends, [&](CellIndex cell) { return board.state[cell].code == codes::selected_fleet; });
  expect(report.switched ? 1 - lost_switch : fought ? 3 * surprise : surprise, ends);

  const Spawned& boss = *spawned_kind(Thing::boss);
  const bool due =
      !table_counts(board.map, Thing::boss) || spawned_between(board.map, boss, board.battles, board.battles + 1) > 0;
  ends = board.state.places();
  std::erase_if(ends, [&](CellIndex cell) { return board.survey || board.map.layout[cell].ground != Ground::boss; });
  if (!report.camera_only()) expect(due && (fought || !report.complete) ? 0.5 : surprise, ends);

  // A player, or the game under auto-search, may have put the camera on the selected fleet, wherever that has gone.
  ends = board.state.places();
  std::erase_if(ends, [&](CellIndex cell) {
    return !is_target(board.state[cell]) && board.state[cell].code != codes::selected_fleet;
  });
  const std::optional<CellIndex> goal = report.moved.empty() ? std::nullopt : parse_cell_name(report.moved.back());
  expect(unexplained, goal ? std::vector{*goal} : ends);
  for (const Link& portal : board.map.portals) {
    if (goal == portal.from) expect(1, {portal.to});
  }
}

double MotionPrior::at(cv::Point2d focus) const {
  // Places lie a tile apart, so a Gaussian narrower than that gives all its weight to one of them, and no more.
  const auto places = [](double spread) { return std::max(1.0, spread * std::sqrt(2 * std::numbers::pi)); };
  double chance = anywhere_;
  for (const Guess& guess : guesses_) {
    const cv::Point2d z((focus.x - guess.focus.x) / guess.spread.x, (focus.y - guess.focus.y) / guess.spread.y);
    constexpr double negligible = 100;  // ten standard deviations, squared
    if (z.dot(z) > negligible) continue;
    chance += guess.chance * std::exp(-z.dot(z) / 2) / (places(guess.spread.x) * places(guess.spread.y));
  }
  return chance;
}

void follow_camera(const Camera& before, Camera& now, const std::optional<cv::Point2d>& swipe, const Board& board) {
  if (!before.placed() || !now.placed()) return;
  const cv::Point2d to = focus_on_map(now);
  const cv::Point2d shift = to - focus_on_map(before);
  now.shift = {rounded(shift.x), rounded(shift.y)};
  if (!swipe) return;
  const cv::Point2d finger = finger_tiles(before, *swipe);
  now.swipe_ignored = cv::norm(shift) < std::min(jitter, cv::norm(finger) / 2);
  if (now.swipe_ignored || cv::norm(finger) < shortest_swipe) return;

  // A swipe that ended at the rim may have been cut short.
  const auto unhindered = [](double way, double focus, int size) { return way < 0 ? focus > 1 : focus < size - 1; };
  SwipeGain& gain = now.gain;
  if (unhindered(finger.x, to.x, board.state.columns())) learn_gain(finger.x, shift.x, gain.value.x, gain.weight.x);
  if (unhindered(finger.y, to.y, board.state.rows())) learn_gain(finger.y, shift.y, gain.value.y, gain.weight.y);
}

}  // namespace mapsight::board
