#include "tables/tables.hpp"

#include <array>
#include <charconv>
#include <mapsight/errors.hpp>
#include <mapsight/files.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::chapters {
namespace {

struct TableFile {
  const char* path;
  const char* id_field;
};

constexpr std::array<TableFile, 8> table_files{{{"sharecfgdata/chapter_template.json", "id"},
                                                {"sharecfgdata/chapter_template_loop.json", "id"},
                                                {"ShareCfg/expedition_data_by_map.json", "map"},
                                                {"ShareCfg/map_event_list.json", "chapter_id"},
                                                {"ShareCfg/map_event_template.json", "id"},
                                                {"ShareCfg/land_based_template.json", "id"},
                                                {"ShareCfg/chapter_group_refresh.json", "id"},
                                                {"ShareCfg/chapter_model_multistageboss.json", ""}}};

constexpr std::size_t table_bytes = 64 * limits::mebibyte;  // the largest has 3.5 MB, or some 15 with indents

nlohmann::json parse_table(std::string_view bytes, const std::string& file) try {
  return nlohmann::json::parse(bytes);
} catch (const nlohmann::json::exception& fault) {
  const std::string_view why = fault.what();  // "[json.exception.NAME] WHAT; last read: TOKEN"
  const std::size_t start = why.find("] ") + 2;
  throw Error({file}, "this is not JSON, or is cut short: " +
                          std::string(why.substr(start, std::min<std::size_t>(why.find("; last read") - start, 200))));
}

}  // namespace

Table::Table(std::string_view bytes, const std::string& file, const std::string& id_field)
    : file_(file), json_(std::make_shared<const nlohmann::json>(parse_table(bytes, file))) {
  const auto add = [&](int id, const nlohmann::json& value) {
    const Datum record(value, file + ": record " + std::to_string(id));
    if (!records_.emplace(id, record).second) record.refuse("two records have this id");
  };
  if (!json_->is_object()) {
    for (const Datum& record : Datum(*json_, file).items()) {
      if (!id_field.empty()) add(record.field(id_field).integer(), record.json());
    }
    return;
  }
  for (const auto& entry : json_->items()) {
    const std::string& key = entry.key();
    int id = 0;
    // Other keys, such as "all", are indexes.
    if (!key.empty() && std::from_chars(key.data(), key.data() + key.size(), id).ptr == key.data() + key.size())
      add(id, entry.value());
  }
}

std::optional<Datum> Table::find(int id) const {
  const auto found = records_.find(id);
  return found == records_.end() ? std::nullopt : std::optional(found->second);
}

Datum Table::named_by(const Datum& id) const {
  if (std::optional<Datum> record = find(id.integer())) return *std::move(record);
  id.refuse(file_ + " has no record " + std::to_string(id.integer()) + "; take all the tables from one dump");
}

Tables read_tables(const std::filesystem::path& folder,
                   const std::function<std::string(const std::filesystem::path&)>& read) {
  const auto table = [&](std::size_t index) {
    const std::filesystem::path file = folder / table_files.at(index).path;
    Table found(read(file), file.string(), table_files.at(index).id_field);
    if (index < 3 && found.records().empty()) throw Error({file.string()}, "this table has no records");
    return found;
  };
  return {table(0), table(1), table(2), table(3), table(4), table(5), table(6), table(7)};
}

Tables read_tables(const std::filesystem::path& folder) {
  std::string missing;
  for (const TableFile& file : table_files) {
    std::error_code unreadable;  // reading it will say why
    if (!std::filesystem::exists(folder / file.path, unreadable) && !unreadable)
      missing += std::string("\n  ") + file.path;
  }
  if (!missing.empty()) {
    throw Error({folder.string()},
                "name one server's folder of the game's tables, such as EN. These tables are missing:" + missing);
  }
  return read_tables(folder, [](const std::filesystem::path& file) { return read_file(file, table_bytes); });
}

}  // namespace mapsight::chapters
