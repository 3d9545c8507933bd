#include "table.hpp"

#include <mapsight/limits.hpp>

namespace mapsight::board {
namespace {

using Words = std::vector<Located<std::string>>;

/// YAML joins the lines of bare text into one. From this length, such a row may have been two.
constexpr std::size_t fewest_folded_cells = 4;

/// Web pages and Chinese keyboards give no-break and full-width spaces. Each byte becomes a blank, to keep the columns.
std::string with_plain_blanks(std::string text) {
  for (const std::string_view blank : {"\u00A0", "\u3000"}) {
    for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
      text.replace(at, blank.size(), blank.size(), ' ');
    }
  }
  return text;
}

void split_rows(std::string_view text, const Location& start, std::vector<Words>& rows) {
  constexpr std::string_view blanks = " \t\r";
  for (int line = 0; !text.empty(); ++line) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), row.size() + 1));
    Words words;
    for (std::size_t at = row.find_first_not_of(blanks); at != std::string_view::npos;) {
      const std::size_t end = row.find_first_of(blanks, at);
      words.push_back({std::string(row.substr(at, end - at)), start.offset(line, static_cast<int>(at))});
      at = row.find_first_not_of(blanks, end);
    }
    if (!words.empty()) rows.push_back(std::move(words));
  }
}

/// Adds a row that is given as a list of its cells. False if it is not one.
bool add_listed_row(const Node& list, std::vector<Words>& rows) {
  const auto scalar = [](const Node& cell) { return cell.kind == Node::Kind::scalar; };
  if (list.items.empty() || !std::ranges::all_of(list.items, scalar)) return false;
  Words& words = rows.emplace_back();
  for (const Node& cell : list.items) words.push_back({cell.text, cell.where});
  return true;
}

/// The commonest length, so that the odd row out is blamed even when it is the first.
std::size_t usual_length(const std::vector<Words>& rows) {
  const auto rows_like = [&](const Words& row) { return std::ranges::count(rows, row.size(), &Words::size); };
  return std::ranges::max_element(rows, {}, rows_like)->size();
}

}  // namespace

Table read_table(const Node& node, const std::string& subject, Findings& findings) {
  const auto refuse = [&](const Location& where, const std::string& fault) {
    findings.errors.push_back({where, subject + ' ' + fault});
    return Table{};
  };
  std::vector<Words> rows;
  for (const Node& part : node.kind == Node::Kind::list ? std::span(node.items) : std::span(&node, 1)) {
    if (part.kind == Node::Kind::scalar) {
      split_rows(with_plain_blanks(part.text), part.where, rows);
    } else if (!add_listed_row(part, rows)) {
      return refuse(part.where, "must be a | block of rows, or a list of rows");
    }
  }
  if (rows.empty()) return refuse(node.where, "has no rows");
  constexpr std::size_t most = limits::board_side;
  if (rows.size() > most || usual_length(rows) > most) {
    return refuse(node.where, "is past the limit of " + std::to_string(most) + " columns or rows");
  }

  const std::size_t columns = usual_length(rows);
  if (node.kind == Node::Kind::scalar && !node.quoted && rows.size() == 1 && columns >= fewest_folded_cells) {
    return refuse(node.where, "reads as one row of " + std::to_string(columns) +
                                  " cells; put | after the colon and each row on a line below it");
  }
  const std::size_t errors = findings.errors.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() == columns) continue;
    refuse(rows[row].front().where, "has " + std::to_string(rows[row].size()) + " cells in row " +
                                        std::to_string(row + 1) + ", where other rows have " + std::to_string(columns));
  }
  if (findings.errors.size() > errors) return {};

  Table table(static_cast<int>(columns), static_cast<int>(rows.size()));
  for (const CellIndex cell : table.places()) table[cell] = std::move(rows[cell.row][cell.col]);
  return table;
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
