#pragma once

#include <mapsight/board/readings.hpp>
#include <mapsight/files.hpp>
#include <nlohmann/json.hpp>

#include "pilot/src/play/action.hpp"
#include "pilot/src/practice/forms.hpp"
#include "render/src/scene_file.hpp"
#include "support/sweep.hpp"

/// Practice games with no pixels, some fifty times as fast as drawn ones. The shipped pipelines play them, from the
/// renderer's exact views.
namespace mapsight::test {

/// A pipeline with play=true that takes its view and HUD as inputs.
inline Pipeline blind_pilot(const std::string& pipeline, LoadOptions options) {
  const Json wires{{"in", {{"view", "seen"}, {"hud", "cover"}}}};
  const Json file{{"format", 1},
                  {"extends", pipeline},
                  {"inputs", {{"seen", "view"}, {"cover", "regions"}}},
                  {"stages", {{"board", wires}, {"pilot", wires}}}};
  options.settings.insert(options.settings.begin(), "play=true");
  Scratch scratch;
  return Pipeline::load(scratch.write("blind.yaml", file.dump()), options);
}

inline board::Map map_of(const Pipeline& chapter) {
  return chapter.run({.outputs = {"board"}}).get<board::Board>("board").map;
}

/// A practice game, and what a reader would make of its frames.
class BlindGame {
 public:
  BlindGame(const board::Map& map, int seed, int fleets = 2) : game(map, fleets, seed), seed_(seed), random_(seed) {
    for (const Region& part : campaign_hud().all) device.hud.push_back(part.area);
    device.switch_button = std::ranges::find(campaign_hud().all, "switch button", &Region::name)->area;
  }

  /// It has no cells for a dark frame.
  View next_view() {
    const pilot::Screen& screen = game.next_frame(1 / rate);
    if (screen.brightness < 1) return {};
    const Truth truth = painter().truth(read_scene(parse_yaml(scene_file(screen, seed_), "scene"), painter().art()));
    View view = truth.view;
    device.to_tiles = view.lattice.homography.inv();
    for (ViewCell& cell : view.cells) {
      if (cell.code == "==" || (cell.hidden && cell.code != "FL" && cell.code != "Fl")) cell.code = "--";
      if (random_.uniform(0.0, 1.0) < misread) cell.code = wrong_codes.at(random_.uniform(0, int{wrong_codes.size()}));
    }
    // The arrow over a destination floats two rows above it, so it is often out of the picture.
    if (screen.destination && screen.destination->row < screen.centre.y - 2) view.busy.clear();
    if (stuck_number) view.readings.set(board::readings::fleet_number, 1);
    return view;
  }

  /// Shows the pilot one frame, and makes the gesture that it gives.
  pilot::Action step(Sequence& pilot) {
    static const Value hud = Value::of(campaign_hud());
    const View view = next_view();
    Request request{.inputs = {{"seen", Value::of(view)}, {"cover", view.cells.empty() ? Value::of(Regions{}) : hud}},
                    .outputs = {"action", "board"}};
    if (timed) request.values = {{"time", Node::of_number(game.time())}};
    last = pilot.run(request);
    const auto& action = last.get<pilot::Action>("action");
    if (action.kind == pilot::Action::Kind::tap) game.tap(action.at, device);
    if (action.kind == pilot::Action::Kind::swipe) game.swipe(action.at, action.to, device);
    if (log != nullptr) {
      *log << game.tally().frames << ' ' << to_text(action);
      if (action.cell) *log << to_text(last.get<board::Board>("board")) << Json(game)["state"].dump(1) << '\n';
    }
    return action;
  }

  /// Plays until the map is cleared, the pilot gives up or the frames run out, and returns the last action.
  pilot::Action play(Sequence& pilot, int most_frames = 3000) {
    pilot::Action action;
    while (!game.cleared() && action.kind != pilot::Action::Kind::give_up && game.tally().frames < most_frames) {
      action = step(pilot);
    }
    return action;
  }

  pilot::PracticeGame game;
  pilot::Device device;
  Result last;
  double rate = 2;            ///< frames a second
  bool timed = true;          ///< the pilot is told each frame's time
  double misread = 0;         ///< the share of cells that are given a code at random
  bool stuck_number = false;  ///< the fleet's number is always read as 1
  std::ostream* log = nullptr;

 private:
  using Truth = render::Truth;
  static constexpr std::array wrong_codes{"--", "++", "1L", "2M", "BO", "SI", "FL", "Fl", "MY"};

  int seed_;
  cv::RNG random_;
};

}  // namespace mapsight::test
