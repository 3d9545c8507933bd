#pragma once

#include <mapsight/errors.hpp>

/// The text files beside pictures, which say what each picture shows.
namespace mapsight {

/// An output's text form, as printed or as typed: a grid of two-character codes, and any other lines.
struct GridText {
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> facts;  ///< such as "borders in sight: left, top", with single spaces
};

inline constexpr std::string_view any_code = "**";
inline constexpr std::string_view no_result_line = "no result";

/// Column letters and row numbers are optional; blank lines and those that start with # are skipped.
/// Throws PipelineError for a row that is ragged or holds something that is no code.
GridText parse_grid_text(std::string_view text, const std::string& name);

}  // namespace mapsight
