#include "describe/resolved.hpp"
#include "pipeline_command.hpp"

namespace mapsight::cli {

struct ExplainCommand : PipelineCommand {
  static constexpr About about{"explain",
                               "Prints a pipeline with all its layers applied, and where each value was set.\n\n"
                               "Examples:\n"
                               "  mapsight explain chapter.yaml --map 7-2\n"
                               "  mapsight explain chapter.yaml --format mermaid"};

  Parameter<std::string> format{
      this, "format", "yaml", {.help = "The values, or the graph.", .choices = {"yaml", "mermaid"}}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const auto graph = load_graph(*file, options(invocation), Purpose::check);
    log_warnings(graph->warnings);
    print(*format == "yaml" ? resolved_yaml(*graph) : mermaid_graph(*graph));
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(ExplainCommand)

}  // namespace mapsight::cli
