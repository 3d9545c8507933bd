#include "files/board_upgrade.hpp"

#include <algorithm>

namespace mapsight::board {
namespace {

Node* part_of(Node& mapping, std::string_view key) {
  const auto entry = std::ranges::find(mapping.entries, key, &Node::Entry::key);
  return entry != mapping.entries.end() ? &entry->value : nullptr;
}

void drop_keys(Node* mapping, std::initializer_list<std::string_view> keys) {
  if (mapping == nullptr) return;
  std::erase_if(mapping->entries, [&](const Node::Entry& entry) { return std::ranges::count(keys, entry.key) > 0; });
}

/// The cells of the battles with something that is in no spawn table.
Node untabled_battles(const Node& defeats) {
  Node cells = Node::of_list({});
  for (const Node& defeat : defeats.items) {
    const Node* thing = defeat.find("thing");
    const Node* cell = defeat.find("cell");
    if (thing != nullptr && cell != nullptr && thing->text == "other") cells.items.push_back(*cell);
  }
  return cells;
}

}  // namespace

Node upgraded_board(Node file) {
  drop_keys(part_of(file, "waiting"), {"focus", "fleet", "frames", "unchanged"});
  Node* memory = part_of(file, "memory");
  if (memory == nullptr) return file;
  if (const Node* defeats = memory->find("defeats")) memory->entries.push_back({"patrols", untabled_battles(*defeats)});
  drop_keys(part_of(*memory, "survey"), {"land"});
  drop_keys(memory,
            {"seen_at", "read_at_move", "sightings", "rivals", "rival_sightings", "fleet_sightings", "tracks",
             "defeats", "absentees", "learned_step_limit", "unreported_move", "misreadings", "exact", "stuck_number"});
  return file;
}

}  // namespace mapsight::board
