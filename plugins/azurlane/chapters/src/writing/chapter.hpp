#pragma once

#include <filesystem>
#include <map>
#include <mapsight/node.hpp>
#include <string>
#include <vector>

/// Chapter files as the importers write them: tidy, and checked.
namespace mapsight::chapters {

/// Comments by the key that each stands above.
using Comments = std::map<std::string, std::string>;

/// One of a chapter's `maps`.
struct Entry {
  std::string name;
  Node stages;        ///< each stage's parameters
  std::string title;  ///< a comment above the map; may be empty
  Comments comments;  ///< on the stages' parameters
};

struct Chapter {
  std::string comment;  ///< the file's first line
  Node head;            ///< a mapping with all the file's keys but `maps`
  std::vector<Entry> maps;
};

struct ChapterText {
  std::string yaml;
  std::vector<int> first_lines;  ///< where each map starts, counted from 1
};

ChapterText chapter_text(const Chapter& chapter);

/// What `check` says of one map.
struct Finding {
  std::string map;
  std::string message;
  bool refused = false;  ///< the map was left out; otherwise this is a warning
};

/// Writes the maps that pass `check`, and no file if none does. Throws Error if the file cannot be written.
std::vector<Finding> write_chapter(const std::filesystem::path& file, Chapter chapter,
                                   const std::vector<std::filesystem::path>& plugin_path);

}  // namespace mapsight::chapters
