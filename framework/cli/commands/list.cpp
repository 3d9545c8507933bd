#include <algorithm>

#include "describe/stage_facts.hpp"
#include "loader/installation.hpp"
#include "pipeline_command.hpp"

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

}  // namespace mapsight::cli
