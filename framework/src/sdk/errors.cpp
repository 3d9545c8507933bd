#include <algorithm>
#include <cctype>
#include <mapsight/refusal.hpp>
#include <numeric>

#include "words.hpp"

namespace mapsight {
namespace {

std::string one_a_line(const std::vector<Diagnostic>& faults) {
  std::vector<std::string> lines;
  lines.reserve(faults.size());
  for (const Diagnostic& fault : faults) lines.push_back(to_string(fault));
  return join(lines, "\n");
}

/// Edits from one name to another, ignoring letter case; swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(a[i - 1])) == std::tolower(static_cast<unsigned char>(b[j - 1]));
  };
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    before.swap(last);
    last.swap(row);
  }
  return last[b.size()];
}

constexpr std::size_t longest_quote = 60;

}  // namespace

Location Location::offset(int lines, int columns) const {
  return line > 0 ? Location{file, line + lines, column + columns} : *this;
}

std::string to_string(const Location& where) {
  std::string text = where.file;
  if (where.line > 0) text += ':' + std::to_string(where.line);
  if (where.line > 0 && where.column > 0) text += ':' + std::to_string(where.column);
  return text;
}

std::string to_string(const Diagnostic& diagnostic) {
  return diagnostic.where.file.empty() ? diagnostic.message : to_string(diagnostic.where) + ": " + diagnostic.message;
}

Error::Error(const std::string& message) : std::runtime_error(message) {}
Error::Error(const Location& where, const std::string& message) : Error(to_string(Diagnostic{where, message})) {}

PipelineError::PipelineError(std::vector<Diagnostic> faults) : Error(one_a_line(faults)), faults_(std::move(faults)) {}
PipelineError::PipelineError(Location where, std::string message)
    : PipelineError(std::vector<Diagnostic>{{std::move(where), std::move(message)}}) {}

NoResult::NoResult(const std::string& reason) : std::runtime_error(reason) {}
Refusal::Refusal(std::string_view cause, const std::string& reason) : NoResult(reason), cause_(cause) {}

std::string quote(std::string_view text) {
  if (text.size() <= longest_quote) return '"' + std::string(text) + '"';
  std::size_t end = longest_quote;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // not inside a UTF-8 letter
  return '"' + std::string(text.substr(0, end)) + "...\"";
}

std::string suggest(std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t most_listed = 24;
  std::vector<std::string> nearest;
  std::size_t least = std::max<std::size_t>(1, name.size() / 3);
  for (const std::string& candidate : known) {
    if (candidate.size() > longest_quote ||
        std::max(candidate.size(), name.size()) - std::min(candidate.size(), name.size()) > least)
      continue;
    const std::size_t distance = edit_distance(name.substr(0, longest_quote), candidate);
    if (distance > least) continue;
    if (distance < least) nearest.clear();
    least = distance;
    nearest.push_back(quote(candidate));
  }
  if (!nearest.empty() && nearest.size() <= 3) return "; did you mean " + join(nearest, " or ") + '?';
  if (known.empty()) return "; there are none";
  const bool cut = known.size() > most_listed;
  return "; choose from " + join(known.first(cut ? most_listed : known.size()), ", ") + (cut ? ", ..." : "");
}

}  // namespace mapsight
