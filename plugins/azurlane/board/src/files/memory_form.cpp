#include "files/memory_form.hpp"

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void declare(Form& form, IgnoredMove& move) {
  form.key("start", move.from, {}, Form::required);
  form.key("goal", move.to, {}, Form::required);
  form.key("stopped_at", move.stopped_at);
  form.key("times", move.times, between(1, any_count));
}

void declare(Form& form, Memory::Step& step) {
  form.key("cell", step.cell, {}, Form::required);
  form.rare("stop", step.stop);
  form.rare("took", step.took);
}

void declare(Form& form, Memory::Track& track) {
  form.key("sightings", track.sightings, between(0, any_count));
  form.key("confidence", track.confidence, between(0, 1));
  form.key("misses", track.misses, between(0, 1000));
  form.key("way", track.way);
  form.key("reported", track.reported);
}

void declare(Form& form, Memory::Defeat& defeat) {
  form.key("cell", defeat.cell, {}, Form::required);
  form.key("thing", defeat.thing, one_of(thing_names));
  form.rare("presumed", defeat.presumed);
}

void declare(Form& form, Memory::Absentee& absentee) {
  form.key("cell", absentee.cell, {}, Form::required);
  form.key("code", absentee.code, {}, Form::required);
  form.key("move", absentee.move, between(CellState::never, any_count));
}

namespace {

/// The list of the cells on which a flag is set.
Form::Part flagged_cells(Board& board, bool CellState::*flag) {
  return [&board, flag](Form& form) {
    std::vector<CellIndex> cells = board.state.places();
    std::erase_if(cells, [&](CellIndex cell) { return !(board.state[cell].*flag); });
    declare(form, cells);
    if (!form.reading()) return;
    for (const CellIndex cell : cells) board.state[cell].*flag = true;
  };
}

/// Rows of text with a count for each cell. A row is one value, so these do not bring a large board to YAML's limit.
Form::Part cell_counts(Board& board, int CellState::*count) {
  return [&board, count](Form& form) {
    const std::string subject = "this table of counts";
    const Table table = form.table(
        subject, table_rows(board.state, [&](const CellState& cell) { return std::to_string(cell.*count); }));
    if (!form.reading() || !check_size(table, board.state.columns(), board.state.rows(), subject, form.findings()))
      return;
    for (const CellIndex cell : table.places()) {
      const auto& [word, where] = table[cell];
      const std::optional<double> number = Node{.kind = Node::Kind::scalar, .text = word}.number();
      if (number && *number >= CellState::never && *number <= any_count) {
        board.state[cell].*count = static_cast<int>(*number);
      } else {
        form.findings().errors.push_back({where, quote(word) + " is no count"});
      }
    }
  };
}

void declare_survey(Form& form, Survey& survey, const Board& board) {
  if (form.reading()) survey.land = {board.state.columns(), board.state.rows()};
  form.part("borders", between(0, any_count), Form::usual, [&](Form& borders) {
    borders.items(sides.size(), true, [&](Form& item, std::size_t i) { item.value(sides.at(i).of(survey.borders)); });
  });
  form.part("land", between(-any_count, any_count), Form::usual, [&](Form& land) {
    double sample = 0;
    land.rows(survey.land.columns(), survey.land.rows(),
              [&](Form& item, CellIndex cell) { item.value(item.describing() ? sample : survey.land[cell]); });
  });
}

}  // namespace

void declare_memory(Form& form, Board& board) {
  const Spec count = between(0, any_count);
  const Spec stamp = between(CellState::never, any_count);
  form.key("views", board.views, count);
  form.key("counted", board.counted);
  form.part("cleared", {}, Form::usual, flagged_cells(board, &CellState::cleared));
  form.part("searched", {}, Form::usual, flagged_cells(board, &CellState::searched));
  form.part("shut", {}, Form::usual, flagged_cells(board, &CellState::shut));
  form.part("gone", one_of(thing_names), Form::usual, some_cells(board, &CellState::gone));
  form.part("seen_at", stamp, Form::usual, each_cell(board, &CellState::seen_at));
  form.part("faced_at", stamp, Form::usual, each_cell(board, &CellState::faced_at));
  form.part("read_at_move", {}, Form::usual, cell_counts(board, &CellState::read_at_move));
  form.part("sightings", {}, Form::usual, cell_counts(board, &CellState::sightings));
  form.part("looks", {}, Form::usual, cell_counts(board, &CellState::looks));
  form.part("rivals", {}, Form::usual, some_cells(board, &CellState::rival));
  form.part("rival_sightings", count, Form::usual, some_cells(board, &CellState::rival_sightings));
  form.part("fleet_sightings", count, Form::usual, some_cells(board, &CellState::fleet_sightings));

  Memory& memory = board.memory;
  form.key("tracks", memory.tracks);
  form.key("defeats", memory.defeats);
  form.key("absentees", memory.absentees);
  form.key("refusal", memory.refusal);
  form.rare("learned_step_limit", memory.learned_step_limit, between(0, 1000));
  form.key("unreported_move", memory.unreported_move, count);
  form.key("misreadings", memory.misreadings, count);
  form.key("moves_reported", memory.moves_reported);
  form.key("exact", memory.exact);
  form.rare("stuck_number", memory.stuck_number, between(0, 1000));
  form.part("survey", {}, board.survey ? Form::usual : Form::omitted, [&](Form& part) {
    declare_optional(part, board.survey, [&](Form& inner, Survey& survey) { declare_survey(inner, survey, board); });
  });
}

}  // namespace mapsight::board
