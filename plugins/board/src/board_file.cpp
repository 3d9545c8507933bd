#include "board_file.hpp"

#include <mapsight/limits.hpp>

#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double any_count = 1e9;

Spec between(double min, double max) { return {.min = min, .max = max}; }
Spec one_of(std::span<const std::string_view> names) { return {.choices = {names.begin(), names.end()}}; }

/// Declares a key of the map's own as one of the file's.
template <class Member>
void map_field(Record<BoardFile>& file, const std::string& name, Member MapData::*member, const Spec& spec) {
  file.field(name, static_cast<Member BoardFile::*>(member), spec);
}

}  // namespace

void describe(Record<StopData>& stop) {
  stop.required("cell", &StopData::cell, {});
  stop.required("swipe", &StopData::swipe, {});
}

void describe(Record<ConflictData>& conflict) {
  conflict.required("cell", &ConflictData::cell, {});
  conflict.required("code", &ConflictData::code, {});
  conflict.required("reason", &ConflictData::reason, {});
}

void describe(Record<SuspectData>& suspect) {
  suspect.required("cell", &SuspectData::cell, {});
  suspect.required("thing", &SuspectData::thing, one_of(thing_names));
  suspect.required("chance", &SuspectData::chance, between(0, 1));
}

void describe(Record<CameraData>& camera) {
  camera.field("confidence", &CameraData::confidence, between(0, 1));
  camera.field("doubt", &CameraData::doubt, {});
  camera.field("shift", &CameraData::shift, {});
  camera.field("swipe_ignored", &CameraData::swipe_ignored, {});
  camera.field("gain", &CameraData::gain, between(0.1, 10));
  camera.field("gain_weight", &CameraData::gain_weight, between(0, any_count));
  camera.field("centre", &CameraData::centre, {});
  camera.field("stops", &CameraData::stops, {});
  camera.field("sight", &CameraData::sight, {});
  camera.field("picture", &CameraData::picture, between(0, limits::picture_pixels));
  camera.field("homography", &CameraData::homography, {});
}

void describe(Record<SurveyData>& survey) {
  survey.field("borders", &SurveyData::borders, between(0, any_count));
  survey.field("land", &SurveyData::land, between(-any_count, any_count));
}

void describe(Record<MemoryData>& memory) {
  memory.field("views", &MemoryData::views, between(0, any_count));
  memory.field("counted", &MemoryData::counted, {});
  memory.field("cleared", &MemoryData::cleared, {});
  memory.field("searched", &MemoryData::searched, {});
  memory.field("gone", &MemoryData::gone, one_of(thing_names));
  memory.field("seen_at", &MemoryData::seen_at, between(CellState::never, any_count));
  memory.field("faced_at", &MemoryData::faced_at, between(CellState::never, any_count));
  memory.field("survey", &MemoryData::survey, {});
}

void describe(Record<BoardFile>& file) {
  const MapSpecs specs;
  file.field("format", &BoardFile::format, between(1, 1));
  file.field("map", &BoardFile::map, {});
  file.field("origin", &BoardFile::origin, between(-2 * limits::board_side, 2 * limits::board_side));
  map_field(file, "layout", &MapData::layout, specs.layout);
  file.field("state", &BoardFile::state, {});
  map_field(file, "ambush", &MapData::ambush, specs.ambush);
  map_field(file, "spawns", &MapData::spawns, specs.spawns);
  map_field(file, "step_limit", &MapData::step_limit, specs.step_limit);
  map_field(file, "siren_moves", &MapData::siren_moves, specs.siren_moves);
  map_field(file, "walls", &MapData::walls, specs.walls);
  map_field(file, "portals", &MapData::portals, specs.portals);
  map_field(file, "gates", &MapData::gates, specs.gates);
  map_field(file, "weights", &MapData::weights, specs.weights);
  file.field("extra_codes", &BoardFile::extra_codes, {});
  file.field("battles", &BoardFile::battles, between(0, any_count));
  file.field("moves", &BoardFile::moves, between(0, any_count));
  file.field("knowledge", &BoardFile::knowledge, one_of(knowledge_names));
  file.field("confidence", &BoardFile::confidence, between(0, 1));
  file.field("conflicts", &BoardFile::conflicts, {});
  file.field("suspects", &BoardFile::suspects, {});
  file.field("followed", &BoardFile::followed, {});
  file.field("camera", &BoardFile::camera, {});
  file.field("memory", &BoardFile::memory, {});
}

BoardFile parse_board_file(const Node& node) {
  // A later format may have any keys, so its number is the one fault worth telling.
  const Node* format = node.find("format");
  if (format != nullptr && format->number() > 1) {
    throw PipelineError(format->where, "this board is in format " + format->text + "; this release reads format 1");
  }
  if (node.find("outputs") != nullptr) {
    throw PipelineError(node.where,
                        "this is a run's whole result; a board file is the \"board\" among its \"outputs\"");
  }
  for (const char* key : {"layout", "state"}) {
    if (node.find(key) == nullptr) throw PipelineError(node.where, "a board needs " + quote(key) + ", rows of codes");
  }
  return read_node<BoardFile>(node, "the board");
}

}  // namespace mapsight::board
