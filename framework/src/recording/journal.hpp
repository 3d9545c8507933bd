#pragma once

#include <mapsight/timeline.hpp>

#include "runtime/execute.hpp"

namespace mapsight::recording {

/// The part of a pipeline that plays: the stage that gives a journal entry, and all that leads to it from the views and
/// regions that were read.
struct Player {
  /// Throws PipelineError if the graph has no such stage, or the part needs more than views and regions.
  explicit Player(const Graph& graph);

  std::size_t entry = 0;             ///< the slot of the journal entry
  std::vector<std::size_t> steps;    ///< in running order, without the journal's
  Named<std::size_t> sightings;      ///< the slots that feed the part, each with a name that an input can have
  std::vector<std::size_t> lasting;  ///< the slots that its stages carry to the next frame
  /// The regions were found on the screenshot itself. Those of a changed copy do not say where its secrets lie.
  bool regions_fit_input = true;
};

/// The slot of the journal entry, if the graph has one.
std::optional<std::size_t> journal_slot(const Graph& graph);

/// Tells the frames of a game, one after another.
class Journal {
 public:
  explicit Journal(const Graph& graph) : graph_(graph), player_(graph) {}

  [[nodiscard]] const Player& player() const { return player_; }

  /// Marks only what is new since the last frame that `earlier` told.
  void follow(const Journal& earlier) { last_stop_ = earlier.last_stop_; }

  /// What to run a frame with.
  [[nodiscard]] Witness witness() const;
  /// The values that the player's stages had with that frame, by `stage.parameter`.
  [[nodiscard]] Named<Node> values(const Witness& witness) const;
  /// What came of that frame, which has left `previous` for the next.
  Moment tell(int frame, const Witness& witness, const Result& result, std::span<const Value> previous);

 private:
  const Graph& graph_;
  Player player_;
  std::string last_stop_;  ///< a run of frames that stop alike is marked once
};

}  // namespace mapsight::recording
