#include <cctype>
#include <charconv>
#include <mapsight/grid_text.hpp>

namespace mapsight {
namespace {

constexpr int letters = 26;

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

}  // namespace

std::string column_name(int col) {
  std::string name;
  for (int rest = col; rest >= 0; rest = rest / letters - 1) name.insert(0, 1, static_cast<char>('A' + rest % letters));
  return name;
}

std::string cell_name(CellIndex cell) { return column_name(cell.col) + std::to_string(cell.row + 1); }

std::optional<CellIndex> parse_cell_name(std::string_view name) {
  const std::size_t digits = name.find_first_of("0123456789");
  if (digits == 0 || digits > 3) return std::nullopt;
  int col = 0;
  for (const char letter : name.substr(0, digits)) {
    const int upper = std::toupper(static_cast<unsigned char>(letter));
    if (upper < 'A' || upper > 'Z') return std::nullopt;
    col = col * letters + upper - 'A' + 1;
  }
  int row = 0;
  const auto [end, fault] = std::from_chars(name.data() + digits, name.data() + name.size(), row);
  if (fault != std::errc{} || end != name.data() + name.size() || row < 1) return std::nullopt;
  return CellIndex{col - 1, row - 1};
}

std::string lettered_grid(int columns, int rows, const std::function<std::string(CellIndex)>& code_at) {
  const std::size_t margin = std::to_string(rows).size();
  std::string text(margin, ' ');
  for (int col = 0; col < columns; ++col) text += right_aligned(column_name(col), 3);
  for (int row = 0; row < rows; ++row) {
    text += '\n' + right_aligned(std::to_string(row + 1), margin);
    for (int col = 0; col < columns; ++col) text += ' ' + right_aligned(code_at({col, row}), 2);
  }
  return text + '\n';
}

}  // namespace mapsight
