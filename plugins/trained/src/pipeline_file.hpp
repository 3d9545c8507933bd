#pragma once

#include <mapsight/pipeline.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight::trained {

inline const std::filesystem::path pipeline_file_name = "pipeline.yaml";
inline const std::filesystem::path model_file_name = "cells.model";

/// Whether a pipeline finds its grid as boards/tiles does.
bool finds_tiles(const Pipeline& pipeline);

/// The text of a pipeline file for `folder`. It extends `base`, which was loaded by `name` with `options`; holds those
/// settings itself; and adds a stage that reads the cells with the model `model_name` beside it.
/// One that `finds_tiles` also keeps the steps and shape of `usual`, and has the model settle its grid.
///
/// If `base` is or extends that very file, as when a model is trained again, the text is empty and the file is to be
/// kept. Throws PipelineError if it could not then serve.
std::string pipeline_text(const Pipeline& base, const std::filesystem::path& name, const LoadOptions& options,
                          const std::filesystem::path& folder, const std::filesystem::path& model_name,
                          const Lattice& usual = {});

}  // namespace mapsight::trained
