#include <opencv2/core.hpp>
#include <utility>

#include "board_file.hpp"
#include "conflicts.hpp"
#include "spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

cv::Point2d point_of(const Pair& pair) { return {pair[0], pair[1]}; }

/// Fills in a board from a parsed file, and collects every fault.
struct BoardReader {
  const BoardFile& file;
  Board& board;
  Findings& findings;

  [[nodiscard]] CellIndex cell(const CellName& name) const { return read_cell(name, board.map.layout, findings); }
  [[nodiscard]] Stop stop(const StopData& data) const { return {cell(data.cell), point_of(data.swipe)}; }

  /// Reads a value for each cell, if the file gives them, into a part of the grid's cells.
  template <class T, class Cell, class Part>
  void rows(const Rows<T>& given, const std::string& key, Grid<Cell>& grid, Part part) const {
    if (!given) return;
    const auto fits = [&](const std::vector<T>& row) { return std::ssize(row) == grid.columns(); };
    if (std::ssize(given->value) != grid.rows() || !std::ranges::all_of(given->value, fits)) {
      findings.errors.push_back({given->where, quote(key) + " must have " + std::to_string(grid.rows()) + " rows of " +
                                                   std::to_string(grid.columns()) + ", as the layout does"});
      return;
    }
    for (const CellIndex place : grid.places()) std::invoke(part, grid[place]) = given->value[place.row][place.col];
  }

  void state() const {
    const Table table = read_table(file.state, "the state", findings);
    if (!check_size(table, board.state.columns(), board.state.rows(), "the state", findings)) return;
    bool has_selected = false;
    for (const CellIndex place : table.places()) {
      const auto& [code, where] = table[place];
      const Thing thing = thing_of(code);
      if (thing == Thing::other && std::ranges::count(file.extra_codes, code) == 0) {
        findings.errors.push_back({where, "the state has the unknown code " + quote(code) + " at " + cell_name(place) +
                                              "; the codes, whose letter case matters, are -- ++ == ?? .. BO SI FL Fl "
                                              "ss MY AM, a size 0 to 3 with a hull L M C T or E, and those under "
                                              "\"extra_codes\""});
      }
      if (code == codes::selected_fleet && std::exchange(has_selected, true)) {
        findings.errors.push_back(
            {where, "the state has a second selected fleet, FL, at " + cell_name(place) + "; the other fleet is Fl"});
      }
      if (thing == Thing::unknown || (board.map.layout[place].ground == Ground::land && !afloat(thing))) continue;
      const bool cleared = code == codes::cleared;
      board.state[place] = {code, Knowledge::seen, 1, cleared,
                            cleared && !file.knowledge ? Thing::enemy : Thing::nothing};
    }
  }

  void memory() const {
    const MemoryData& memory = file.memory;
    for (const CellName& name : memory.cleared) board.state[cell(name)].cleared = true;
    for (const CellName& name : memory.searched) board.state[cell(name)].searched = true;
    for (const auto& [name, thing] : memory.gone) board.state[cell({name, thing.where})].gone = thing.value;
    const auto cleared = std::ranges::count(board.state, true, &CellState::cleared);
    board.battles = file.battles ? *file.battles : least_battles(board, static_cast<int>(cleared));
    board.moves = file.moves;
    board.views = memory.views;
    board.counted = memory.counted;
    for (CellState& state : board.state) {
      if (state.knowledge == Knowledge::seen) state.seen_at = state.faced_at = board.battles;
    }
    rows(file.knowledge, "knowledge", board.state, &CellState::knowledge);
    rows(file.confidence, "confidence", board.state, &CellState::confidence);
    rows(memory.seen_at, "seen_at", board.state, &CellState::seen_at);
    rows(memory.faced_at, "faced_at", board.state, &CellState::faced_at);
    if (!memory.survey) return;
    const auto& [left, right, top, bottom] = memory.survey->borders;
    board.survey = {{left, right, top, bottom}, {board.state.columns(), board.state.rows()}};
    rows(memory.survey->land, "land", board.survey->land, std::identity{});
  }

  void camera() const {
    const CameraData& data = file.camera;
    Camera& camera = board.camera;
    camera = {.homography = cv::Matx33d(data.homography.value.data()),
              .picture = {data.picture[0], data.picture[1]},
              .sight = read_cells(data.sight, board.map.layout, findings),
              .gain = {point_of(data.gain), point_of(data.gain_weight)},
              .confidence = data.confidence,
              .doubt = data.doubt,
              .swipe_ignored = data.swipe_ignored};
    if (file.origin) camera.origin = {(*file.origin)[0], (*file.origin)[1]};
    if (data.shift) camera.shift = point_of(*data.shift);
    if (data.centre) camera.centre = stop(*data.centre);
    for (const StopData& given : data.stops) camera.stops.push_back(stop(given));
    if (!camera.usable()) findings.errors.push_back({data.homography.where, "the camera's homography is singular"});
  }

  void reports() const {
    for (const ConflictData& data : file.conflicts)
      board.conflicts.push_back({cell(data.cell), data.code, data.reason});
    for (const SuspectData& data : file.suspects) board.suspects.push_back({cell(data.cell), data.thing, data.chance});
    for (const auto& [from, to] : file.followed) board.followed.push_back({cell(from), cell(to)});
  }
};

}  // namespace

Board read_board(const Node& node, std::vector<Diagnostic>& warnings) {
  const BoardFile file = parse_board_file(node);
  Findings findings;
  Board board = starting_board(read_map(file, findings));
  board.map.name = file.map.value_or("");
  if (!board.state.empty()) {
    const BoardReader reader{file, board, findings};
    reader.state();
    reader.memory();
    reader.camera();
    reader.reports();
  }
  if (!findings.errors.empty()) throw PipelineError(std::move(findings.errors));
  if (node.find("conflicts") == nullptr) board.conflicts = find_conflicts(board, {});
  warnings.insert(warnings.end(), findings.warnings.begin(), findings.warnings.end());
  return board;
}

void from_node(const Node& node, Board& board) {
  std::vector<Diagnostic> warnings;  // of the map, whose own file has given them
  board = read_board(node, warnings);
}

}  // namespace mapsight::board
