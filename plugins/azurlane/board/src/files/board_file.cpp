#include "files/board_file.hpp"

#include <mapsight/limits.hpp>
#include <set>
#include <utility>

#include "files/map_form.hpp"
#include "files/memory_form.hpp"
#include "tracking/conflicts.hpp"
#include "tracking/spawn_counts.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void declare(Form& form, Stop& stop) {
  form.key("cell", stop.cell, {}, Form::required);
  form.key("swipe", stop.swipe, {}, Form::required);
}

void declare(Form& form, Conflict& conflict) {
  form.key("cell", conflict.cell, {}, Form::required);
  form.key("code", conflict.code, {}, Form::required);
  form.key("reason", conflict.reason, {}, Form::required);
}

void declare(Form& form, Suspect& suspect) {
  form.key("cell", suspect.cell, {}, Form::required);
  form.key("thing", suspect.thing, one_of(thing_names), Form::required);
  form.key("chance", suspect.chance, between(0, 1), Form::required);
}

void declare(Form& form, Camera& camera) {
  form.key("confidence", camera.confidence, between(0, 1));
  form.key("doubt", camera.doubt);
  form.key("shift", camera.shift);
  form.key("swipe_ignored", camera.swipe_ignored);
  form.key("gain", camera.gain.value, between(0.1, 10));
  form.key("gain_weight", camera.gain.weight, between(0, any_count));
  form.key("centre", camera.centre);
  form.key("stops", camera.stops);
  form.key("sight", camera.sight);
  form.part("picture", between(0, limits::picture_pixels), Form::usual,
            [&](Form& size) { declare_pair(size, camera.picture.width, camera.picture.height); });
  form.rare("aim", camera.aim, between(-any_count, any_count));
  form.part("homography", {}, Form::usual, [&](Form& matrix) {
    matrix.items(std::size(camera.homography.val), true,
                 [&](Form& item, std::size_t i) { item.value(camera.homography.val[i]); });
    if (matrix.reading() && !camera.usable()) matrix.error("the camera's homography is singular");
  });
}

void declare_origin(Form& form, Camera& camera) {
  form.part("origin", between(-2 * limits::board_side, 2 * limits::board_side), Form::usual, [&](Form& origin) {
    declare_optional(origin, camera.origin, [](Form& pair, CellIndex& at) { declare_pair(pair, at.col, at.row); });
  });
}

void declare(Form& form, Waiting& waiting) {
  form.key("focus", waiting.focus);
  form.key("fleet", waiting.fleet);
  form.key("frames", waiting.frames, between(1, any_count));
  form.key("unchanged", waiting.unchanged, between(1, any_count));
  form.part("camera", {}, Form::usual, [&](Form& part) {
    declare_optional(part, waiting.camera, [](Form& keys, Camera& camera) {
      declare_origin(keys, camera);
      declare(keys, camera);
    });
  });
}

namespace {

/// Puts the codes of a file's `state` on a board that has only its map.
void read_state(Board& board, const Table& table, const std::vector<std::string>& extra_codes, Findings& findings) {
  board.state = starting_board(board.map).state;
  if (!check_size(table, board.state.columns(), board.state.rows(), "the state", findings)) return;
  bool has_selected = false;
  for (const CellIndex place : table.places()) {
    const auto& [code, where] = table[place];
    const Thing thing = thing_of(code);
    if (thing == Thing::other && std::ranges::count(extra_codes, code) == 0 &&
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
    cell.seen_at = cell.faced_at = board.battles;
    cell.read_at_move = board.moves;
    cell.sightings = 1;
  }
  board.counted = true;
}

void assume_defeats(Board& board) {
  for (const CellIndex place : board.state.places()) {
    const Thing gone = board.state[place].gone;
    if (hostile(gone) || gone == Thing::other) board.memory.defeats.push_back({place, gone});
  }
}

/// The keys that say which map it is and what is on it. False if there is no layout to read the others against.
bool declare_contents(Form& form, Board& board) {
  int format = 1;
  form.key("format", format, between(1, 1));
  form.part("map", {}, Form::usual, [&](Form& name) {
    if (name.unless_null(!board.map.name.empty())) name.value(board.map.name);
  });
  declare_origin(form, board.camera);
  declare_layout(form, board.map);
  if (form.reading() && board.map.layout.empty()) return false;
  Table state;
  form.part("state", {}, Form::usual,
            [&](Form& rows) { state = rows.table("the state", table_rows(board.state, &CellState::code)); });
  declare_rules(form, board.map);
  std::set<std::string> others;
  for (const CellState& cell : board.state) {
    if (thing_of(cell.code) == Thing::other) others.insert(cell.code);
  }
  std::vector<std::string> extra_codes(others.begin(), others.end());
  form.rare("extra_codes", extra_codes);
  if (form.reading()) read_state(board, state, extra_codes, form.findings());
  return true;
}

/// A fleet, and what shares its cell.
void declare_fleet(Form& form, Fleet& fleet, Board& board) {
  form.key("number", fleet.number, between(1, 1000), Form::required);
  form.key("cell", fleet.cell);
  form.key("role", fleet.role, {.choices = {"mob", "boss"}});
  form.key("ammo", fleet.ammo, between(0, 1000));
  form.key("step_limit", fleet.step_limit, between(0, 1000));
  // One that was moved by hand in the state has left behind what it was on.
  const bool stands = fleet.cell && thing_of(board.state[*fleet.cell].code) == Thing::fleet;
  std::optional<std::string> under;
  if (stands && !board.state[*fleet.cell].under.empty()) under = board.state[*fleet.cell].under;
  form.key("under", under);
  if (!form.reading() || !stands || !under) return;
  const Thing thing = thing_of(*under);
  if (under->size() != 2 || !is_object(thing) || thing == Thing::fleet) {
    form.error(quote(*under) + " cannot be under a fleet; give a code such as SI or BO");
  }
  board.state[*fleet.cell].under = *under;
}

void declare_fleets(Form& form, Board& board) {
  std::vector<Fleet> fleets = form.reading() || form.describing() ? std::vector<Fleet>() : fleets_of(board);
  form.part("fleets", {}, Form::usual, [&](Form& list) {
    list.list(fleets, [&](Form& item, Fleet& fleet) { declare_fleet(item, fleet, board); });
  });
  int selected = board.selected + 1;
  form.key("selected", selected, between(1, 1000));
  if (!form.reading()) return;
  board.selected = selected - 1;
  board.fleets = std::move(fleets);
  board.fleets = fleets_of(board);
}

void declare_board(Form& form, Board& board) {
  if (!declare_contents(form, board)) return;
  std::optional<int> battles = form.reading() ? std::nullopt : std::optional(board.battles);
  form.key("battles", battles, between(0, any_count));
  form.key("moves", board.moves, between(0, any_count));
  declare_fleets(form, board);
  form.part("spent", between(0, 1000), Form::usual, some_cells(board, &CellState::spent));
  form.key("move_ignored", board.move_ignored);
  if (form.reading()) {
    const auto cleared = static_cast<int>(std::ranges::count(board.state, true, &CellState::cleared));
    board.battles = battles ? *battles : least_battles(board, cleared);
    assume_memory(board, form.node());
  }
  form.part("knowledge", one_of(knowledge_names), Form::usual, each_cell(board, &CellState::knowledge));
  form.part("confidence", between(0, 1), Form::usual, each_cell(board, &CellState::confidence));
  form.key("conflicts", board.conflicts);
  form.key("suspects", board.suspects);
  form.key("followed", board.followed);
  form.key("camera", board.camera);
  form.key("waiting", board.waiting, {}, board.waiting ? Form::usual : Form::omitted);
  form.part("memory", {}, Form::usual, [&](Form& memory) { declare_memory(memory, board); });
  form.part("kept_with", {}, Form::omitted,
            [](Form& any) { any.unless_null(false); });  // a sequence adds it, for the pilot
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

Board read_board(const Node& node, std::vector<Diagnostic>& warnings) {
  static const Shape shape = Form::shape_of([](Form& form) {
    Board blank;
    declare_board(form, blank);
  });
  check_outline(node);
  Findings findings{.errors = check_shape(node, shape, "the board")};
  Board board;
  if (findings.errors.empty()) {
    Form::read(node, board.map.layout, findings, [&](Form& form) { declare_board(form, board); });
  }
  if (!findings.errors.empty()) throw PipelineError(std::move(findings.errors));
  const Node* memory = node.find("memory");
  if (memory == nullptr || memory->find("defeats") == nullptr) assume_defeats(board);
  if (node.find("conflicts") == nullptr) board.conflicts = find_conflicts(board, {});
  warnings.insert(warnings.end(), findings.warnings.begin(), findings.warnings.end());
  return board;
}

void from_node(const Node& node, Board& board) {
  std::vector<Diagnostic> warnings;  // of the map, whose own file has given them
  board = read_board(node, warnings);
}

void to_json(Json& json, const Board& board) {
  Form::write(json, [&](Form& form) { declare_board(form, const_cast<Board&>(board)); });  // writing changes nothing
}

}  // namespace mapsight::board
