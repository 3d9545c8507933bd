#include <mapsight/files.hpp>
#include <mapsight/installation.hpp>

#include "batch/out_folder.hpp"
#include "pipeline_command.hpp"

namespace mapsight::cli {

struct SamplesCommand : Command {
  static constexpr About about{"samples",
                               "Copies the sample pictures, levels and plugins that the manual uses.\n\n"
                               "Example:\n"
                               "  mapsight samples my-samples"};

  Parameter<Path> folder{this, "dir", "samples", {.help = "A folder that does not exist yet.", .positional = true}};

  [[nodiscard]] int run(const Invocation& /*invocation*/) const override {
    namespace fs = std::filesystem;
    if (fs::exists(*folder)) throw PipelineError({folder->string()}, "exists already; choose another folder");
    const Path shipped = installation_prefix() / "share/mapsight/samples";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(shipped)) {
      if (entry.is_directory()) continue;
      const Path copy = *folder / entry.path().lexically_relative(shipped);
      make_folder(copy.parent_path());
      write_file(copy, read_file(entry));
    }
    print("Copied the samples to " + folder->string() + ".\n");
    return exit_ok;
  }
};

MAPSIGHT_COMMAND(SamplesCommand)

}  // namespace mapsight::cli
