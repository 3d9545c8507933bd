#include "maze/text_lines.hpp"

#include <algorithm>

namespace mapsight::basefinder {
namespace {

bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace

TextLines::TextLines(std::string_view text, std::string file) : rest_(text), where_{std::move(file)} {
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  if (rest_.starts_with(utf8_mark)) rest_.remove_prefix(utf8_mark.size());
  if (rest_.starts_with("\xFF\xFE") || rest_.starts_with("\xFE\xFF")) {
    throw Error(where_, "is text saved as UTF-16; save it as UTF-8");
  }
}

std::optional<std::string_view> TextLines::next() {
  while (!rest_.empty()) {
    const std::string_view line(rest_.begin(), std::ranges::find_if(rest_, is_line_end));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++where_.line;
    if (const std::string_view content = trimmed(line); !content.empty()) return content;
  }
  return std::nullopt;
}

std::string_view take_first_word(std::string_view& line) {
  const std::string_view word(line.begin(), std::ranges::find_if(line, is_blank));
  line = trimmed(line.substr(word.size()));
  return word;
}

std::string_view take_last_word(std::string_view& line) {
  const std::string_view word(std::find_if(line.rbegin(), line.rend(), is_blank).base(), line.end());
  line = trimmed(line.substr(0, line.size() - word.size()));
  return word;
}

}  // namespace mapsight::basefinder
