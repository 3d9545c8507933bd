#pragma once

#include <mapsight/pipeline.hpp>
#include <mapsight/plugin.hpp>

#include "arguments.hpp"
#include "console.hpp"

namespace mapsight::cli {

using Path = std::filesystem::path;
using Texts = std::vector<std::string>;

/// A command that works on one pipeline.
struct PipelineCommand : Command {
  Parameter<Path> file{
      this, "pipeline", {.help = "A pipeline file, or the name of a shipped one.", .positional = true}};
  Parameter<std::optional<std::string>> map{
      this, "map", {}, {.help = "Apply this entry of the pipeline's maps.", .unit = "NAME"}};
  Parameter<Texts> settings{
      this,
      "set",
      {},
      {.help = "Set stage.parameter, or a short name, to a YAML value. May be repeated.", .unit = "KEY=VALUE"}};

  [[nodiscard]] LoadOptions options(const Invocation& invocation) const {
    return {*map, *settings, invocation.plugin_path};
  }

  [[nodiscard]] Pipeline load(const Invocation& invocation) const {
    Pipeline pipeline = Pipeline::load(*file, options(invocation));
    log_warnings(pipeline.warnings());
    return pipeline;
  }
};

}  // namespace mapsight::cli
