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

void describe(Record<Memory::Step>& step) {
  step.required("cell", &Memory::Step::cell);
  step.field("stop", &Memory::Step::stop, {}, Presence::rare);
  step.field("took", &Memory::Step::took, {}, Presence::rare);
}

void describe(Record<Memory::Track>& track) {
  track.field("sightings", &Memory::Track::sightings, between(0, any_count));
  track.field("confidence", &Memory::Track::confidence, between(0, 1));
  track.field("misses", &Memory::Track::misses, between(0, 1000));
  track.field("way", &Memory::Track::way);
  track.field("reported", &Memory::Track::reported);
}

void describe(Record<Memory::Defeat>& defeat) {
  defeat.required("cell", &Memory::Defeat::cell);
  defeat.field("thing", &Memory::Defeat::thing, one_of(thing_names));
  defeat.field("presumed", &Memory::Defeat::presumed, {}, Presence::rare);
}

void describe(Record<Memory::Absentee>& absentee) {
  absentee.required("cell", &Memory::Absentee::cell);
  absentee.required("code", &Memory::Absentee::code);
  absentee.field("move", &Memory::Absentee::move, between(CellState::never, any_count));
}

void describe(Record<Memory>& memory) {
  memory.field("tracks", &Memory::tracks);
  memory.field("defeats", &Memory::defeats);
  memory.field("absentees", &Memory::absentees);
  memory.field("refusal", &Memory::refusal);
  memory.field("learned_step_limit", &Memory::learned_step_limit, between(0, 1000), Presence::rare);
  memory.field("unreported_move", &Memory::unreported_move, between(0, any_count));
  memory.field("misreadings", &Memory::misreadings, between(0, any_count));
  memory.field("moves_reported", &Memory::moves_reported);
  memory.field("exact", &Memory::exact);
  memory.field("stuck_number", &Memory::stuck_number, between(0, 1000), Presence::rare);
}

/// A survey as written. The board gives `land` its size.
struct WrittenSurvey {
  std::array<double, 4> borders{};
  Rows<double> land;
};

void describe(Record<WrittenSurvey>& survey) {
  survey.field("borders", &WrittenSurvey::borders, between(0, any_count));
  survey.field("land", &WrittenSurvey::land, between(-any_count, any_count));
}

namespace {

std::optional<WrittenSurvey> written_survey(const Board& board) {
  if (!board.survey) return std::nullopt;
  WrittenSurvey written{.land = rows_of<double>(board.survey->land, std::identity())};
  for (std::size_t i = 0; i < sides.size(); ++i) written.borders.at(i) = sides.at(i).of(board.survey->borders);
  return written;
}

void read_survey(Board& board, const std::optional<WrittenSurvey>& written, const Node& node) {
  if (!written) return;
  Survey& survey = board.survey.emplace(Survey{.land = {board.state.columns(), board.state.rows()}});
  for (std::size_t i = 0; i < sides.size(); ++i) sides.at(i).of(survey.borders) = written->borders.at(i);
  if (written->land) fill_from(written->land, *node.find("land"), survey.land, std::identity());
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
  each_cell(board, "seen_at", &CellState::seen_at, stamp);
  each_cell(board, "faced_at", &CellState::faced_at, stamp);
  cell_counts(board, "read_at_move", &CellState::read_at_move);
  cell_counts(board, "sightings", &CellState::sightings);
  cell_counts(board, "looks", &CellState::looks);
  some_cells(board, "rivals", &CellState::rival);
  some_cells(board, "rival_sightings", &CellState::rival_sightings, count);
  some_cells(board, "fleet_sightings", &CellState::fleet_sightings, count);
  board.include(&Board::memory, describe);
  board.derived("survey", written_survey, read_survey, {}, Presence::rare);
}

}  // namespace mapsight::board
