#pragma once

#include <functional>

#include "runtime/demand.hpp"

namespace mapsight {

/// What a bot reported with frames that gave no result: the values that tell what it did, and not those that ask
/// something of one frame, such as a goal. They wait for a frame that their stage takes in.
struct HeldValues {
  static constexpr std::string_view type_name = "held_values";

  struct Report {
    const Step* step;
    const ParameterBase* parameter;
    Node value;
  };
  std::vector<Report> reports;  ///< oldest first

  /// Adds the reports among a frame's values. One that repeats what is held counts once, since a bot may pass its
  /// values again. One that does not fit its parameter is left out.
  void add(const Graph& graph, const Named<Node>& values);

  /// One value for each parameter, combined as that parameter says.
  [[nodiscard]] FrameValues totals() const;

  /// After a stage has failed: drops the reports that it refuses, such as an impossible move, which would fail every
  /// later frame. `accepts` runs the frame again with other values.
  void drop_refused(const std::function<bool(const FrameValues&)>& accepts);
};

/// A list of {stage.parameter: value}.
void to_json(Json& json, const HeldValues& held);
/// Throws PipelineError.
HeldValues read_held_values(const Graph& graph, const Node& list);

}  // namespace mapsight
