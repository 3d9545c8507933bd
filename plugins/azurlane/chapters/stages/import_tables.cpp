#include <mapsight/files.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/progress.hpp>
#include <ostream>

#include "tables/import.hpp"
#include "writing/new_folder.hpp"

namespace mapsight::chapters {

struct ImportTablesCommand : Command {
  static constexpr About about{"import-tables",
                               "Writes chapter files from Azur Lane's own map tables.\n\n"
                               "Exit status: 0 every map was imported; 1 some were not; 2 nothing was written.\n\n"
                               "Examples:\n"
                               "  mapsight import-tables EN --out chapters\n"
                               "  mapsight import-tables EN --event \"Springtide Inn\" --out event"};

  using Path = std::filesystem::path;

  Parameter<Path> folder{
      this, "folder", {.help = "One server's tables: it holds sharecfgdata and ShareCfg.", .positional = true}};
  Parameter<Path> out{this, "out", {.help = "A new or empty folder.", .unit = "DIR"}};
  Parameter<std::optional<std::string>> event{
      this, "event", {}, {.help = "Only this event: its number, or a part of its name.", .unit = "NAME"}};

  [[nodiscard]] int run(const Invocation& invocation) const override try {
    Import imports = import_tables(read_tables(*folder), *event);
    const NewFolder target(*out);
    Progress progress("writing chapters", imports.size());
    std::string files;
    bool all_imported = true;
    for (auto& [file, imported] : imports) {
      imported.findings = write_chapter(target.scratch() / file, imported.chapter, invocation.plugin_path);
      std::set<std::string> refused;
      for (const Finding& finding : imported.findings) {
        if (finding.refused) refused.insert(finding.map);
      }
      all_imported &= refused.empty();
      if (const std::size_t maps = imported.chapter.maps.size() - refused.size(); maps > 0)
        files += file + ": " + counted(maps, "map") + ", from " + imported.title + '\n';
      progress.advance();
    }
    if (files.empty()) throw Error("no map passes check: " + imports.begin()->second.findings.front().message);
    write_file(target.scratch() / "report.txt", report_of(imports));
    target.finish();
    invocation.out << (*event ? files : "") << summary_of(imports) << "Each map's part is in "
                   << (*out / "report.txt").string() << '\n';
    return all_imported ? 0 : 1;
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());  // for the exit status
  }
};

MAPSIGHT_COMMAND(ImportTablesCommand)

}  // namespace mapsight::chapters
