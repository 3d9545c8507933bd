#pragma once

#include <filesystem>
#include <mapsight/types/cells.hpp>
#include <optional>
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

/// Where templates are sought unless a pipeline says otherwise.
inline constexpr Box usual_search{.x = {-0.8, 0.8}, .y = {-1.4, 0.4}};

/// Notes the part of a cell that a template was cut from, in a .json file beside its picture.
void write_cut_box(const std::filesystem::path& picture, const Box& box);
/// Empty for a picture with no such note. Throws PipelineError for a note that is damaged or of a later format.
std::optional<Box> read_cut_box(const std::filesystem::path& picture);

/// A template is found only if all of it lies in the box that is searched. If one cut from `cut` does not, this is the
/// least box that would do, as YAML.
std::optional<std::string> wider_search(const Box& search, const Box& cut);

}  // namespace mapsight::classify
