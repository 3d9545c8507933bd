#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/image.hpp>

#include "painter.hpp"
#include "scene_file.hpp"

namespace mapsight::render {

struct BoardStage : Stage {
  static constexpr About about{"board", "Draws the board of a scene file, and says what the picture shows."};

  Input<File> scene{this, "scene", "A scene file: layout, state and camera."};
  Output<Image> picture{this, "picture", "The drawing."};
  Output<View> truth{this, "truth", "What a faultless reader would find in it."};
  Parameter<decltype(Art::themes)> themes{this, "themes", {}, {.help = "Colours of sea, land and backdrop, by name."}};
  Parameter<decltype(Art::sprites)> sprites{this, "sprites", {}, {.help = "Drawings for tiles and cells, by name."}};
  Parameter<decltype(Art::codes)> codes{this, "codes", {}, {.help = "How each code of a state is drawn."}};
  Parameter<decltype(Art::hud)> hud{this, "hud", {}, {.help = "Panels over the board, in px of a 1280x720 screen."}};
  Parameter<decltype(Art::open)> open{this, "open", {}, {.help = "The codes of a layout that are not land."}};

  std::optional<Painter> painter;

  void prepare(Setup& setup) override {
    Art art{*themes, *sprites, *codes, *hud, *open};
    const std::vector<Diagnostic> faults = check_art(art);
    for (const Diagnostic& fault : faults) setup.error(fault.where, fault.message);
    if (faults.empty()) painter.emplace(std::move(art));
  }

  void run(Frame& frame) const override {
    if (themes->empty() || !painter) throw Error(themes.where(), "a board cannot be drawn without a theme");
    const Scene read = read_scene(parse_yaml(frame[scene].bytes, frame[scene].name), painter->art());
    frame.set(truth, painter->truth(read).view);
    if (frame.wanted(picture)) frame.set(picture, Image{.pixels = painter->draw(read)});
  }
};

MAPSIGHT_STAGE(BoardStage)

}  // namespace mapsight::render
