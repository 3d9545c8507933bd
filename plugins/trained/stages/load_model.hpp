#pragma once

#include <mapsight/files.hpp>
#include <mapsight/plugin.hpp>

#include "model_file.hpp"

namespace mapsight::trained {

/// Reports a file that cannot be read, and then gives an empty model.
inline Model load_model(Setup& setup, const Parameter<std::filesystem::path>& file) {
  try {
    return parse_model(read_file(*file, limits::yaml_bytes), file->string());
  } catch (const PipelineError&) {
    throw;  // it has its place in the model file
  } catch (const Error& fault) {
    setup.error(file.where(), fault.what());
    return {};
  }
}

}  // namespace mapsight::trained
