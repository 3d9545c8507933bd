#include "play/memory.hpp"

#include <mapsight/board/board.hpp>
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
  memory.field("nudges", &Memory::nudges, count);
  memory.field("blind_since", &Memory::blind_since, {.min = 0, .max = 2 * board::latest_time});
  memory.field("auto_search", &Memory::auto_search);
  memory.field("on_supply", &Memory::on_supply);
  memory.open();  // earlier releases also noted what they had tried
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
