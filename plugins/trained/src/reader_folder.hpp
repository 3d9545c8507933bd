#pragma once

#include <functional>
#include <iosfwd>
#include <mapsight/pipeline.hpp>

namespace mapsight::trained {

/// The text of the pipeline file, given the name of its model file. Empty if the present file is to be kept.
using PipelineTextFor = std::function<std::string(const std::filesystem::path& model_name)>;

/// Writes a model and its pipeline into `folder`, and says so on `out`. If the process is killed, or the new pipeline
/// cannot be loaded with `options`, the folder's pipeline and the model that it names are both old or both new.
void write_reader(const std::filesystem::path& folder, const std::string& model, const PipelineTextFor& pipeline_for,
                  const LoadOptions& options, std::ostream& out);

}  // namespace mapsight::trained
