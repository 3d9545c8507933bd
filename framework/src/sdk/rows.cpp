#include <algorithm>
#include <mapsight/limits.hpp>
#include <mapsight/rows.hpp>

namespace mapsight {
namespace {

using Words = WordRows::value_type;

/// Web pages and Chinese keyboards give no-break and full-width spaces. Each byte becomes a blank, to keep the columns.
std::string with_plain_blanks(std::string text) {
  for (const std::string_view blank : {"\u00A0", "\u3000"}) {
    for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
      text.replace(at, blank.size(), blank.size(), ' ');
    }
  }
  return text;
}

void split_rows(std::string_view text, const Location& start, WordRows& rows) {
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
bool add_listed_row(const Node& list, WordRows& rows) {
  const auto scalar = [](const Node& cell) { return cell.kind == Node::Kind::scalar; };
  if (list.items.empty() || !std::ranges::all_of(list.items, scalar)) return false;
  Words& words = rows.emplace_back();
  for (const Node& cell : list.items) words.push_back({cell.text, cell.where});
  return true;
}

/// The commonest length, so that the odd row out is blamed even when it is the first.
std::size_t usual_length(const WordRows& rows) {
  const auto rows_like = [&](const Words& row) { return std::ranges::count(rows, row.size(), &Words::size); };
  return std::ranges::max_element(rows, {}, rows_like)->size();
}

}  // namespace

WordRows read_rows(const Node& node, const std::string& subject) {
  WordRows rows;
  for (const Node& part : node.kind == Node::Kind::list ? std::span(node.items) : std::span(&node, 1)) {
    if (part.kind == Node::Kind::scalar) {
      split_rows(with_plain_blanks(part.text), part.where, rows);
    } else if (!add_listed_row(part, rows)) {
      throw PipelineError(part.where, subject + " must be a | block of rows, or a list of rows");
    }
  }
  if (rows.empty()) throw PipelineError(node.where, subject + " has no rows");
  if (node.folded && rows.size() == 1) {
    throw PipelineError(node.where, subject + " reads as one row of " + counted(rows[0].size(), "cell") +
                                        "; put | after the colon and each row on a line below it");
  }
  constexpr std::size_t most = limits::board_side;
  if (rows.size() > most || usual_length(rows) > most) {
    throw PipelineError(node.where, subject + " is past the limit of " + std::to_string(most) + " columns or rows");
  }

  const std::size_t columns = usual_length(rows);
  std::vector<Diagnostic> ragged;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() == columns) continue;
    ragged.push_back({rows[row].front().where, subject + " has " + counted(rows[row].size(), "cell") + " in row " +
                                                   std::to_string(row + 1) + ", where other rows have " +
                                                   std::to_string(columns)});
  }
  if (!ragged.empty()) throw PipelineError(std::move(ragged));
  return rows;
}

}  // namespace mapsight
