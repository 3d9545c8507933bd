#include "play/memory.hpp"

#include <mapsight/record.hpp>
#include <nlohmann/json.hpp>

namespace mapsight {

template <>
struct Codec<CellIndex> : Codec<std::string> {
  static CellIndex read(const Node& node, const Shape& /*shape*/) {
    if (const std::optional<CellIndex> cell = parse_cell_name(node.text)) return *cell;
    throw PipelineError(node.where, quote(node.text) + " is no cell; write a letter and a number, such as D6");
  }
  static Node write(CellIndex cell, const Shape& /*shape*/) { return Node::of_text(cell_name(cell)); }
};

template <>
struct Codec<cv::Point2d> : Codec<std::array<double, 2>> {
  using Pair = Codec<std::array<double, 2>>;
  static cv::Point2d read(const Node& node, const Shape& shape) {
    const auto [x, y] = Pair::read(node, shape);
    return {x, y};
  }
  static Node write(cv::Point2d point, const Shape& shape) { return Pair::write(std::array{point.x, point.y}, shape); }
};

namespace {

/// A record's JSON, from the same declaration that reads it. Its members are single values, or lists of numbers.
template <class T>
Json json_of_record(const T& record) {
  const auto single = [](const Node& node) {
    if (node.is_null()) return Json();
    return node.quoted ? Json(node.text) : Json::parse(node.text);
  };
  Json json;
  for (const Node::Entry& entry : Codec<T>::write(record, Codec<T>::shape({})).entries) {
    if (entry.value.kind != Node::Kind::list) json[entry.key] = single(entry.value);
    for (const Node& item : entry.value.items) json[entry.key].push_back(single(item));
  }
  return json;
}

}  // namespace

namespace pilot {

void describe(Record<Memory>& memory) {
  const Spec count{.min = 0, .max = 1e9};
  memory.required("format", &Memory::format, {.min = 1, .max = 1});
  memory.field("progress", &Memory::progress, count);
  memory.field("idle", &Memory::idle, count);
  memory.field("failures", &Memory::failures, count);
  memory.field("selected", &Memory::selected, count);
  memory.field("scans", &Memory::scans, count);
  memory.field("under_way", &Memory::under_way, {});
  memory.field("fleet_searches", &Memory::fleet_searches, count);
  memory.field("remedies", &Memory::remedies, count);
  memory.field("remedied_at", &Memory::remedied_at, count);
  memory.field("sweep", &Memory::sweep, count);
  memory.field("detour", &Memory::detour, {});
}

void to_json(Json& json, const Memory& memory) { json = json_of_record(memory); }
void from_node(const Node& node, Memory& memory) { memory = read_node<Memory>(node, "the pilot's memory"); }

}  // namespace pilot

namespace board {

void describe(Record<Gesture>& gesture) {
  gesture.field("swipe", &Gesture::swipe, {.min = -1e5, .max = 1e5});
  gesture.field("move", &Gesture::move, {});
  gesture.field("switch_fleet", &Gesture::switch_fleet, {});
}

void to_json(Json& json, const Gesture& gesture) { json = json_of_record(gesture); }
void from_node(const Node& node, Gesture& gesture) { gesture = read_node<Gesture>(node, "the pilot's last gesture"); }

}  // namespace board
}  // namespace mapsight
