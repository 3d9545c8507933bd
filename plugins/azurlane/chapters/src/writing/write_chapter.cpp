#include <algorithm>
#include <mapsight/files.hpp>
#include <mapsight/pipeline.hpp>

#include "writing/chapter.hpp"

namespace mapsight::chapters {

std::vector<Finding> write_chapter(const std::filesystem::path& file, Chapter chapter,
                                   const std::vector<std::filesystem::path>& plugin_path) {
  std::vector<Finding> findings;
  while (!chapter.maps.empty()) {
    const ChapterText text = chapter_text(chapter);
    // Null for a place outside the maps, which bears on them all.
    const auto map_at = [&](const Location& where) -> const Entry* {
      const auto started = std::ranges::upper_bound(text.first_lines, where.line) - text.first_lines.begin();
      const bool here = std::filesystem::path(where.file).filename() == file.filename();
      return here && started > 0 ? &chapter.maps[started - 1] : nullptr;
    };
    write_file(file, text.yaml);
    try {
      for (const auto& [where, message] : Pipeline::check(file, {.plugin_path = plugin_path})) {
        if (const Entry* map = map_at(where)) findings.push_back({map->name, message});
      }
      break;
    } catch (const PipelineError& refusal) {
      for (const auto& [where, message] : refusal.faults()) {
        const Entry* at_fault = map_at(where);
        for (const Entry& map : chapter.maps) {
          if (at_fault == nullptr || at_fault == &map) findings.push_back({map.name, message, true});
        }
      }
    }
    std::filesystem::remove(file);
    std::erase_if(chapter.maps,
                  [&](const Entry& map) { return std::ranges::count(findings, map.name, &Finding::map) > 0; });
  }
  return findings;
}

}  // namespace mapsight::chapters
