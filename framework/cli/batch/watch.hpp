#pragma once

#include <functional>
#include <mapsight/pipeline.hpp>

namespace mapsight::cli {

/// Loads and runs a pipeline, and again whenever one of its files changes, until an interrupt. Faults in the files
/// are logged, and wait for the next change.
void watch(const std::filesystem::path& file, const std::function<Pipeline()>& load,
           const std::function<void(const Pipeline&)>& run, const std::function<void(const PipelineError&)>& refused);

/// Counts a file among those, from any thread. Call it before the file is read. It does nothing outside watch().
void watch_file(const std::filesystem::path& file);

}  // namespace mapsight::cli
