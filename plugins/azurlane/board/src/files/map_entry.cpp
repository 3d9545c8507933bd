#include "files/map_entry.hpp"

#include "cell_math.hpp"
#include "files/table.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

std::string caveats(const Board& board) {
  const auto open = [&](const Side& side) { return side.of(board.survey->borders) <= 0; };
  std::string text =
      "# Built from views. Spawn cells are only those where something was seen:\n"
      "# check them, the land and the rules against the game.\n";
  if (std::ranges::count(board.map.layout, Ground::unknown, &Tile::ground) > 0)
    text += "# A cell that is ?? was never seen, or holds something that was not named. Most often that is land.\n";
  if (board.survey && std::ranges::any_of(sides, open))
    text += "# Not every border was seen, so the map may be larger.\n";
  return text;
}

std::string spawn_line(const Spawn& spawn) {
  std::string line = "        - {battle: " + std::to_string(spawn.battle);
  for (const Spawned& kind : spawned_things) {
    if (spawn.*kind.count > 0) line += ", " + name_of(kind.thing) + ": " + std::to_string(spawn.*kind.count);
  }
  return line + "}\n";
}

}  // namespace

std::string map_entry(const Board& board, const std::string& name, const std::string& base) {
  std::string text = caveats(board) + "format: 1\nextends: " + to_yaml(Node::of_text(base)) + "\n\nmaps:\n  " +
                     to_yaml(Node::of_text(name)) + ":\n    board:\n      layout: |\n";
  for (const std::string& row : table_rows(board.map.layout, &Tile::code)) text += "        " + row + '\n';
  text += board.map.spawns.empty() ? "      spawns: []\n" : "      spawns:\n";
  for (const Spawn& spawn : board.map.spawns) text += spawn_line(spawn);
  return text + "      ambush: " + (board.map.ambush ? "true\n" : "false\n");
}

}  // namespace mapsight::board
