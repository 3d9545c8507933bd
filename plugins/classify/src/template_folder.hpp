#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// A folder of templates holds NAME.png, or NAME/ with any number of pictures of the same thing.
namespace mapsight::classify {

struct TemplateFile {
  std::string name;
  std::filesystem::path path;
};

/// In the order of their paths. Hidden files and those that are not pictures are passed over.
/// Throws Error when the folder cannot be read.
std::vector<TemplateFile> list_templates(const std::filesystem::path& folder);

/// The first of NAME/1.png, NAME/2.png and so on that does not exist. Throws Error when `name` cannot name a folder.
std::filesystem::path next_template_path(const std::filesystem::path& folder, const std::string& name);

}  // namespace mapsight::classify
