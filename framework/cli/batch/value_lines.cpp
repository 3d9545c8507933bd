#include "batch/value_lines.hpp"

#include <mapsight/limits.hpp>
#include <mapsight/settings.hpp>

#include "console.hpp"
#include "system/files.hpp"

namespace mapsight::cli {
namespace {

/// Where lines end in CR alone, a comment would swallow the whole file. That is left for the parser to refuse.
bool is_comment_line(std::string_view line) {
  using std::string_view_literals::operator""sv;
  constexpr std::string_view blanks = " \t\r\n\0\xEF\xBB\xBF\xFF\xFE"sv;  // with byte-order marks, and UTF-16's zeros
  const std::size_t first = line.find_first_not_of(blanks);
  return first != std::string_view::npos && line[first] == '#' &&
         line.find_first_not_of(blanks, line.find('\r')) == std::string_view::npos;
}

}  // namespace

ValueLines::ValueLines(std::filesystem::path file) : file_(std::move(file)), input_(file_) {}

std::string ValueLines::read_line() {
  while (true) {
    std::string text;
    char letter = 0;
    while (letter != '\n' && text.size() <= limits::yaml_bytes && input_.fill({&letter, 1}) == 1) text += letter;
    ++line_;
    if (!is_comment_line(text)) return text;
  }
}

Named<Node> ValueLines::next() {
  const std::string text = read_line();
  if (text.empty()) ++lines_missing_;
  const std::string place = to_string(Location{file_.string(), line_});
  const Node line = parse_argument(text, place);
  if (!line.is_null() && line.kind != Node::Kind::mapping) {
    throw PipelineError({place}, "a line of values must be a mapping, such as {goal: D6}");
  }
  Named<Node> values;
  for (const Node::Entry& entry : line.entries) values.emplace_back(entry.key, entry.value);
  return values;
}

void ValueLines::warn_of_a_mismatch() {
  if (lines_missing_ > 0)
    log_warning(file_.string() + " ended early; frames with no line: " + std::to_string(lines_missing_));
  if (system::is_device(file_)) return;
  for (std::string rest = read_line(); !rest.empty(); rest = read_line()) {
    if (rest.find_first_not_of(" \t\r\n") != std::string::npos)
      return log_warning(file_.string() + " has more lines than there were frames");
  }
}

}  // namespace mapsight::cli
