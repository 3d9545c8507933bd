#include <utility>

#include "maze/moving_ai.hpp"
#include "maze/text_lines.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

cv::Size read_map_header(TextLines& lines) {
  std::string_view line = lines.next().value_or("");
  if (line.starts_with("version")) throw Error(lines.where(), "this is a scenario, where a map is wanted");
  if (take_first_word(line) != "type") throw Error(lines.where(), "a map must start with \"type octile\"");
  if (line != "octile") throw Error(lines.where(), "the type is " + quote(line) + "; only \"octile\" can be read");

  cv::Size size;
  for (line = lines.next().value_or(""); line != "map"; line = lines.next().value_or("")) {
    const std::string_view key = take_first_word(line);
    if (key != "height" && key != "width") {
      throw Error(lines.where(), R"(expected "height", "width" or "map", but found )" + quote(key));
    }
    int& side = key == "height" ? size.height : size.width;
    if (side != 0) throw Error(lines.where(), "the " + std::string(key) + " is given twice");
    side = read_number<int>(line, "the " + std::string(key), 1, max_map_side, lines.where());
  }
  if (size.empty()) throw Error(lines.where(), R"("height" and "width" must come before "map")");
  return size;
}

std::optional<uchar> terrain_of(char symbol) {
  switch (symbol) {
    case '.':
    case 'G':  // ground
    case 'S':  // swamp
      return 255;
    case '@':
    case 'O':  // out of bounds
    case 'T':  // trees
    case 'W':  // water
      return 0;
    default:
      return std::nullopt;
  }
}

}  // namespace

bool is_map(std::string_view bytes, const std::string& name) {
  constexpr std::size_t opening = 256;  // bytes: room for blank lines before the first word
  const std::string_view first = TextLines(bytes.substr(0, opening), name).next().value_or("");
  return name.ends_with(".map") || first.starts_with("type") || first.starts_with("version");
}

MovingAiMap parse_map(std::string_view text, const std::string& name) {
  TextLines lines(text, name);
  const cv::Size size = read_map_header(lines);

  // The rows are counted before any room is made for them, since a header may claim anything.
  std::size_t rows = 0;
  for (TextLines ahead = lines; const auto row = ahead.next(); ++rows) {
    if (std::ssize(*row) == size.width) continue;
    throw Error(ahead.where(), "this row has " + std::to_string(row->size()) + " cells, but the width is " +
                                   std::to_string(size.width));
  }
  if (std::cmp_not_equal(rows, size.height)) {
    throw Error({name}, "has " + counted(rows, "row") + ", but its height is " + std::to_string(size.height));
  }

  MovingAiMap map{cv::Mat1b(size), cv::Mat1b(size)};
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = lines.next().value_or("");
    for (int x = 0; x < size.width; ++x) {
      const std::optional<uchar> terrain = terrain_of(row[x]);
      if (!terrain) {
        throw Error({name, lines.where().line, x + 1},
                    quote(row.substr(x, 1)) + " is no terrain; . G S are open, W is water, and @ O T are closed");
      }
      map.land(y, x) = *terrain;
      map.water(y, x) = row[x] == 'W' ? 255 : 0;
    }
  }
  return map;
}

}  // namespace mapsight::basefinder
