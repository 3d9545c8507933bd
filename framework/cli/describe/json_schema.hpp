#pragma once

#include "loader/loader.hpp"

namespace mapsight::cli {

/// A JSON Schema (draft 7) for pipeline files that use these stages.
std::string pipeline_schema(std::span<const StageKind> kinds);

}  // namespace mapsight::cli
