#include "wording.hpp"

#include <charconv>

namespace mapsight::pathfind {

std::string decimals(double value, int places) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed, places).ptr};
}

std::string occupant(const Sea& sea, int cell) {
  const SeaCell& held = sea.cells[cell];
  const std::string where = " on " + sea.name(cell);
  if (held.thing == Thing::boss) return "the boss" + where;
  if (held.thing == Thing::siren) return "the siren" + where;
  if (held.fortress) return "the fortress" + where;
  if (held.thing == Thing::other) return "the " + std::string(held.code.begin(), held.code.end()) + where;
  if (held.thing == Thing::mystery) return "the mystery" + where;
  if (held.thing == Thing::ammo) return "the ammo" + where;
  return "the " + std::string(held.code.begin(), held.code.end()) + " enemy" + where;
}

}  // namespace mapsight::pathfind
