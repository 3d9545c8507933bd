#include "template_folder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <mapsight/files.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::classify {

struct CutNote {
  int format = 1;
  Box box;
};

void describe(Record<CutNote>& note) {
  note.required("format", &CutNote::format, {.min = 1, .max = 1});
  note.required("box", &CutNote::box, {});
}

namespace {

namespace fs = std::filesystem;

fs::path note_of(fs::path picture) { return picture += ".json"; }

bool is_picture(const fs::path& file) {
  constexpr std::array extensions{".png", ".jpg", ".jpeg", ".webp", ".bmp"};
  std::string extension = file.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return std::ranges::find(extensions, extension) != extensions.end();
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::error_code fault;
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    if (!entry.path().filename().string().starts_with('.')) paths.push_back(entry.path());
  }
  if (fault) throw Error("cannot read the template folder " + folder.string() + ": " + fault.message());
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

std::vector<TemplateFile> list_templates(const fs::path& folder) {
  std::vector<TemplateFile> files;
  for (const fs::path& entry : visible_entries(folder)) {
    if (fs::is_directory(entry)) {
      for (const fs::path& frame : visible_entries(entry)) {
        if (is_picture(frame)) files.push_back({entry.filename().string(), frame});
      }
    } else if (is_picture(entry)) {
      files.push_back({entry.stem().string(), entry});
    }
  }
  return files;
}

fs::path next_template_path(const fs::path& folder, const std::string& name) {
  if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos) {
    throw Error(quote(name) +
                " cannot name a template: a name is not empty, holds no slash and does not start with a dot");
  }
  for (int number = 1;; ++number) {
    fs::path path = folder / name / (std::to_string(number) + ".png");
    if (!fs::exists(path)) return path;
  }
}

void write_cut_box(const fs::path& picture, const Box& box) {
  write_file(note_of(picture), Json{{"format", 1}, {"box", {{"x", box.x}, {"y", box.y}}}}.dump() + '\n');
}

std::optional<Box> read_cut_box(const fs::path& picture) {
  if (!fs::exists(note_of(picture))) return std::nullopt;
  return read_node<CutNote>(read_yaml(note_of(picture)), "a template's note").box;
}

std::optional<std::string> wider_search(const Box& search, const Box& cut) {
  const Box both{{std::min(search.x[0], cut.x[0]), std::max(search.x[1], cut.x[1])},
                 {std::min(search.y[0], cut.y[0]), std::max(search.y[1], cut.y[1])}};
  if (both.x == search.x && both.y == search.y) return std::nullopt;
  return to_yaml(Codec<Box>::write(both, Codec<Box>::shape({})));
}

}  // namespace mapsight::classify
