#include <algorithm>

#include "maze/moving_ai.hpp"
#include "maze/text_lines.hpp"

namespace mapsight::basefinder {
namespace {

/// A cell that is off the map spoils its row alone, so the parser bounds numbers only to keep arithmetic safe.
constexpr int largest_number = 1'000'000'000;

/// Reads from the right, because the map's path may hold blanks.
Query read_query(std::string_view line, const Location& where) {
  std::array<std::string_view, 7> words;
  std::generate(words.rbegin(), words.rend(), [&] { return take_last_word(line); });
  if (take_first_word(line).empty() || line.empty()) {
    throw Error(where, "a row needs 9 fields: bucket, map, width, height, start x and y, goal x and y, length");
  }
  const auto whole = [&](std::size_t word, std::string_view what) {
    return read_number<int>(words[word], what, -largest_number, largest_number, where);
  };
  Query query{.line = where.line,
              .map_size{whole(0, "the width"), whole(1, "the height")},
              .start{whole(2, "the start's x"), whole(3, "the start's y")},
              .goal{whole(4, "the goal's x"), whole(5, "the goal's y")}};
  const auto length = read_number<double>(words[6], "the length", 0, largest_number, where);
  if (length > 0 || query.start == query.goal) query.length = length;
  return query;
}

}  // namespace

Scenario parse_scenario(std::string_view text, const std::string& name) {
  TextLines lines(text, name);
  std::string_view header = lines.next().value_or("");
  if (take_first_word(header) != "version") throw Error(lines.where(), "a scenario must start with \"version 1\"");
  if (header != "1" && header != "1.0") {
    throw Error(lines.where(), "the version is " + quote(header) + "; only 1 can be read");
  }

  Scenario scenario{name};
  while (const auto line = lines.next()) {
    if (scenario.queries.size() == max_scenario_rows) {
      throw Error(lines.where(), "is past the limit of " + std::to_string(max_scenario_rows) + " rows");
    }
    scenario.queries.push_back(read_query(*line, lines.where()));
  }
  return scenario;
}

}  // namespace mapsight::basefinder
