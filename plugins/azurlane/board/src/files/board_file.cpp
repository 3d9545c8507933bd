#include "files/board_file.hpp"

#include <set>
#include <utility>

#include "files/board_upgrade.hpp"
#include "files/cell_keys.hpp"
#include "files/map_checks.hpp"
#include "files/map_form.hpp"
#include "tracking/census.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void describe(Record<Conflict>& conflict) {
  conflict.required("cell", &Conflict::cell);
  conflict.required("code", &Conflict::code);
  conflict.required("reason", &Conflict::reason);
}

void describe(Record<Suspect>& suspect) {
  suspect.required("cell", &Suspect::cell);
  suspect.required("thing", &Suspect::thing, one_of(thing_names));
  suspect.required("chance", &Suspect::chance, between(0, 1));
}

void describe(Record<Fleet>& fleet) {
  fleet.required("number", &Fleet::number, between(1, 1000));
  fleet.field("cell", &Fleet::cell);
  fleet.field("role", &Fleet::role, {.choices = {"mob", "boss"}});
  fleet.field("ammo", &Fleet::ammo, between(0, 1000));
  fleet.field("step_limit", &Fleet::step_limit, between(0, 1000));
  fleet.field("sunk", &Fleet::sunk, {}, Presence::rare);
}

/// A fleet, and what shares its cell.
struct WrittenFleet {
  Fleet fleet;
  std::optional<std::string> under;
};

void describe(Record<WrittenFleet>& written) {
  written.include(&WrittenFleet::fleet, describe);
  written.field("under", &WrittenFleet::under);
}

void describe(Record<Board>& board);

namespace {

/// Puts the codes of a file's `state` on a board that has only its map.
void read_state(Board& board, const Node& file, Findings& findings) {
  const Table table = read_table(*file.find("state"), "the state", findings);
  const Node* extras = file.find("extra_codes");
  board.state = starting_board(board.map).state;
  if (!check_size(table, board.state.columns(), board.state.rows(), "the state", findings)) return;
  bool has_selected = false;
  for (const CellIndex place : table.places()) {
    const auto& [code, where] = table[place];
    const Thing thing = thing_of(code);
    if (thing == Thing::other && (extras == nullptr || std::ranges::count(extras->items, code, &Node::text) == 0) &&
        std::ranges::count(board.map.own_codes, code, &OwnCode::code) == 0) {
      findings.errors.push_back({where, "the state has the unknown code " + quote(code) + " at " + cell_name(place) +
                                            "; the codes, whose letter case matters, are -- ++ == ?? .. BO SI FL Fl "
                                            "ss MY AM, a size 0 to 3 with a hull L M C T or E, and those under "
                                            "\"codes\" or \"extra_codes\""});
    }
    if (code == codes::selected_fleet && std::exchange(has_selected, true)) {
      findings.errors.push_back(
          {where, "the state has a second selected fleet, FL, at " + cell_name(place) + "; the other fleet is Fl"});
    }
    const bool fortress = among(board.map.fortresses, place);
    const bool says_nothing = thing == Thing::unknown || (fortress && code == codes::empty);
    if (says_nothing || (!is_water(board.map, place) && !is_object(thing))) continue;
    board.state[place] = {code, Knowledge::seen, 1, code == codes::cleared || (fortress && thing == Thing::fleet)};
  }
}

/// What follows from the state, for a file that says no more: one written by hand, or by an earlier release.
void assume_memory(Board& board, const Node& file) {
  for (const CellIndex place : board.state.places()) {
    CellState& cell = board.state[place];
    if (cell.cleared && file.find("knowledge") == nullptr) {
      cell.gone = among(board.map.fortresses, place) ? Thing::other : Thing::enemy;
    }
    if (cell.knowledge != Knowledge::seen) continue;
    cell.read = cell.code;
    cell.faced_at = board.battles;
    cell.looks = 2;
  }
  board.counted = true;
}

std::vector<std::string> extra_codes_of(const Board& board) {
  std::set<std::string> others;
  for (const CellState& cell : board.state) {
    if (thing_of(cell.code) == Thing::other) others.insert(cell.code);
  }
  return {others.begin(), others.end()};
}

/// The keys that say which map it is and what is on it.
void describe_contents(Record<Board>& board) {
  using Name = std::optional<std::string>;
  const auto read_elsewhere = [](Board&, const auto&, const Node&) {};
  board.derived(
      "format", [](const Board&) { return 1; }, read_elsewhere, between(1, 1));
  board.derived(
      "map", [](const Board& b) { return b.map.name.empty() ? Name() : b.map.name; },
      [](Board& b, const Name& name, const Node&) { b.map.name = name.value_or(""); });
  board.include(&Board::camera, describe_origin);
  board.include(&Board::map, describe_layout);
  board.then([](Board& b, const Node& file) { b.map.layout = read_layout(file, Codec<Board>::keys().shape()); });
  board.derived(
      "state", [](const Board& b) { return text_rows(table_rows(b.state, &CellState::code)); }, read_elsewhere);
  board.include(&Board::map, describe_rules);
  board.derived("extra_codes", extra_codes_of, read_elsewhere, {}, Presence::rare);
  board.then([](Board& b, const Node& file) {
    Findings findings;
    check_rules(b.map, file, findings);
    read_state(b, file, findings);
    findings.raise();
  });
}

/// One that was moved by hand in the state has left behind what it was on.
bool stands_in_state(const Fleet& fleet, const Board& board) {
  return fleet.cell && thing_of(board.state[*fleet.cell].code) == Thing::fleet;
}

std::vector<WrittenFleet> written_fleets(const Board& board) {
  std::vector<WrittenFleet> written;
  for (const Fleet& fleet : fleets_of(board)) {
    const bool shares = stands_in_state(fleet, board) && !board.state[*fleet.cell].under.empty();
    written.push_back({fleet, shares ? std::optional(board.state[*fleet.cell].under) : std::nullopt});
  }
  return written;
}

void read_fleets(Board& board, const std::vector<WrittenFleet>& written, const Node& list) {
  Findings findings;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const auto& [fleet, under] = written[i];
    board.fleets.push_back(fleet);
    if (!under || !stands_in_state(fleet, board)) continue;
    const Thing thing = thing_of(*under);
    if (under->size() != 2 || !is_object(thing) || thing == Thing::fleet) {
      findings.errors.push_back(
          {list.items[i].where, quote(*under) + " cannot be under a fleet; give a code such as SI or BO"});
    }
    board.state[*fleet.cell].under = *under;
  }
  findings.raise();
}

/// Fills in what the keys below may then overrule.
void assume_history(Board& board, const Node& file) {
  const Node* battles = file.find("battles");
  if (battles == nullptr || battles->is_null()) {
    board.battles = static_cast<int>(std::ranges::count(board.state, true, &CellState::cleared));
    board.battles = least_battles(board);
  }
  assume_memory(board, file);
}

/// The faults that make any other not worth telling.
void check_outline(const Node& node) {
  const Node* format = node.find("format");
  if (format != nullptr && format->number() > 1) {
    throw PipelineError(format->where, "this board is in format " + format->text + "; this release reads format 1");
  }
  if (node.find("outputs") != nullptr) {
    throw PipelineError(node.where,
                        "this is a run's whole result; a board file is the \"board\" among its \"outputs\"");
  }
  for (const char* key : {"layout", "state"}) {
    if (node.find(key) == nullptr) throw PipelineError(node.where, "a board needs " + quote(key) + ", rows of codes");
  }
}

}  // namespace

void describe(Record<Board>& board) {
  describe_contents(board);
  board.derived(
      "battles", [](const Board& b) { return std::optional(b.battles); },
      [](Board& b, std::optional<int> battles, const Node&) { b.battles = battles.value_or(0); },
      between(0, any_count));
  board.field("moves", &Board::moves, between(0, any_count));
  board.derived("fleets", written_fleets, read_fleets);
  board.derived(
      "selected", [](const Board& b) { return b.selected + 1; },
      [](Board& b, int number, const Node&) { b.selected = number - 1; }, between(1, 1000));
  board.then([](Board& b, const Node&) { b.fleets = fleets_of(b); });
  some_cells(board, "spent", &CellState::spent, between(0, 1000));
  board.field("move_ignored", &Board::move_ignored);
  board.then(assume_history);
  each_cell(board, "knowledge", &CellState::knowledge, one_of(knowledge_names));
  each_cell(board, "confidence", &CellState::confidence, between(0, 1));
  board.field("conflicts", &Board::conflicts);
  board.field("suspects", &Board::suspects);
  board.field("followed", &Board::followed);
  board.group("camera", [](Record<Board>& keys) { keys.include(&Board::camera, describe); });
  board.field("waiting", &Board::waiting, {}, Presence::rare);
  board.group("memory", describe_memory);
  // A sequence adds this one, for the pilot.
  board.derived(
      "kept_with", [](const Board&) { return Node{}; }, [](Board&, const Node&, const Node&) {}, {}, Presence::rare);
}

Board read_board(const Node& node, std::vector<Diagnostic>& warnings) {
  check_outline(node);
  auto board = read_node<Board>(upgraded_board(node), "the board");
  if (node.find("conflicts") == nullptr) board.conflicts = find_conflicts(board, {});
  warn_of_rules(board.map, node, warnings);
  return board;
}

void from_node(const Node& node, Board& board) {
  std::vector<Diagnostic> warnings;  // of the map, whose own file has given them
  board = read_board(node, warnings);
}

void to_json(Json& json, const Board& board) { write_json(json, board); }

}  // namespace mapsight::board
