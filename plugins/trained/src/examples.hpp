#pragma once

#include <mapsight/grid_text.hpp>
#include <mapsight/pipeline.hpp>

#include "patch.hpp"

namespace mapsight::trained {

/// A labelled cell.
struct Example {
  Spot spot;
  std::string label;
  int picture = 0;  ///< among Dataset::pictures
  CellIndex cell;
};

struct Dataset {
  std::vector<std::filesystem::path> pictures;  ///< those that gave examples
  std::vector<Example> examples;                ///< picture by picture
  std::size_t unlabelled = 0;                   ///< the pictures with no text file
  std::vector<Diagnostic> skipped;              ///< the text files with nothing to learn from, each with the reason
  std::vector<Lattice> lattices{};              ///< of each picture
  std::vector<Diagnostic> placed{};             ///< the text files that label only a part of a map, each with its place
};

/// Cuts the cells of each picture in a folder with the pipeline's stage `cells`, and labels them from the text file of
/// the same name. Cells typed as "**" or "??" are left out. Only what `window` needs of each picture is kept.
/// With `open_maps`, a text file may label any rectangle of the cells, if its place is plain to see.
/// Throws PipelineError with the faults of every text file, or else of every picture that cannot be used.
Dataset read_dataset(const Pipeline& pipeline, const std::filesystem::path& folder, const Window& window,
                     bool open_maps = false);

/// The different labels, in order.
std::vector<std::string> labels_of(std::span<const Example> examples);

}  // namespace mapsight::trained
