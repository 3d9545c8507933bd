#include <algorithm>

#include "tables/import.hpp"

namespace mapsight::chapters {
namespace {

/// What is to be said of one map, each with its kind first: "left out: weather".
std::set<std::string> notes_on(const Entry& map, const Imported& imported) {
  std::set<std::string> notes;
  for (const auto& [key, why] : map.comments) notes.insert("guessed: " + key);
  for (const std::string& what : imported.left_out.at(map.name)) notes.insert("left out: " + what);
  for (const Finding& finding : imported.findings) {
    if (finding.map == map.name) notes.insert((finding.refused ? "not imported: " : "warning: ") + finding.message);
  }
  return notes;
}

}  // namespace

std::string summary_of(const Import& imports) {
  std::size_t maps = 0;
  std::map<std::string, std::size_t> kinds;
  for (const auto& [file, imported] : imports) {
    for (const Entry& map : imported.chapter.maps) {
      std::set<std::string> its_kinds;
      for (const std::string& note : notes_on(map, imported)) its_kinds.insert(note.substr(0, note.find(':')));
      for (const std::string& kind : its_kinds) ++kinds[kind];
      ++maps;
    }
  }
  return std::to_string(maps - kinds["not imported"]) + " of " + counted(maps, "map") +
         " imported and checked; with a guess: " + std::to_string(kinds["guessed"]) +
         "; with something left out: " + std::to_string(kinds["left out"]) +
         "; with a warning: " + std::to_string(kinds["warning"]) + '\n';
}

std::string report_of(const Import& imports) {
  std::string text = summary_of(imports) +
                     "\nThe tables do not say which maps have decoys, or ordinary enemies that move, so no map has "
                     "them.\nThe camera and the enemies' ships are left out of every map.\n";
  for (const auto& [file, imported] : imports) {
    text += '\n' + file + '\n';
    for (const Entry& map : imported.chapter.maps) {
      text += "  " + map.name + " (" + map.title + ")\n";
      for (const std::string& note : notes_on(map, imported)) text += "    " + note + '\n';
    }
  }
  return text;
}

}  // namespace mapsight::chapters
