#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "tables/datum.hpp"

/// The game's own tables, as public dumps have them. docs/reference/tables.md says what is read from each.
namespace mapsight::chapters {

/// A JSON file of records: a list of them, or an object that has them by their ids.
class Table {
 public:
  /// `id_field` holds a record's id where they come as a list. It is empty if they have none, and then a list
  /// gives no records. Throws Error.
  Table(std::string_view bytes, const std::string& file, const std::string& id_field);

  [[nodiscard]] const std::map<int, Datum>& records() const { return records_; }
  [[nodiscard]] std::optional<Datum> find(int id) const;
  /// The record whose id another table gives. Throws Error if there is none.
  [[nodiscard]] Datum named_by(const Datum& id) const;

 private:
  std::string file_;
  std::shared_ptr<const nlohmann::json> json_;
  std::map<int, Datum> records_;
};

struct Tables {
  Table maps;
  Table clear_modes;
  Table areas;  ///< a chapter, or one part of an event
  Table event_lists;
  Table events;
  Table buildings;
  Table enemy_groups;
  Table boss_stages;
};

/// Reads each table with `read`, in the order of the members. Throws Error.
Tables read_tables(const std::filesystem::path& folder,
                   const std::function<std::string(const std::filesystem::path&)>& read);

/// Reads one server's folder. Throws Error, which names every file that is missing.
Tables read_tables(const std::filesystem::path& folder);

}  // namespace mapsight::chapters
