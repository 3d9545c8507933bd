#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The lines and words of a grid as people type and save it, in a label file or inside YAML.
namespace mapsight {

struct TypedWord {
  std::string text;
  int offset = 0;  ///< in bytes, from the start of its line
};

/// Lines end with LF, CRLF or CR. Every byte of a no-break, full-width or invisible space becomes a plain one.
std::vector<std::string> typed_lines(std::string_view text);

std::vector<TypedWord> words_between(std::string_view line, std::string_view separators = " ");

/// Cells are set apart by spaces or, as a spreadsheet saves them, by commas, semicolons or bars, with or without
/// quotes. Those signs may also be part of a code, so they separate only where the spaces alone do not give codes.
std::vector<TypedWord> typed_cells(std::string_view line);

}  // namespace mapsight
