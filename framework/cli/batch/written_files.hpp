#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace mapsight::cli {

/// The record, hidden in a folder of --out, of what runs wrote there. It tells an earlier result from a file of the
/// same name that the user made or has edited.
class WrittenFiles {
 public:
  /// A record that is missing or damaged lists nothing.
  explicit WrittenFiles(std::filesystem::path folder);

  /// Both throw Error.
  void write(const std::string& name, const std::string& bytes);
  /// Removes a file only if it is still as a run wrote it.
  void remove(const std::string& name);

  void save_record() const;

 private:
  std::filesystem::path folder_;
  std::map<std::string, std::string> digests_;  ///< by name
  std::map<std::string, std::string> recorded_;
};

}  // namespace mapsight::cli
