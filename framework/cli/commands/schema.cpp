#include "describe/json_schema.hpp"
#include "describe/stage_facts.hpp"
#include "pipeline_command.hpp"

namespace mapsight::cli {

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
