#pragma once

#include "render/src/painter.hpp"
#include "render/src/random_scene.hpp"
#include "support/paths.hpp"

namespace mapsight::test {

/// Draws in the art of pipelines/azurlane/render.yaml, without the pipeline. A program that calls it links render_core.
inline const render::Painter& painter() {
  static const render::Painter shared = [] {
    const auto read = []<class Part>(Part& part, const std::string& file, const std::string& parameter) {
      const Node fragment = read_yaml(source_path("pipelines/azurlane/render/" + file));
      part = read_node<Part>(*fragment.find("stages")->find("draw")->find("with")->find(parameter), parameter);
    };
    render::Art art;
    read(art.themes, "themes.yaml", "themes");
    read(art.codes, "codes.yaml", "codes");
    read(art.open, "codes.yaml", "open");
    read(art.hud, "hud.yaml", "hud");
    for (const char* file : {"themes.yaml", "cues.yaml", "ships.yaml", "characters.yaml"}) {
      decltype(art.sprites) sprites;
      read(sprites, file, "sprites");
      art.sprites.merge(sprites);
    }
    return render::Painter(std::move(art));
  }();
  return shared;
}

}  // namespace mapsight::test
