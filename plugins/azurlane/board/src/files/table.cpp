#include "files/table.hpp"

#include <mapsight/rows.hpp>

namespace mapsight::board {

Table read_table(const Node& node, const std::string& subject, Findings& findings) {
  try {
    WordRows rows = read_rows(node, subject);
    Table table(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (const CellIndex cell : table.places()) table[cell] = std::move(rows[cell.row][cell.col]);
    return table;
  } catch (const PipelineError& fault) {
    findings.errors.insert(findings.errors.end(), fault.faults().begin(), fault.faults().end());
    return {};
  }
}

bool check_size(const Table& table, int columns, int rows, const std::string& subject, Findings& findings) {
  if (table.empty()) return false;
  if (table.columns() == columns && table.rows() == rows) return true;
  const auto size = [](int across, int down) { return std::to_string(across) + 'x' + std::to_string(down); };
  findings.errors.push_back({table[{0, 0}].where, subject + " is " + size(table.columns(), table.rows()) +
                                                      "; it must be " + size(columns, rows) + ", as the layout is"});
  return false;
}

Grid<double> read_numbers(const Node& node, const std::string& subject, const Grid<Tile>& layout, double min,
                          double max, std::string (*fault)(CellIndex, const std::string&)) {
  Findings findings;
  const Table table = read_table(node, subject, findings);
  if (!check_size(table, layout.columns(), layout.rows(), subject, findings)) findings.raise();
  Grid<double> numbers(table.columns(), table.rows());
  for (const CellIndex cell : table.places()) {
    const auto& [word, where] = table[cell];
    const std::optional<double> number = Node{.kind = Node::Kind::scalar, .text = word}.number();
    if (!number || *number < min || *number > max) findings.errors.push_back({where, fault(cell, word)});
    numbers[cell] = number.value_or(0);
  }
  findings.raise();
  return numbers;
}

CellIndex read_cell(const Located<std::string>& name, const Grid<Tile>& layout, Findings& findings) {
  const std::optional<CellIndex> cell = parse_cell_name(name.value);
  if (cell && layout.contains(*cell)) return *cell;
  findings.errors.push_back({name.where, quote(name.value) + " is no cell of this map, which runs from A1 to " +
                                             cell_name({layout.columns() - 1, layout.rows() - 1})});
  return {};
}

Node text_rows(std::vector<std::string> rows) {
  Node list = rows.empty() ? Node{} : Node::of_list({});
  list.items.reserve(rows.size());
  for (std::string& row : rows) list.items.push_back(Node::of_text(std::move(row)));
  return list;
}

}  // namespace mapsight::board
