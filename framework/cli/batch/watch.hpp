#pragma once

#include <functional>
#include <mapsight/pipeline.hpp>

namespace mapsight::cli {

/// Loads and runs a pipeline, and again whenever one of its files changes, until an interrupt. Faults in the files
/// are logged, and wait for the next change.
void watch(const std::filesystem::path& file, const std::function<Pipeline()>& load,
           const std::function<void(const Pipeline&)>& run, const std::function<void(const PipelineError&)>& refused);

}  // namespace mapsight::cli
