#pragma once

#include <mapsight/grid_text.hpp>
#include <mapsight/typed_grid.hpp>

namespace mapsight::trained {

struct LabelledPicture {
  std::filesystem::path picture;
  std::filesystem::path text_file;
  GridText labels;
};

struct LabelFolder {
  std::vector<LabelledPicture> labelled;  ///< in order of name
  std::size_t unlabelled = 0;             ///< the pictures with no text file
  std::vector<Diagnostic> skipped;        ///< the text files with nothing to learn from, each with the reason
};

/// False for a cell that is left out, out of sight or not yet named.
inline bool is_label(const std::string& code) {
  return code != any_code && code != no_cell_code && code != unknown_code;
}

/// Reads every text file, and no picture. Throws PipelineError with the faults of them all, or past a limit.
LabelFolder read_label_folder(const std::filesystem::path& folder);

}  // namespace mapsight::trained
