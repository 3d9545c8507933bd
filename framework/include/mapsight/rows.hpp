#pragma once

#include <mapsight/codec.hpp>

namespace mapsight {

/// A rectangle of words, each with its line and column.
using WordRows = std::vector<std::vector<Located<std::string>>>;

/// Reads a grid as people type it: a `|` block, or a list of rows that are each a text or a list. Blank lines are
/// skipped. Throws PipelineError, naming `subject`, for no rows, ragged ones, ones that YAML joined, or too many.
WordRows read_rows(const Node& node, const std::string& subject);

}  // namespace mapsight
