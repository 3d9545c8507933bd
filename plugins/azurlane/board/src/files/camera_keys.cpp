#include <mapsight/limits.hpp>

#include "files/cell_keys.hpp"

namespace mapsight::board {

void describe(Record<Stop>& stop) {
  stop.required("cell", &Stop::cell);
  stop.required("swipe", &Stop::swipe);
}

void describe(Record<SwipeGain>& gain) {
  gain.field("gain", &SwipeGain::value, between(0.1, 10));
  gain.field("gain_weight", &SwipeGain::weight, between(0, any_count));
}

void describe(Record<Camera>& camera) {
  camera.field("confidence", &Camera::confidence, between(0, 1));
  camera.field("doubt", &Camera::doubt);
  camera.field("shift", &Camera::shift);
  camera.field("swipe_ignored", &Camera::swipe_ignored);
  camera.include(&Camera::gain, describe);
  camera.field("centre", &Camera::centre);
  camera.field("stops", &Camera::stops);
  camera.field("sight", &Camera::sight);
  camera.derived(
      "picture",
      [](const Camera& c) {
        return std::array{c.picture.width, c.picture.height};
      },
      [](Camera& c, std::array<int, 2> size, const Node&) { c.picture = cv::Size(size[0], size[1]); },
      between(0, limits::picture_pixels));
  camera.field("aim", &Camera::aim, between(-any_count, any_count), Presence::rare);
  camera.derived(
      "homography", [](const Camera& c) { return std::to_array(c.homography.val); },
      [](Camera& c, const std::array<double, 9>& values, const Node& node) {
        c.homography = cv::Matx33d(values.data());
        if (!c.usable()) throw PipelineError(node.where, "the camera's homography is singular");
      });
}

void describe_origin(Record<Camera>& camera) {
  using Pair = std::optional<std::array<int, 2>>;
  const auto get = [](const Camera& c) { return c.origin ? Pair({c.origin->col, c.origin->row}) : Pair(); };
  const auto set = [](Camera& c, const Pair& at, const Node&) {
    if (at) c.origin = {at->front(), at->back()};
  };
  camera.derived("origin", get, set, between(-2 * limits::board_side, 2 * limits::board_side));
}

/// A camera with its origin among its keys. A board has that of its own camera beside them.
struct PlacedCamera {
  Camera camera;
};

void describe(Record<PlacedCamera>& placed) {
  placed.include(&PlacedCamera::camera, describe_origin);
  placed.include(&PlacedCamera::camera, describe);
}

void describe(Record<Waiting::Screen>& screen) {
  const Spec seconds = between(0, 2 * latest_time);
  screen.field("before", &Waiting::Screen::before, seconds);
  screen.field("first", &Waiting::Screen::first, seconds);
  screen.field("after", &Waiting::Screen::after, seconds);
}

void describe(Record<Waiting>& waiting) {
  using Placed = std::optional<PlacedCamera>;
  const Spec seconds = between(0, 2 * latest_time);
  waiting.field("seconds", &Waiting::seconds, seconds);
  waiting.field("gap", &Waiting::gap, seconds);
  waiting.field("unwatched", &Waiting::unwatched, seconds, Presence::rare);
  waiting.field("screen", &Waiting::screen, {}, Presence::rare);
  waiting.field("showing", &Waiting::showing, {}, Presence::rare);
  waiting.field("sailed", &Waiting::sailed, {}, Presence::rare);
  waiting.field("notice", &Waiting::notice, {}, Presence::rare);
  waiting.field("timed", &Waiting::timed, {}, Presence::rare);
  waiting.derived(
      "camera", [](const Waiting& w) { return w.camera ? Placed(PlacedCamera{*w.camera}) : Placed(); },
      [](Waiting& w, const Placed& placed, const Node&) {
        if (placed) w.camera = placed->camera;
      });
}

}  // namespace mapsight::board
