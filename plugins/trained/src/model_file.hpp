#pragma once

#include "model.hpp"

/// A model file is YAML that holds codes, boxes and numbers, and nothing that is run. docs/reference/trained-models.md
/// describes it.
namespace mapsight::trained {

inline constexpr int model_format = 2;

/// Two printable ASCII characters, neither of them the "_" that leaves a character of a code open.
bool is_whole_code(std::string_view code);

/// Takes a model that `train` gave. Throws Error for one too large to be read back.
std::string model_text(const Model& model);

/// Checks the format, every range, and that all sizes agree. Throws PipelineError, with `name` and the line.
Model parse_model(std::string_view text, const std::string& name);

}  // namespace mapsight::trained
