#pragma once

#include <algorithm>
#include <mapsight/board/board.hpp>

namespace mapsight::board {

inline bool among(const std::vector<CellIndex>& cells, CellIndex cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

inline Effect effect_of(const Map& map, std::string_view code) {
  const Thing thing = thing_of(code);
  if (thing == Thing::other) {
    const auto own = std::ranges::find(map.own_codes, code, &OwnCode::code);
    return own != map.own_codes.end() ? own->effect : Effect::none;
  }
  if (thing == Thing::mystery) return Effect::pickup;
  return hostile(thing) ? Effect::hostile : Effect::none;
}

/// What is on a cell, fleets aside.
struct Piece {
  Thing thing = Thing::nothing;  ///< `unknown` where a player has not seen it
  std::array<char, 2> letters{'-', '-'};
  Effect effect = Effect::none;
  bool decoy = false;
  int born = 0;  ///< the moves made when it appeared, from which an ordinary enemy's own are timed

  [[nodiscard]] std::string_view code() const { return {letters.data(), letters.size()}; }
  [[nodiscard]] bool hostile() const { return effect == Effect::hostile; }
};

inline Piece make_piece(const Map& map, std::string_view code) {
  Piece piece{.thing = thing_of(code), .effect = effect_of(map, code)};
  code.copy(piece.letters.data(), piece.letters.size());
  return piece;
}

struct Square {
  Piece piece;
  bool cleared = false;         ///< a battle was won here
  bool shut = false;            ///< closed, for a reason that the map's data does not give
  int spent = 0;                ///< the ammo taken from a supply here, or 1 for a battery that is silenced
  Thing gone = Thing::nothing;  ///< what was last beaten or picked up here
};

/// A game at one moment: the truth in a simulation, or else what a player knows.
struct State {
  Grid<Square> cells;
  std::vector<Fleet> fleets;
  int selected = 0;  ///< an index into `fleets`
  int battles = 0;
  int moves = 0;
  /// For each of the map's patrols, the steps that its enemy has made (0 to a player); empty once it is beaten.
  std::vector<std::optional<int>> patrols;
  bool won = false;         ///< the boss is beaten
  std::vector<Link> walls;  ///< beside those of the map's data

  [[nodiscard]] const Fleet& fleet() const { return fleets[selected]; }
  Fleet& fleet() { return fleets[selected]; }
  [[nodiscard]] bool has_fleet(CellIndex cell) const {
    return std::ranges::any_of(fleets, [&](const Fleet& one) { return one.cell == cell; });
  }
  /// The fleet shares its cell with a hostile, and cannot sail until it has fought.
  [[nodiscard]] bool caught(const Fleet& one) const { return one.cell && cells[*one.cell].piece.hostile(); }
};

/// Fleets that are not yet on the map. `boss_fleet` is the number of the one that is to fight the boss.
inline std::vector<Fleet> make_fleets(int count, int boss_fleet) {
  std::vector<Fleet> fleets;
  for (int number = 1; number <= count; ++number) {
    fleets.push_back({.number = number, .role = number == boss_fleet ? Role::boss : Role::mob});
  }
  return fleets;
}

/// A board's fleets, on the cells where its state shows FL and Fl. It adds those that a board written by hand does not
/// list, so there is always one at `board.selected`.
inline std::vector<Fleet> fleets_of(const Board& board) {
  std::vector<Fleet> fleets = board.fleets;
  const auto add = [&]() -> Fleet& {
    return fleets.emplace_back(Fleet{.number = static_cast<int>(fleets.size()) + 1});
  };
  while (std::ssize(fleets) <= board.selected) add();
  for (Fleet& fleet : fleets) {
    const bool stands = fleet.cell && board.state.contains(*fleet.cell) && &fleet != &fleets[board.selected] &&
                        board.state[*fleet.cell].code == codes::other_fleet;
    if (!stands) fleet.cell.reset();
  }
  for (const CellIndex cell : board.state.places()) {
    const std::string& code = board.state[cell].code;
    if (code == codes::selected_fleet) fleets[board.selected].cell = cell;
    if (code != codes::other_fleet || std::ranges::count(fleets, std::optional(cell), &Fleet::cell) > 0) continue;
    const auto spare = std::ranges::find_if(
        fleets, [&](const Fleet& one) { return !one.cell && !one.sunk && &one != &fleets[board.selected]; });
    (spare != fleets.end() ? *spare : add()).cell = cell;
  }
  if (board.fleets.empty()) {
    for (Fleet& fleet : fleets) fleet.role = &fleet == &fleets.back() ? Role::boss : Role::mob;
  }
  return fleets;
}

/// The first cell of each patrol whose enemy is beaten.
inline std::vector<CellIndex> beaten_patrols(const Map& map, const State& state) {
  std::vector<CellIndex> cells;
  for (std::size_t i = 0; i < state.patrols.size(); ++i) {
    if (!state.patrols[i]) cells.push_back(map.patrols[i].front());
  }
  return cells;
}

/// The reverse, for a player, who does not know where the others are.
inline std::vector<std::optional<int>> patrols_without(const Map& map, const std::vector<CellIndex>& beaten) {
  std::vector<std::optional<int>> patrols;
  for (const std::vector<CellIndex>& cells : map.patrols)
    patrols.push_back(std::ranges::find_first_of(cells, beaten) != cells.end() ? std::nullopt : std::optional(0));
  return patrols;
}

/// What a board knows, with these fleets.
inline State state_of(const Board& board, std::vector<Fleet> fleets) {
  State state{.cells = {board.state.columns(), board.state.rows()},
              .fleets = std::move(fleets),
              .selected = board.selected,
              .battles = board.battles,
              .moves = board.moves,
              .walls = board.memory.walls};
  auto square = state.cells.begin();
  for (const CellState& cell : board.state) {
    std::string_view code = cell.code;
    if (thing_of(code) == Thing::fleet) code = cell.under.empty() ? codes::empty : std::string_view(cell.under);
    *square++ = {make_piece(board.map, code), cell.cleared, cell.shut, cell.spent, cell.gone};
  }
  for (const Gate& gate : board.map.gates) {
    for (const CellIndex key : gate.opened_by) state.cells[key].cleared = board.turned(key);
  }
  state.patrols = patrols_without(board.map, board.memory.patrols);
  return state;
}

inline State state_of(const Board& board) { return state_of(board, fleets_of(board)); }

/// The board of a player who sees all that can be seen. Decoys look like enemies, and patrols do not show.
inline Board board_of(const Map& map, const State& state) {
  Board board = starting_board(map);
  for (const CellIndex place : board.state.places()) {
    const Square& square = state.cells[place];
    const bool wreck = square.cleared && square.piece.thing == Thing::nothing;
    board.state[place] = {.code = std::string(wreck ? codes::cleared : square.piece.code()),
                          .knowledge = Knowledge::seen,
                          .confidence = 1,
                          .cleared = square.cleared,
                          .gone = square.gone,
                          .spent = square.spent,
                          .faced_at = state.battles};
  }
  for (const Fleet& fleet : state.fleets) {
    if (!fleet.cell) continue;
    CellState& cell = board.state[*fleet.cell];
    if (thing_of(cell.code) != Thing::nothing) cell.under = cell.code;
    cell.code = &fleet == &state.fleet() ? codes::selected_fleet : codes::other_fleet;
  }
  board.memory.patrols = beaten_patrols(map, state);
  board.fleets = state.fleets;
  board.selected = state.selected;
  board.battles = state.battles;
  board.moves = state.moves;
  board.counted = true;
  return board;
}

}  // namespace mapsight::board
