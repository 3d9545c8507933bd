#include "conflicts.hpp"

#include "cell_math.hpp"
#include "spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

std::vector<Conflict> find_conflicts(const Board& board, const Observation& seen) {
  std::vector<Conflict> conflicts;
  const auto against_layout = [&](CellIndex cell, const std::string& code) {
    conflicts.push_back({cell, code, "the layout has " + board.map.layout[cell].code + " there"});
  };
  for (const CellIndex cell : board.state.places()) {
    const std::string& code = board.state[cell].code;
    if (!allowed(thing_of(code), board.map.layout[cell].ground, board.map)) against_layout(cell, code);
  }
  for (const Reading& reading : seen.readings) {
    constexpr double plain = 0.75;  // less sure land is mostly an island's overhang
    if (reading.thing == Thing::land && reading.confidence >= plain &&
        board.map.layout[reading.cell].ground != Ground::land) {
      against_layout(reading.cell, reading.code);
    }
  }
  if (board.map.spawns.empty()) return conflicts;

  const Spawn missing = shortfall(board, board.battles);
  for (const Spawned& kind : spawned_things) {
    const int excess = -(missing.*kind.count);
    if (excess <= 0) continue;
    std::vector<CellIndex> cells = cells_with(board.state, kind.thing);
    std::ranges::stable_sort(cells, {}, [&](CellIndex cell) { return board.state[cell].confidence; });
    cells.resize(std::min<std::size_t>(cells.size(), excess));
    for (const CellIndex cell : cells) {
      conflicts.push_back({cell, board.state[cell].code,
                           "one " + name_of(kind.thing) + " more than the spawn table gives by battle " +
                               std::to_string(board.battles)});
    }
  }
  return conflicts;
}

}  // namespace mapsight::board
