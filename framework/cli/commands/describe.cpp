#include "describe/describe.hpp"

#include <algorithm>

#include "pipeline_command.hpp"
#include "words.hpp"

namespace mapsight::cli {

struct ListCommand : Command {
  static constexpr About about{"list",
                               "Lists the stages of every plugin, and the shipped pipelines.\n\n"
                               "Example:\n"
                               "  mapsight list --plugin-path my-plugin/build"};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    constexpr std::size_t column = 28;
    std::string text;
    Path library;
    for (const StageKind& kind : all_stages(invocation.plugin_path)) {
      if (kind.library != library) text += kind.library.string() + '\n';
      library = kind.library;
      std::string name = "  " + kind.name;
      name.resize(std::max(column, name.size() + 1), ' ');
      text += name + kind.summary + '\n';
    }
    text += "\nPipelines in " + shipped_pipelines().string() + '\n';
    for (const std::string& name : shipped_pipeline_names()) text += "  " + name + '\n';
    print(text);
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(ListCommand)

struct InspectCommand : Command {
  static constexpr About about{"inspect",
                               "Shows a stage's ports and parameters, and the library that it comes from.\n\n"
                               "Examples:\n"
                               "  mapsight inspect lines.peaks\n"
                               "  mapsight inspect --markdown > stages.md"};

  Parameter<Texts> names{
      this, "stages", {}, {.help = "Such as lines.peaks. With none, every stage.", .positional = true}};
  Parameter<bool> markdown{this, "markdown", false, {.help = "Write a reference page."}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    std::vector<StageKind> kinds = names->empty() ? all_stages(invocation.plugin_path) : std::vector<StageKind>{};
    for (const std::string& name : *names) kinds.push_back(find_stage(name, invocation.plugin_path));
    print(*markdown ? stages_as_markdown(kinds) : join(names_of(kinds, stage_as_text), "\n"));
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(InspectCommand)

struct ExplainCommand : PipelineCommand {
  static constexpr About about{"explain",
                               "Prints a pipeline with all its layers applied, and where each value was set.\n\n"
                               "Examples:\n"
                               "  mapsight explain pipeline.yaml --map cave\n"
                               "  mapsight explain pipeline.yaml view.rules.wall\n"
                               "  mapsight explain boards/any --format mermaid"};

  Parameter<std::optional<std::string>> key{
      this, "key", {}, {.help = "Only this stage, short name or stage.parameter[.key...].", .positional = true}};
  Parameter<std::string> format{
      this, "format", "yaml", {.help = "The values, or the graph.", .choices = {"yaml", "mermaid"}}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const PipelineDescription pipeline = Pipeline::describe(*file, options(invocation));
    log_warnings(pipeline.warnings);
    if (*format == "mermaid") {
      if (*key) throw PipelineError({"--format"}, "the graph is of the whole pipeline; leave out " + quote(**key));
      print(mermaid_graph(pipeline));
    } else {
      print(*key ? resolved_yaml(pipeline, **key) : resolved_yaml(pipeline));
    }
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(ExplainCommand)

struct SchemaCommand : Command {
  static constexpr About about{"schema",
                               "Prints a JSON Schema with which editors complete and check pipeline files.\n\n"
                               "Example:\n"
                               "  mapsight schema --plugin-path my-plugin/build > schema.json\n"
                               "Then start a pipeline file with this line:\n"
                               "  # yaml-language-server: $schema=schema.json"};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    print(pipeline_schema(all_stages(invocation.plugin_path)));
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(SchemaCommand)

}  // namespace mapsight::cli
