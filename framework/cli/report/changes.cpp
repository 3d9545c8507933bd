#include "report/changes.hpp"

#include <mapsight/grid_text.hpp>

#include "evaluate/expectation.hpp"

namespace mapsight::cli {
namespace {

/// Adds the change from one code to another, if there is anything to say. `label` is `any_code` if there is none.
void add_change(std::vector<CellChange>& changes, CellChange change) {
  using Kind = CellChange::Kind;
  const bool was_right = agrees(change.label, change.before);
  const bool is_right = agrees(change.label, change.now);
  if (change.before == change.now && is_right) return;
  if (was_right != is_right) {
    change.kind = is_right ? Kind::fixed : Kind::broken;
  } else {
    change.kind = change.before == change.now ? Kind::wrong : Kind::changed;
  }
  if (change.label == any_code) change.label.clear();
  changes.push_back(std::move(change));
}

}  // namespace

CodeRows rows_of(const View* view) {
  if (view == nullptr) return {};
  CodeRows rows(view->rows, std::vector<std::string>(view->columns, std::string(no_cell_code)));
  for (const ViewCell& cell : view->cells) rows.at(cell.row).at(cell.col) = cell.code;
  return rows;
}

std::string to_string(CellChange::Kind kind) {
  constexpr std::array names{"fixed", "broken", "changed", "wrong"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string summary_of(std::size_t fixed, std::size_t broken, std::size_t changed) {
  if (fixed + broken == 0)
    return changed == 0 ? "no cell has changed" : counted(changed, "change") + ", which no label calls right";
  return std::to_string(fixed) + " fixed, " + std::to_string(broken) + " broken, " + std::to_string(changed) +
         " otherwise changed";
}

std::vector<CellChange> changes_between(const CodeRows* before, const CodeRows& now, const GridText* labels) {
  const std::string size = size_of({now});
  const bool expects_none = labels != nullptr && std::ranges::count(labels->facts, no_result_line) > 0;
  const bool has_size = expects_none || (labels != nullptr && !labels->rows.empty());
  const std::string labelled_size = has_size ? size_of(*labels) : std::string(any_code);
  const std::string size_before = before != nullptr ? size_of({*before}) : size;

  std::vector<CellChange> changes;
  add_change(changes, {.before = size_before, .now = size, .label = labelled_size});
  const CodeRows& earlier = before != nullptr && size_before == size ? *before : now;
  for (std::size_t row = 0; row < now.size(); ++row) {
    for (std::size_t col = 0; col < now[row].size(); ++col) {
      add_change(changes, {.cell = cell_name({static_cast<int>(col), static_cast<int>(row)}),
                           .before = earlier[row].at(col),
                           .now = now[row][col],
                           .label = labelled_size == size ? labels->rows[row][col] : std::string(any_code)});
    }
  }
  return changes;
}

}  // namespace mapsight::cli
