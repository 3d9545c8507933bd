#include <mapsight/plugin.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>
#include <ostream>

#include "writing/chapter.hpp"

namespace mapsight::chapters {

struct WriteChaptersCommand : Command {
  static constexpr About about{"write-chapters",
                               "Turns the chapters that an importer wrote as JSON into tidy, checked YAML.\n\n"
                               "Each NAME.json gives NAME.yaml, without the maps that `check` refuses. Each finding is "
                               "printed as a line of JSON: {\"file\", \"map\", \"message\", \"refused\"}.\n\n"
                               "Example:\n"
                               "  mapsight write-chapters drafts --comment \"Imported from my notes.\""};

  using Path = std::filesystem::path;

  Parameter<Path> folder{this, "folder", {.help = "A folder of pipeline files named NAME.json.", .positional = true}};
  Parameter<std::string> comment{this, "comment", "", {.help = "The first line of each file.", .unit = "TEXT"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    if (!is_directory(*folder)) throw PipelineError({folder->string()}, "this is not a folder");
    std::map<Path, Chapter> drafts;
    for (const Path& draft : std::filesystem::directory_iterator(*folder)) {
      if (draft.extension() != ".json") continue;
      const Path file = Path(draft).replace_extension(".yaml");
      if (exists(file)) throw PipelineError({file.string()}, "exists already, and nothing is overwritten");
      drafts[file] = read_chapter(draft);
    }
    if (drafts.empty()) throw PipelineError({folder->string()}, "no file here is named NAME.json");
    bool all_written = true;
    for (const auto& [file, chapter] : drafts) {
      for (const auto& [map, message, refused] : write_chapter(file, chapter, invocation.plugin_path)) {
        const Json finding{
            {"file", file.filename().string()}, {"map", map}, {"message", message}, {"refused", refused}};
        invocation.out << json_text(finding) << '\n';
        all_written &= !refused;
      }
    }
    return all_written ? 0 : 1;
  }

 private:
  [[nodiscard]] Chapter read_chapter(const Path& draft) const {
    Chapter chapter{*comment, read_yaml(draft)};
    if (const Node* maps = chapter.head.find("maps")) {
      for (const Node::Entry& map : maps->entries) chapter.maps.push_back({map.key, map.value});
    }
    if (chapter.maps.empty()) throw PipelineError({draft.string()}, "this has no \"maps\"");
    std::erase_if(chapter.head.entries, [](const Node::Entry& entry) { return entry.key == "maps"; });
    return chapter;
  }
};

MAPSIGHT_COMMAND(WriteChaptersCommand)

}  // namespace mapsight::chapters
