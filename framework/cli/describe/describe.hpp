#pragma once

#include <mapsight/description.hpp>

namespace mapsight::cli {

/// What a stage's declaration says, set out for people.

/// For a terminal, with the library that the stage came from.
std::string stage_as_text(const StageKind& kind);

/// The stage reference.
std::string stages_as_markdown(std::span<const StageKind> kinds);

/// Every stage that can be loaded. Libraries that cannot are logged.
std::vector<StageKind> all_stages(const std::vector<std::filesystem::path>& plugin_path);

/// A pipeline as it stands once every layer is applied.

/// YAML, with the file and line that set each value in a comment beside it.
std::string resolved_yaml(const PipelineDescription& pipeline);

/// The same for one stage, short name or `stage.parameter[.key...]`. Throws PipelineError if there is no such thing.
std::string resolved_yaml(const PipelineDescription& pipeline, const std::string& key);

/// A Mermaid flowchart. Dotted arrows carry the previous frame's values.
std::string mermaid_graph(const PipelineDescription& pipeline);

/// "file:line", with the file as seen from the working directory if it lies below it.
std::string origin_of(const Location& where);

/// The shape of one part of a value. A part that is not declared is left for the pipeline's own check to refuse.
const Shape& part_of(const Shape& shape, const std::string& key);

/// A key of a record, which is called `subject`. Throws PipelineError if it has none of that name.
const Field& field_of(const Shape& record, const std::string& key, const std::string& subject, const Location& where);

/// The message for a key that a mapping lacks.
std::string no_such_key(const Node& mapping, const std::string& key, const std::string& subject);

/// A JSON Schema (draft 7) for pipeline files that use these stages.
std::string pipeline_schema(std::span<const StageKind> kinds);

}  // namespace mapsight::cli
