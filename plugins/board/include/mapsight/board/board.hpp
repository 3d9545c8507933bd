#pragma once

#include <mapsight/board/camera.hpp>
#include <mapsight/board/map.hpp>
#include <mapsight/value.hpp>

namespace mapsight::board {

/// What a state code stands for. `other` is a code that a plugin has added.
enum class Thing : std::uint8_t { unknown, nothing, land, enemy, siren, boss, fleet, submarine, mystery, ammo, other };

namespace codes {
inline constexpr std::string_view empty = "--";
inline constexpr std::string_view land = "++";
inline constexpr std::string_view cleared = "==";
inline constexpr std::string_view unseen = "??";
inline constexpr std::string_view outside = "..";
inline constexpr std::string_view boss = "BO";
inline constexpr std::string_view siren = "SI";
inline constexpr std::string_view selected_fleet = "FL";
inline constexpr std::string_view other_fleet = "Fl";
inline constexpr std::string_view submarine = "ss";
inline constexpr std::string_view mystery = "MY";
inline constexpr std::string_view ammo = "AM";
inline constexpr std::string_view enemy_sizes = "0123";  ///< an enemy's first character; 0 is unknown
inline constexpr std::string_view hulls = "LMCTE";       ///< its second; E is unknown
}  // namespace codes

constexpr Thing thing_of(std::string_view code) {
  if (code == codes::empty || code == codes::cleared) return Thing::nothing;
  if (code == codes::land) return Thing::land;
  if (code == codes::unseen || code == codes::outside) return Thing::unknown;
  if (code == codes::boss) return Thing::boss;
  if (code == codes::siren) return Thing::siren;
  if (code == codes::selected_fleet || code == codes::other_fleet) return Thing::fleet;
  if (code == codes::submarine) return Thing::submarine;
  if (code == codes::mystery) return Thing::mystery;
  if (code == codes::ammo) return Thing::ammo;
  const bool enemy = code.size() == 2 && codes::enemy_sizes.find(code[0]) != std::string_view::npos &&
                     codes::hulls.find(code[1]) != std::string_view::npos;
  return enemy ? Thing::enemy : Thing::other;
}

/// A move onto it ends in a fight.
constexpr bool hostile(Thing thing) { return thing == Thing::enemy || thing == Thing::siren || thing == Thing::boss; }

enum class Knowledge : std::uint8_t {
  unseen,    ///< never in a picture
  hidden,    ///< in a picture, but covered
  seen,      ///< read from a picture
  inferred,  ///< from the layout, the spawn table or a reported move
};

/// What a cell holds.
struct CellState {
  std::string code{codes::unseen};
  Knowledge knowledge = Knowledge::unseen;
  double confidence = 0;        ///< 0 to 1, in `code`
  bool cleared = false;         ///< a battle was won here; it stays true under a fleet
  Thing gone = Thing::nothing;  ///< the hostile or mystery that was here last
  int seen_at = never;          ///< the battles won when it was last read
  int faced_at = never;         ///< the same, when it was last in sight, though a sprite may have hidden it
  bool searched = false;        ///< shown whole since the selected fleet was lost

  /// The selected fleet is kept here for want of a better place: a view showed the cell whole, and no fleet on it.
  [[nodiscard]] bool lost_fleet() const {
    return code == codes::selected_fleet && knowledge == Knowledge::inferred && confidence <= lost;
  }

  static constexpr double lost = 0.3;  ///< the confidence in such a fleet
  static constexpr int never = -1;
  bool operator==(const CellState&) const = default;
};

/// A sighting that the layout or the spawn table does not allow.
struct Conflict {
  CellIndex cell;
  std::string code;
  std::string reason;
};

/// A cell that may hold something that has spawned and has not been found.
struct Suspect {
  CellIndex cell;
  Thing thing = Thing::enemy;
  double chance = 0;
};

/// The evidence for a layout that is being built from views.
struct Survey {
  Sides<double> borders;  ///< for each side being the map's border; 0 while the map may go on
  Grid<double> land;      ///< for each cell being land, when above 0
};

/// A map and what is on it.
struct Board {
  static constexpr std::string_view type_name = "board";

  Map map;
  Grid<CellState> state;  ///< of the layout's size
  int battles = 0;        ///< won on this map
  int moves = 0;          ///< made by the fleets, as far as they were reported or noticed
  Camera camera;
  bool counted = false;  ///< `battles` was given or witnessed; until then it is the least that explains the board
  int views = 0;         ///< merged so far
  std::vector<Conflict> conflicts;
  std::vector<Suspect> suspects;  ///< the likeliest first
  std::vector<Link> followed;     ///< the sirens' moves since the frame before
  std::optional<Survey> survey;   ///< only for a map with no given layout

  /// Whether a gate's key is cleared. One under a fleet is. A wreck reads as open water, so an empty key is taken to be
  /// too, as long as there was a battle whose cell is not known.
  [[nodiscard]] bool turned(CellIndex key) const {
    const Thing thing = thing_of(state[key].code);
    if (hostile(thing)) return false;
    if (state[key].cleared || thing == Thing::fleet) return true;
    const auto cleared = [](const CellState& cell) { return cell.cleared; };
    return thing == Thing::nothing && battles > std::count_if(state.begin(), state.end(), cleared);
  }

  /// False once every cell that opens the gate is cleared.
  [[nodiscard]] bool closed(const Gate& gate) const {
    return !std::all_of(gate.opened_by.begin(), gate.opened_by.end(), [&](CellIndex key) { return turned(key); });
  }
};

/// The board before any view: its land is known, and the rest unseen.
inline Board starting_board(Map map) {
  Board board{.map = std::move(map)};
  board.state = Grid<CellState>(board.map.layout.columns(), board.map.layout.rows());
  for (const CellIndex cell : board.state.places()) {
    if (board.map.layout[cell].ground != Ground::land) continue;
    board.state[cell] = {.code = std::string(codes::land), .knowledge = Knowledge::inferred, .confidence = 1};
  }
  return board;
}

void to_json(Json& json, const Board& board);
void from_node(const Node& node, Board& board);
std::string to_text(const Board& board);
void draw(Canvas& canvas, const Board& board);

}  // namespace mapsight::board
