#include "scene_file.hpp"

#include <cctype>
#include <mapsight/rows.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::render {
namespace {

/// A scene as written: the grids and marks are still text.
struct SceneFile : Scene {
  int format = 1;
  Node layout;
  Node state;
  std::optional<Located<std::string>> theme_name;
  Named<Located<std::vector<Located<std::string>>>> marked;
  Named<Located<std::string>> shared_cells;
};

void describe(Record<SceneFile>& file) {
  const auto shared = [&]<class Member>(const char* name, Member Scene::*member, const Spec& spec) {
    file.field<Member>(name, member, spec);
  };
  file.required("format", &SceneFile::format, {.help = "The version of this format.", .min = 1, .max = 1});
  file.required("layout", &SceneFile::layout, {.help = "Rows of codes, of which only land is drawn."});
  file.field("state", &SceneFile::state, {.help = "Rows of codes: what is on each cell."});
  file.field("marks", &SceneFile::marked, {.help = "Further sprites, each with the cells that it is drawn on."});
  file.field("sharing", &SceneFile::shared_cells, {.help = "By cell, the fleet that is fighting the enemy there."});
  file.required<Viewpoint>("camera", &Scene::camera, {.help = "What the picture shows of the board."});
  file.field("theme", &SceneFile::theme_name, {.help = "One of the art's themes; by default the first."});
  shared("size", &Scene::size, {.help = "Width and height.", .unit = "px", .min = 1, .max = 5120});
  shared("tint", &Scene::tint, {.help = "Gains of the sea's red, green and blue.", .min = 0, .max = 4});
  shared("seams", &Scene::seams, {.help = "The opacity of the lines between tiles.", .min = 0, .max = 1});
  shared("clutter", &Scene::clutter, {.help = "How much the sea glints.", .min = 0, .max = 1});
  shared("seed", &Scene::seed, {.help = "Picks the sea, the islands and the backdrop.", .min = 0, .max = 1e9});
  shared("hud", &Scene::hud, {.help = "Whether the HUD is drawn."});
  shared("fleet_number", &Scene::fleet_number, {.help = "The selected fleet's number.", .min = 1, .max = 4});
  shared("ammo", &Scene::ammo, {.help = "The selected fleet's ammunition.", .min = 0, .max = 6});
  shared("banner", &Scene::banner, {.help = "Whether a banner lies across the screen."});
  shared("brightness", &Scene::brightness, {.help = "Under 1 in a fade.", .min = 0, .max = 1});
}

bool is_open(const std::string& code, const Art& art) {
  const auto same = [](unsigned char a, unsigned char b) { return std::toupper(a) == std::toupper(b); };
  return code == empty_code || std::any_of(art.open.begin(), art.open.end(), [&](const std::string& open) {
           return std::equal(code.begin(), code.end(), open.begin(), open.end(), same);
         });
}

void read_codes(SceneFile& scene, const Art& art, std::vector<Diagnostic>& faults) {
  const WordRows layout = read_rows(scene.layout, "the layout");
  for (const auto& row : layout) {
    auto& codes = scene.codes.emplace_back();
    for (const auto& [code, where] : row) {
      const auto look = art.codes.find(code);
      const bool land = look != art.codes.end() && look->second.land;
      if (!land && !is_open(code, art)) {
        faults.push_back({where, quote(code) + " is neither land nor open ground" + suggest(code, art.open)});
      }
      codes.emplace_back(land ? code : empty_code);
    }
  }
  if (scene.state.is_null()) return;
  const WordRows state = read_rows(scene.state, "the state");
  if (state.size() != layout.size() || state[0].size() != layout[0].size()) {
    const auto size = [](const WordRows& g) { return std::to_string(g[0].size()) + "x" + std::to_string(g.size()); };
    throw PipelineError(scene.state.where, "the state is " + size(state) + ", but the layout is " + size(layout));
  }
  for (std::size_t row = 0; row < state.size(); ++row) {
    for (std::size_t col = 0; col < state[row].size(); ++col) {
      const auto& [code, where] = state[row][col];
      if (code == empty_code) continue;
      if (!art.codes.contains(code)) {
        faults.push_back({where, "the art has no code " + quote(code) + suggest(code, names_of(art.codes))});
      }
      scene.codes[row][col] = code;
    }
  }
}

std::optional<CellIndex> read_cell(const Scene& scene, const Located<std::string>& name,
                                   std::vector<Diagnostic>& faults) {
  const cv::Rect board = scene.board();
  if (const auto cell = parse_cell_name(name.value); cell && board.contains(cv::Point(cell->col, cell->row)))
    return cell;
  faults.push_back(
      {name.where, quote(name.value) + " is no cell from A1 to " + cell_name({board.width - 1, board.height - 1})});
  return std::nullopt;
}

void read_sharing(SceneFile& scene, const Art& art, std::vector<Diagnostic>& faults) {
  for (const auto& [name, code] : scene.shared_cells) {
    const auto look = art.codes.find(code.value);
    if (look == art.codes.end() || look->second.sharing.empty()) {
      faults.push_back({code.where, "the art does not draw " + quote(code.value) + " on a shared cell"});
    }
    if (const auto cell = read_cell(scene, {name, code.where}, faults)) scene.sharing.push_back({code.value, *cell});
  }
}

void read_marks(SceneFile& scene, const Art& art, std::vector<Diagnostic>& faults) {
  const cv::Rect board = scene.board();
  for (const auto& [sprite, cells] : scene.marked) {
    if (!art.sprites.contains(sprite)) {
      faults.push_back({cells.where, "there is no sprite " + quote(sprite) + suggest(sprite, names_of(art.sprites))});
    }
    cv::Mat1b marked(board.size(), 0);  // a cell named twice is marked once
    for (const Located<std::string>& name : cells.value) {
      const auto cell = read_cell(scene, name, faults);
      if (cell && std::exchange(marked(cell->row, cell->col), 1) == 0) scene.marks.push_back({sprite, *cell});
    }
  }
}

}  // namespace

Scene read_scene(const Node& file, const Art& art) {
  auto scene = read_node<SceneFile>(file, "the scene");
  std::vector<Diagnostic> faults;
  read_codes(scene, art, faults);
  read_marks(scene, art, faults);
  read_sharing(scene, art, faults);
  if (scene.theme_name) {
    scene.theme = scene.theme_name->value;
    const std::vector<std::string> known = names_of(art.themes);
    if (std::find(known.begin(), known.end(), scene.theme) == known.end()) {
      faults.push_back(
          {scene.theme_name->where, "there is no theme " + quote(scene.theme) + suggest(scene.theme, known)});
    }
  }
  if (!faults.empty()) throw PipelineError(std::move(faults));
  return scene;
}

}  // namespace mapsight::render
