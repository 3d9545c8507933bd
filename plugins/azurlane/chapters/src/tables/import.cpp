#include "tables/import.hpp"

#include <algorithm>
#include <cctype>

#include "tables/draft.hpp"

namespace mapsight::chapters {
namespace {

/// Where a map belongs, and what it is called.
struct Listing {
  int id = 0;
  std::string name;
  std::string area;  ///< the name of its chapter, or of its part of an event
};

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

/// A name without its letter case, blanks and punctuation, which differ between the tables, the news and a keyboard.
std::string letters_of(std::string_view name) {
  std::string letters;
  while (!name.empty()) {
    // In UTF-8, U+2000 to U+203F (dashes and quotes) and U+0080 to U+00BF (the middle dot) start so.
    const std::size_t mark = name.starts_with("\xE2\x80") ? 3 : name.starts_with('\xC2') ? 2 : 0;
    const auto byte = static_cast<unsigned char>(name.front());
    if (mark == 0 && (byte >= 0x80 || std::isalnum(byte) != 0)) letters += static_cast<char>(std::tolower(byte));
    name.remove_prefix(std::clamp<std::size_t>(mark, 1, name.size()));
  }
  return letters;
}

/// The name as people type it: the game writes 7-2 with an en dash.
std::string typed_name(const Datum& record) {
  constexpr std::string_view en_dash = "\xE2\x80\x93";
  std::string name = trimmed(record.field("chapter_name").text());
  for (std::size_t at = 0; (at = name.find(en_dash, at)) != std::string::npos;) name.erase(at, 2)[at] = '-';
  return name;
}

std::string file_of(const Datum& record, const Datum& area) {
  constexpr int campaign = 1;  // an area's `type`
  constexpr int hard_campaign = 2;
  if (const int event = record.field("act_id").integer(); event != 0) return "event-" + std::to_string(event) + ".yaml";
  const int type = area.field("type").integer();
  const int number = (type == hard_campaign ? area.field("bind_map") : record.field("map")).integer();
  if (type != campaign && type != hard_campaign) return "area-" + std::to_string(number) + ".yaml";
  return (number < 10 ? "chapter-0" : "chapter-") + std::to_string(number) + (type == campaign ? "" : "-hard") +
         ".yaml";
}

bool is_of_event(const std::string& event, const Datum& record, const std::string& area) {
  if (event.find_first_not_of("0123456789") == std::string::npos)
    return event == std::to_string(record.field("act_id").integer());
  const std::string wanted = letters_of(event);
  return !wanted.empty() && letters_of(area).find(wanted) != std::string::npos;
}

std::map<std::string, std::vector<Listing>> list_maps(const Tables& tables, const std::optional<std::string>& event) {
  std::map<std::string, std::vector<Listing>> files;
  for (const auto& [id, record] : tables.maps.records()) {
    const Datum area = tables.areas.named_by(record.field("map"));
    const std::string captions = area.field("name").text();  // "NAME|| ||CHAPTER EX||E.X."
    const std::string title = trimmed(captions.substr(0, captions.find('|')));
    if (!event || is_of_event(trimmed(*event), record, title))
      files[file_of(record, area)].push_back({id, typed_name(record), title});
  }
  if (event && files.empty()) {
    throw Error("no event has the number or the name " + quote(*event) +
                "; without --event, report.txt lists all that these tables have");
  }
  return files;
}

/// No map keeps a name that two have, or it would be taken for the other: each gets its id, as in D3-2100126.
void make_names_unique(std::vector<Listing>& maps) {
  std::map<std::string, int> uses;
  for (const Listing& map : maps) ++uses[map.name];
  for (Listing& map : maps) {
    if (map.name.empty())
      map.name = std::to_string(map.id);
    else if (uses[map.name] > 1)
      map.name = map.name + '-' + std::to_string(map.id);
  }
}

void add_map(const Tables& tables, const Listing& listing, Imported& imported) {
  Source source{&tables, listing.id, tables.maps.records().at(listing.id)};
  Draft normal = read_draft(source);
  std::optional<Draft> clear;
  source.clear_mode = tables.clear_modes.find(listing.id);
  if (source.clear_mode) {
    clear = read_draft(source);
    if (clear->map.poor_data && !normal.map.poor_data) normal.guesses["when_clear"] = clear->guesses["poor_data"];
    if (clear->map.walls != normal.map.walls) normal.left_out.insert("the other walls of clear mode");
  }
  for (auto& [key, why] : normal.guesses) why = "Guess: " + why;
  imported.left_out[listing.name] = normal.left_out;
  imported.chapter.maps.push_back({listing.name,
                                   Node::of_mapping({{"board", board_keys(normal.map, clear ? &clear->map : nullptr)}}),
                                   listing.area + ", map " + std::to_string(listing.id), normal.guesses});
}

}  // namespace

Import import_tables(const Tables& tables, const std::optional<std::string>& event) {
  Import imports;
  for (auto& [file, maps] : list_maps(tables, event)) {
    make_names_unique(maps);
    Imported& imported = imports[file];
    imported.title = maps.front().area;
    const bool support_fleet = std::ranges::any_of(maps, [&](const Listing& map) {
      return tables.maps.records().at(map.id).field("support_group_num").integer() != 0;
    });
    const char* base = support_fleet ? "azurlane/campaign-support" : "azurlane/campaign";
    imported.chapter = {"Imported from the game's tables. A \"Guess\" marks what they do not say; see also report.txt.",
                        Node::of_mapping({{"format", Node::of_number(1)}, {"extends", Node::of_text(base)}})};
    for (const Listing& map : maps) add_map(tables, map, imported);
  }
  return imports;
}

}  // namespace mapsight::chapters
