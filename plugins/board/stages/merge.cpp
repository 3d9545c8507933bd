#include <set>

#include "spawn_counts.hpp"
#include "tracking_stage.hpp"

namespace mapsight::board {

struct MergeStage : TrackingStage {
  static constexpr About about{"merge", "Places each view on a known map, and merges the views into one board."};

  OptionalInput<View> view{this, "view", "What one picture shows. With none, the board is the map's starting one."};

  Parameter<Node> layout{this, "layout", {}, MapSpecs{}.layout};
  Parameter<std::vector<Located<Spawn>>> spawns{this, "spawns", {}, MapSpecs{}.spawns};
  Parameter<bool> ambush{this, "ambush", false, MapSpecs{}.ambush};
  Parameter<int> step_limit{this, "step_limit", 0, MapSpecs{}.step_limit};
  Parameter<SirenMoves> siren_moves{this, "siren_moves", {}, MapSpecs{}.siren_moves};
  Parameter<std::vector<LinkData>> walls{this, "walls", {}, MapSpecs{}.walls};
  Parameter<std::vector<LinkData>> portals{this, "portals", {}, MapSpecs{}.portals};
  Parameter<std::vector<GateData>> gates{this, "gates", {}, MapSpecs{}.gates};
  Parameter<Node> weights{this, "weights", {}, MapSpecs{}.weights};
  Parameter<ClearModeData> when_clear{
      this, "when_clear", {}, {.help = "The layout and spawns of clear mode, where they differ."}};
  Parameter<bool> clear{
      this, "clear", false, {.help = "Clear mode: no ambushes, step limit, moving sirens, portals or gates."}};

  void prepare(Setup& setup) override {
    if (!layout->is_null()) {
      starts_.push_back(starting_board(checked_map(setup)));
    } else if (setup.map()) {
      setup.error(layout.where(), "the map " + quote(*setup.map()) + " gives this stage no layout");
    }
    if (!starts_.empty() || setup.map()) return;
    for (const auto& [name, stage] : setup.under_every_map<MergeStage>()) {
      starts_.insert(starts_.end(), stage->starts_.begin(), stage->starts_.end());
    }
  }

  void run(Frame& frame) const override {
    if (starts_.empty())
      throw Error("there is no map: give a layout under \"maps\", or use board.explore to build one");
    if (frame[view] != nullptr) {
      Board merged = track(starts_, frame[previous], *frame[view], cover(frame), report(frame), options());
      if (merged.camera.placed()) {
        for (std::string& warning : unmet_spawns(merged)) frame.warn(std::move(warning));
      }
      frame.set(board, std::move(merged));
    } else if (starts_.size() == 1) {
      frame.set(board, frame[previous] != nullptr ? *frame[previous] : starts_.front());
    } else {
      throw Error("with no picture to tell which map is meant, choose one with --map");
    }
  }

 private:
  /// Both modes are checked, so that a fault does not wait for the day that clear mode is unlocked.
  Map checked_map(Setup& setup) const {
    const MapData data{*layout, *spawns, *ambush, *step_limit, *siren_moves, *walls, *portals, *gates, *weights};
    Findings findings;
    const Map normal = read_map(data, findings);
    const Map cleared = read_map(in_clear_mode(data, *when_clear), findings);
    std::set<std::string> told;
    for (const Diagnostic& fault : findings.errors) {
      if (told.insert(to_string(fault)).second) setup.error(fault.where, fault.message);
    }
    for (const Diagnostic& doubt : findings.warnings) {
      if (told.insert(to_string(doubt)).second) setup.warn(doubt.where, doubt.message);
    }
    Map map = *clear ? cleared : normal;
    map.name = setup.map().value_or("");
    return map;
  }

  std::vector<Board> starts_;  ///< one for each map that a view may be of
};

MAPSIGHT_STAGE(MergeStage)

}  // namespace mapsight::board
