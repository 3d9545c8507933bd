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

}  // namespace mapsight::board
