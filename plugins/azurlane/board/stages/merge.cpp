#include <deque>

#include "tracking/census.hpp"
#include "tracking_stage.hpp"

namespace mapsight::board {

struct MergeStage : TrackingStage {
  static constexpr About about{"merge",
                               "Places each view on a known Azur Lane map, and merges the views into one board."};

  OptionalInput<View> view{this, "view", "What one picture shows. With none, the board is the map's starting one."};

  std::deque<MapKey> map_keys = declare_map_keys();
  MapKey when_clear{this,
                    {.name = "when_clear",
                     .help = "The keys of the map that differ in clear mode.",
                     .shape = clear_mode_shape(),
                     .fallback = Node::of_mapping({})}};
  Parameter<bool> clear{
      this, "clear", false, {.help = "Clear mode: no ambushes or step limit, and nothing moves, opens or closes."}};

  void prepare(Setup& setup) override {
    prepare_tracking(setup);
    const MapKey& layout = map_keys.front();
    if (!layout.value().is_null()) {
      starts_.push_back(starting_board(checked_map(setup)));
    } else if (setup.map()) {
      setup.error(layout.where(), "the map " + quote(*setup.map()) + " gives this stage no layout");
    }
    constexpr std::size_t nearby = 4;  // a chapter has four maps
    for (const auto& [name, stage] : setup.under_nearby_maps<MergeStage>(nearby)) {
      sisters_.insert(sisters_.end(), stage->starts_.begin(), stage->starts_.end());
    }
    if (!starts_.empty() || setup.map()) return;
    for (const auto& [name, stage] : setup.under_every_map<MergeStage>()) {
      starts_.insert(starts_.end(), stage->starts_.begin(), stage->starts_.end());
    }
  }

  void run(Frame& frame) const override {
    if (starts_.empty())
      throw Error("there is no map: give a layout under \"maps\", or use board.explore to build one");
    if (frame[view] != nullptr || !frame.cause().empty()) {
      Board merged = follow(frame, frame[view], starts_.front(), [&](const Board* before, const Report& told) {
        TrackOptions chosen = options();
        chosen.sisters = sisters_;
        return track(starts_, before, *frame[view], cover(frame), told, chosen);
      });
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
  std::deque<MapKey> declare_map_keys() {
    std::deque<MapKey> keys;
    for (const Field& key : map_shape().fields) keys.emplace_back(this, key);
    return keys;
  }

  /// Both modes are checked, so that a fault does not wait for the day that clear mode is unlocked.
  Map checked_map(Setup& setup) const {
    Node keys = Node::of_mapping({});
    for (const MapKey& key : map_keys) key.add_to(keys);
    Findings findings;
    const Map normal = read_map(keys, findings);
    const Map cleared = read_map(in_clear_mode(keys, when_clear.value()), findings);
    pass_on(findings, setup);
    Map map = *clear ? cleared : normal;
    map.name = setup.map().value_or("");
    return map;
  }

  std::vector<Board> starts_;   ///< one for each map that a view may be of
  std::vector<Board> sisters_;  ///< for the maps beside one that is named
};

MAPSIGHT_STAGE(MergeStage)

}  // namespace mapsight::board
