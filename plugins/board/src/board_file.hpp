#pragma once

#include <mapsight/board/board.hpp>

#include "map_data.hpp"

/// A board file as written: its keys and their ranges. docs/board.md says what they mean.
namespace mapsight::board {

using Pair = std::array<double, 2>;

template <class T>
using Rows = std::optional<Located<std::vector<std::vector<T>>>>;

struct StopData {
  CellName cell;
  Pair swipe{};
};

struct ConflictData {
  CellName cell;
  std::string code;
  std::string reason;
};

struct SuspectData {
  CellName cell;
  Thing thing = Thing::enemy;
  double chance = 0;
};

struct CameraData {
  double confidence = 0;
  std::string doubt;
  std::optional<Pair> shift;
  bool swipe_ignored = false;
  Pair gain{1, 1};
  Pair gain_weight{};
  std::optional<StopData> centre;
  std::vector<StopData> stops;
  std::vector<CellName> sight;
  std::array<int, 2> picture{};
  Located<std::array<double, 9>> homography{{1, 0, 0, 0, 1, 0, 0, 0, 1}};
};

struct SurveyData {
  std::array<double, 4> borders{};
  Rows<double> land;
};

struct MemoryData {
  int views = 0;
  bool counted = true;
  std::vector<CellName> cleared;
  std::vector<CellName> searched;
  Named<Located<Thing>> gone;
  Rows<int> seen_at;
  Rows<int> faced_at;
  std::optional<SurveyData> survey;
};

struct BoardFile : MapData {
  int format = 1;
  std::optional<std::string> map;
  std::optional<std::array<int, 2>> origin;
  Node state;
  std::vector<std::string> extra_codes;
  std::optional<int> battles;
  int moves = 0;
  Rows<Knowledge> knowledge;
  Rows<double> confidence;
  std::vector<ConflictData> conflicts;
  std::vector<SuspectData> suspects;
  std::vector<LinkData> followed;
  CameraData camera;
  MemoryData memory;
};

/// Checks the kinds, ranges and keys. Throws PipelineError with every fault.
BoardFile parse_board_file(const Node& node);

/// Reads a board from its JSON or YAML form. Throws PipelineError with every fault, and adds to `warnings`.
Board read_board(const Node& node, std::vector<Diagnostic>& warnings);

}  // namespace mapsight::board
