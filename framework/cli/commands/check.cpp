#include "pipeline_command.hpp"

namespace mapsight::cli {

struct CheckCommand : Command {
  static constexpr About about{"check",
                               "Checks pipeline files under each of their maps, without running them.\n\n"
                               "Example:\n"
                               "  mapsight check pipeline.yaml fragments/*.yaml"};

  Parameter<std::vector<Path>> files{this, "pipelines", {.help = "Pipeline files or fragments.", .positional = true}};
  Parameter<std::optional<std::string>> map{this, "map", {}, {.help = "Check --set under this map.", .unit = "NAME"}};
  Parameter<Texts> settings{this, "set", {}, {.help = "Check this setting too. May be repeated.", .unit = "KEY=VALUE"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    int status = exit_ok;
    for (const Path& file : *files) {
      try {
        log_warnings(Pipeline::check(file, {*map, *settings, invocation.plugin_path}));
        print(file.string() + ": ok\n");
      } catch (const PipelineError& error) {
        log_faults(error);
        status = exit_usage;
      }
    }
    return status;
  }
};

MAPSIGHT_COMMAND(CheckCommand)

}  // namespace mapsight::cli
