#include "sdk/typed_words.hpp"

#include <algorithm>

namespace mapsight {

std::vector<std::string> typed_lines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string& line = lines.emplace_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    for (const std::string_view blank : {"\t", "\v", "\f", "\x1A", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009",
                                         "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
      for (std::size_t at = line.find(blank); at != std::string::npos; at = line.find(blank, at))
        line.replace(at, blank.size(), blank.size(), ' ');
    }
  }
  return lines;
}

std::vector<TypedWord> words_between(std::string_view line, std::string_view separators) {
  std::vector<TypedWord> words;
  for (std::size_t at = line.find_first_not_of(separators); at != std::string_view::npos;) {
    const std::size_t end = line.find_first_of(separators, at);
    words.push_back({std::string(line.substr(at, end - at)), static_cast<int>(at)});
    at = line.find_first_not_of(separators, end);
  }
  return words;
}

std::vector<TypedWord> typed_cells(std::string_view line) {
  constexpr std::string_view separators = " ,;|\"";
  std::vector<TypedWord> words = words_between(line);
  const auto is_joined = [&](const TypedWord& word) {
    return word.text.size() != 2 && word.text.find_first_of(separators) != std::string::npos;
  };
  if (std::ranges::none_of(words, is_joined)) return words;
  std::vector<TypedWord> fields = words_between(line, separators);
  const auto short_fields = std::ranges::count_if(fields, [](const TypedWord& word) { return word.text.size() <= 2; });
  return fields.empty() || 2 * short_fields > std::ssize(fields) ? fields : words;
}

}  // namespace mapsight
