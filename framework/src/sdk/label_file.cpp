#include <algorithm>
#include <mapsight/files.hpp>
#include <mapsight/typed_grid.hpp>

namespace mapsight {

GridText read_label_file(const std::filesystem::path& file) {
  std::string text;
  try {
    text = read_file(file, limits::yaml_bytes);
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());
  }
  GridText labels = parse_grid_text(text, file.string());
  if (labels.rows.empty() && labels.facts.empty())
    throw PipelineError({file.string()}, "expects nothing; type a grid, or \"no result\"");
  return labels;
}

std::optional<Diagnostic> misfit(const GridText& labels, const std::filesystem::path& file, int columns, int rows) {
  const auto size = [](auto across, auto down) { return std::to_string(across) + 'x' + std::to_string(down); };
  const auto typed_rows = std::ssize(labels.rows);
  const auto typed_columns = labels.rows.empty() ? 0 : std::ssize(labels.rows.front());
  if (typed_rows == rows && typed_columns == columns) return std::nullopt;

  const std::string sizes =
      (labels.rows.empty() ? "holds no grid" : "has " + size(typed_columns, typed_rows) + " cells") +
      ", and the pipeline finds " + size(columns, rows);
  const auto stray = std::ranges::find_if(labels.facts, [](const std::string& fact) {
    return fact.find(": ") == std::string::npos && fact != no_result_line;
  });
  Location where{file.string()};
  if (typed_rows < rows && stray != labels.facts.end()) {
    where.line = labels.fact_lines[stray - labels.facts.begin()];
    return Diagnostic{where, quote(*stray) + " is not a row of two-character codes, so the file " + sizes};
  }
  if (labels.rows.empty()) {
    where.line = 1;
  } else {
    where.line = labels.row_lines[typed_columns != columns ? 0 : std::min<std::ptrdiff_t>(rows, typed_rows - 1)];
  }
  return Diagnostic{where, "the file " + sizes};
}

}  // namespace mapsight
