#include "describe/stage_facts.hpp"
#include "pipeline_command.hpp"
#include "sdk/words.hpp"

namespace mapsight::cli {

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
    Loader loader(invocation.plugin_path);
    for (const std::string& name : *names) {
      try {
        kinds.push_back(loader.stage(name));
      } catch (const Error& fault) {
        throw PipelineError({}, fault.what());
      }
    }
    print(*markdown ? stages_as_markdown(kinds) : join(names_of(kinds, stage_as_text), "\n"));
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(InspectCommand)

}  // namespace mapsight::cli
