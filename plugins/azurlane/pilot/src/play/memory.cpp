#include "play/memory.hpp"

#include <mapsight/board/codecs.hpp>

namespace mapsight {
namespace pilot {

void describe(Record<Memory>& memory) {
  const Spec count{.min = 0, .max = 1e9};
  memory.required("format", &Memory::format, {.min = 1, .max = 1});
  memory.field("progress", &Memory::progress, count);
  memory.field("idle", &Memory::idle, count);
  memory.field("failures", &Memory::failures, count);
  memory.field("selected", &Memory::selected, count);
  memory.field("scans", &Memory::scans, count);
  memory.field("under_way", &Memory::under_way);
  memory.field("fleet_searches", &Memory::fleet_searches, count);
  memory.field("remedies", &Memory::remedies, count);
  memory.field("remedied_at", &Memory::remedied_at, count);
  memory.field("sweep", &Memory::sweep, count);
  memory.field("detour", &Memory::detour);
}

}  // namespace pilot

namespace board {

void describe(Record<Gesture>& gesture) {
  gesture.field("swipe", &Gesture::swipe, {.min = -1e5, .max = 1e5});
  gesture.field("move", &Gesture::move);
  gesture.field("switch_fleet", &Gesture::switch_fleet);
}

}  // namespace board
}  // namespace mapsight
