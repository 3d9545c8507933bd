#pragma once

#include <mapsight/node.hpp>
#include <mapsight/value.hpp>
#include <variant>

namespace mapsight {

/// The document, or why the text is not JSON. Throws PipelineError for a key given twice, and past a limit.
/// All JSON is YAML by the standard, but yaml-cpp refuses some of it, such as a surrogate pair of escapes.
std::variant<Node, Diagnostic> parse_json(std::string_view text, const std::string& name);

/// The other way. A number keeps its value, but not its spelling.
Json to_json_value(const Node& node);

}  // namespace mapsight
