#pragma once

#include <filesystem>
#include <mapsight/errors.hpp>
#include <optional>

/// The text files beside pictures, which say what each picture shows.
namespace mapsight {

namespace limits {
inline constexpr std::size_t labelled_codes = 500;      ///< different ones, in training and labelling
inline constexpr std::size_t labelled_cells = 200'000;  ///< in training, and on one labelling page
inline constexpr std::size_t training_pictures = 10'000;
inline constexpr std::size_t page_pictures = 1000;
}  // namespace limits

/// An output's text form, as printed or as typed: a grid of two-character codes, and any other lines.
struct GridText {
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> facts;  ///< such as "borders in sight: left, top", with single spaces
  std::vector<int> row_lines;      ///< the line of each row, from 1
  std::vector<int> fact_lines;
};

inline constexpr std::string_view any_code = "**";
inline constexpr std::string_view no_cell_code = "..";  ///< a cell that is out of sight
inline constexpr std::string_view no_result_line = "no result";

/// Column letters and row numbers are optional; blank lines and comments are skipped.
/// Throws PipelineError for a row that is ragged or holds something that is no code.
GridText parse_grid_text(std::string_view text, const std::string& name);

/// Also throws PipelineError for a file that cannot be read, or says nothing.
GridText read_label_file(const std::filesystem::path& file);

/// Why the labels of `file` are not those of a grid of this size, with the line to look at. Empty if they are.
std::optional<Diagnostic> misfit(const GridText& labels, const std::filesystem::path& file, int columns, int rows);

}  // namespace mapsight
