#pragma once

#include <mapsight/board/camera.hpp>
#include <mapsight/board/map.hpp>
#include <mapsight/value.hpp>
#include <memory>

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
inline constexpr std::string_view some_enemy = "0E";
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
  static constexpr int never = -1;

  std::string code{codes::unseen};
  Knowledge knowledge = Knowledge::unseen;
  double confidence = 0;        ///< 0 to 1, in `code`
  bool cleared = false;         ///< a battle was won here; it stays true under a fleet
  Thing gone = Thing::nothing;  ///< the hostile or mystery that was here last
  std::string under;            ///< what shares the cell with a fleet, which `code` names; empty for nothing
  int spent = 0;                ///< the ammo taken from a supply here, or 1 for a battery that is silenced
  bool shut = false;            ///< something stands here that the layout does not have, and no fleet can enter

  std::string read;       ///< its latest reading, or `..` if it was covered; empty if it has been in no picture
  int repeats = 0;        ///< how often that was read in a row, since a fleet or the camera last moved
  int looks = 0;          ///< views that have had it in sight since the last move
  int faced_at = never;   ///< the battles won when it was last in sight, though a sprite may have hidden it
  bool searched = false;  ///< shown with room overhead for a fleet, since the last move

  /// The selected fleet is kept here for want of a better place: views have shown the cell, and no fleet on it.
  [[nodiscard]] bool lost_fleet() const {
    return code == codes::selected_fleet && knowledge == Knowledge::inferred && confidence <= lost;
  }

  static constexpr double lost = 0.3;  ///< the confidence in such a fleet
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
};

/// The boss fleet saves itself for the boss, and the mob fleet fights all else.
enum class Role : std::uint8_t { mob, boss };

inline constexpr int full_ammo = 5;    ///< a battle takes one
inline constexpr int supply_ammo = 3;  ///< what a supply holds in all

struct Fleet {
  int number = 1;
  std::optional<CellIndex> cell;  ///< empty until it is found
  Role role = Role::boss;
  int ammo = full_ammo;
  int step_limit = 0;  ///< its own, in place of the map's; 0 for none of its own
  bool sunk = false;   ///< it has lost a battle, or never set out

  bool operator==(const Fleet&) const = default;
};

/// A reported move that the game did not make, or not to its end.
struct IgnoredMove {
  CellIndex from;
  CellIndex to;
  std::optional<CellIndex> stopped_at;  ///< where it was cut short; empty if it was refused or lost
  int times = 1;                        ///< in a row

  bool operator==(const IgnoredMove&) const = default;
};

/// A cell about which another look would tell something.
struct Doubt {
  CellIndex cell;
  double chance = 0;   ///< that it is not as the board has it
  bool fleet = false;  ///< the question is whether a fleet is there, so it needs room overhead
};

struct Hypothesis;

inline constexpr double latest_time = 1e12;  ///< seconds, from any origin

/// What tracking carries from frame to frame, beside the cells. Only the board plugin has a use for it.
struct Memory {
  /// The likeliest first. Null until a view is weighed, and for a board that was written or edited by hand.
  std::shared_ptr<const std::vector<Hypothesis>> hypotheses;
  std::vector<Link> walls;             ///< found by refusals
  std::vector<CellIndex> patrols;      ///< a cell of each whose enemy is beaten
  std::optional<IgnoredMove> refusal;  ///< the latest that was told, until a move is made
  int number = 0;                      ///< the fleet's number as last read
  int number_repeats = 0;              ///< how often in a row
  double fit = 0;                      ///< the log-odds of the views so far being of this map and not of another
  bool moves_reported = false;         ///< the caller has reported a move in this game
  std::optional<double> time;          ///< of the latest frame, if the caller gave it
  double pace = 0;                     ///< the seconds between frames that come with no time; 0 until it is judged
};

/// While a pilot plays, the game has not yet come to rest after its last gesture, so views are not weighed.
/// Times are seconds since that gesture.
struct Waiting {
  /// A run of frames with no map: a battle, a dialog or a fade.
  struct Screen {
    double before = 0;  ///< the last frame that had the map
    double first = 0;
    double after = 0;  ///< the first frame that had it again
  };

  double seconds = 0;
  double gap = 0;                 ///< the longest between two frames
  double unwatched = 0;           ///< the end of the latest time in which a battle may have gone unseen; 0 for none
  std::optional<Screen> screen;   ///< the longest one
  std::optional<Screen> showing;  ///< the one that the latest frame is of
  bool sailed = false;            ///< a frame has shown the fleet under way
  bool notice = false;            ///< a banner has shown before any screen
  bool timed = false;             ///< the frames came with their times
  std::optional<Camera> camera;   ///< as it was before the gesture; empty if there was no view yet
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
  std::vector<Suspect> suspects;            ///< the likeliest first
  std::vector<Doubt> doubts;                ///< as of the latest view; they are not saved
  std::vector<Link> followed;               ///< the hostiles' moves since the frame before
  std::optional<Survey> survey;             ///< only for a map with no given layout
  std::vector<Fleet> fleets;                ///< by number. `state` has the last word on where they are: see fleets_of()
  int selected = 0;                         ///< an index into `fleets`
  std::optional<IgnoredMove> move_ignored;  ///< found out by this frame
  Memory memory;
  std::optional<Waiting> waiting;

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

/// The board before any view: its land, fortresses and fixed sirens are known, and the rest unseen.
inline Board starting_board(Map map) {
  Board board{.map = std::move(map)};
  board.state = Grid<CellState>(board.map.layout.columns(), board.map.layout.rows());
  for (const CellIndex cell : board.state.places()) {
    if (board.map.layout[cell].ground != Ground::land) continue;
    board.state[cell] = {.code = std::string(codes::land), .knowledge = Knowledge::inferred, .confidence = 1};
  }
  const auto put = [&](const std::vector<CellIndex>& cells, std::string_view code) {
    for (const CellIndex cell : cells) {
      board.state[cell] = {.code = std::string(code), .knowledge = Knowledge::inferred, .confidence = 1};
    }
  };
  put(board.map.fortresses, codes::some_enemy);
  put(board.map.sirens, codes::siren);
  return board;
}

void to_json(Json& json, const Board& board);
void from_node(const Node& node, Board& board);
std::string to_text(const Board& board);
void draw(Canvas& canvas, const Board& board);

}  // namespace mapsight::board
