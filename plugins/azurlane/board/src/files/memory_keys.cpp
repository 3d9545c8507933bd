#include "cell_math.hpp"
#include "files/cell_keys.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void describe(Record<IgnoredMove>& move) {
  move.required("start", &IgnoredMove::from);
  move.required("goal", &IgnoredMove::to);
  move.field("stopped_at", &IgnoredMove::stopped_at);
  move.field("times", &IgnoredMove::times, between(1, any_count));
}

void describe(Record<Memory>& memory) {
  memory.field("walls", &Memory::walls, {}, Presence::rare);
  memory.field("patrols", &Memory::patrols, {}, Presence::rare);
  memory.field("refusal", &Memory::refusal);
  memory.field("moves_reported", &Memory::moves_reported);
  memory.field("number", &Memory::number, between(0, 1000));
  memory.field("number_repeats", &Memory::number_repeats, between(0, 1000));
  memory.field("fit", &Memory::fit, between(-100, 100));
  memory.field("time", &Memory::time, between(-latest_time, latest_time), Presence::rare);
  memory.field("pace", &Memory::pace, between(0, any_count), Presence::rare);
}

struct WrittenSurvey {
  std::array<double, 4> borders{};
};

void describe(Record<WrittenSurvey>& survey) {
  survey.field("borders", &WrittenSurvey::borders, between(0, any_count));
}

namespace {

std::optional<WrittenSurvey> written_survey(const Board& board) {
  if (!board.survey) return std::nullopt;
  WrittenSurvey written;
  for (std::size_t i = 0; i < sides.size(); ++i) written.borders.at(i) = sides.at(i).of(board.survey->borders);
  return written;
}

void read_survey(Board& board, const std::optional<WrittenSurvey>& written, const Node& /*node*/) {
  if (!written) return;
  Survey& survey = board.survey.emplace();
  for (std::size_t i = 0; i < sides.size(); ++i) sides.at(i).of(survey.borders) = written->borders.at(i);
}

/// Rows of each cell's latest reading, with `-` for none.
void describe_readings(Record<Board>& record) {
  const auto get = [](const Board& board) {
    return text_rows(
        table_rows(board.state, [](const CellState& cell) { return cell.read.empty() ? "-" : cell.read; }));
  };
  const auto set = [](Board& board, const Node& rows, const Node&) {
    Findings findings;
    const Table table = read_table(rows, "this table of readings", findings);
    check_size(table, board.state.columns(), board.state.rows(), "this table of readings", findings);
    findings.raise();
    for (const CellIndex cell : table.places())
      board.state[cell].read = table[cell].value.size() == 2 ? table[cell].value : "";
  };
  record.derived("read", get, set);
}

/// The list of the cells on which a flag is set.
void flagged_cells(Record<Board>& record, const char* name, bool CellState::*flag) {
  const auto get = [flag](const Board& board) {
    std::vector<CellIndex> cells = board.state.places();
    std::erase_if(cells, [&](CellIndex cell) { return !(board.state[cell].*flag); });
    return cells;
  };
  const auto set = [flag](Board& board, const std::vector<CellIndex>& cells, const Node&) {
    for (const CellIndex cell : cells) board.state[cell].*flag = true;
  };
  record.derived(name, get, set);
}

/// Rows of text with a count for each cell. A row is one value, so these do not bring a large board to YAML's limit.
void cell_counts(Record<Board>& record, const char* name, int CellState::*count) {
  const auto get = [count](const Board& board) {
    return text_rows(table_rows(board.state, [&](const CellState& cell) { return std::to_string(cell.*count); }));
  };
  const auto set = [count](Board& board, const Node& rows, const Node&) {
    const auto fault = [](CellIndex, const std::string& word) { return quote(word) + " is no count"; };
    const auto counts =
        read_numbers(rows, "this table of counts", board.map.layout, CellState::never, any_count, fault);
    for (const CellIndex cell : counts.places()) board.state[cell].*count = static_cast<int>(counts[cell]);
  };
  record.derived(name, get, set);
}

}  // namespace

void describe_memory(Record<Board>& board) {
  const Spec count = between(0, any_count);
  const Spec stamp = between(CellState::never, any_count);
  board.field("views", &Board::views, count);
  board.field("counted", &Board::counted);
  flagged_cells(board, "cleared", &CellState::cleared);
  flagged_cells(board, "searched", &CellState::searched);
  flagged_cells(board, "shut", &CellState::shut);
  some_cells(board, "gone", &CellState::gone, one_of(thing_names));
  each_cell(board, "faced_at", &CellState::faced_at, stamp);
  describe_readings(board);
  cell_counts(board, "repeats", &CellState::repeats);
  cell_counts(board, "looks", &CellState::looks);
  board.include(&Board::memory, describe);
  board.derived("survey", written_survey, read_survey, {}, Presence::rare);
  describe_hypotheses(board);
}

}  // namespace mapsight::board
