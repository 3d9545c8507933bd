#include "art.hpp"

#include "stamp.hpp"

namespace mapsight::render {
namespace {

// A sprite is painted whole, so its size bounds time and memory.
constexpr double sprite_reach = 5;    // half tile widths
constexpr double panel_reach = 1500;  // px

void check_figures(const std::vector<Located<Figure>>& figures, const cv::Matx22d& plan, double reach,
                   std::vector<Diagnostic>& faults) {
  for (const auto& [figure, where] : figures) {
    if (std::string fault = fault_of(figure); !fault.empty()) {
      faults.push_back({where, std::move(fault)});
      continue;
    }
    const cv::Rect2d bounds = bounds_of(facets_of(figure, plan));
    if (std::max({-bounds.x, -bounds.y, bounds.br().x, bounds.br().y}) > reach) {
      faults.push_back({where, "this figure, with its outline and blur, reaches further than " +
                                   Node::of_number(reach).text + " from the origin"});
    }
  }
}

}  // namespace

void describe(Record<Sprite>& sprite) {
  sprite.field("layer", &Sprite::layer, {.help = "Where it is drawn.", .choices = {"ground", "upright", "overlay"}});
  sprite.field("plan", &Sprite::plan,
               {.help = "The matrix, by rows, from a raised figure's plan to the picture.", .min = -4, .max = 4});
  sprite.required("figures", &Sprite::figures, {.help = "Its shapes, from back to front."});
}

void describe(Record<Look>& look) {
  look.field("sprites", &Look::sprites, {.help = "What is drawn on the cell."});
  look.field("land", &Look::land, {.help = "The cell is part of an island."});
  look.field("hides", &Look::hides, {.help = "What it covers above itself.", .unit = "cells", .min = 0, .max = 4});
  look.field("weight", &Look::weight, {.help = "How often random scenes pick it.", .min = 0, .max = 1000});
  look.field("most", &Look::most, {.help = "The most in a random scene.", .unit = "cells", .min = 0, .max = 1000});
}

void describe(Record<Theme>& theme) {
  const auto colour = [](std::string help) { return Spec{.help = std::move(help), .min = 0, .max = 255}; };
  theme.required("sea", &Theme::sea, colour("The ramp of the board's surface, from bottom left to top right."));
  theme.required("backdrop", &Theme::backdrop, colour("The ramp of the blur round the board."));
  theme.field("land", &Theme::land, colour("The ramp of islands, from the shallows to the peaks."));
  theme.field("glint", &Theme::glint, colour("Specks on the surface."));
  theme.field("rim", &Theme::rim, colour("The line round the board."));
  theme.field("slab", &Theme::slab, colour("The bands under the bottom border."));
  theme.field("letters", &Theme::letters, colour("The names of columns and rows."));
  theme.required("tile", &Theme::tile, {.help = "The sprite laid on every tile, which draws the seams."});
  theme.field("scatter", &Theme::scatter, {.help = "Sprites to strew over each land cell."});
}

void describe(Record<Panel>& panel) {
  panel.field("across", &Panel::across,
              {.help = "What it keeps to on a wider screen.", .choices = {"left", "right", "both"}});
  panel.field("down", &Panel::down,
              {.help = "What it keeps to on a taller screen.", .choices = {"top", "bottom", "both"}});
  panel.field("outside", &Panel::outside, {.help = "Cells centred here are left out of the truth, not just hidden."});
  panel.required("figures", &Panel::figures, {.help = "Its shapes, from back to front."});
}

std::vector<Diagnostic> check_art(const Art& art) {
  std::vector<Diagnostic> faults;
  const auto check_names = [&](const std::vector<Located<std::string>>& names) {
    for (const auto& [name, where] : names) {
      if (art.sprites.contains(name)) continue;
      faults.push_back({where, "there is no sprite " + quote(name) + suggest(name, names_of(art.sprites))});
    }
  };
  for (const auto& [name, theme] : art.themes) {
    if (theme.value.sea.empty() || theme.value.backdrop.empty()) {
      faults.push_back({theme.where, "theme " + quote(name) + " needs at least one colour each for sea and backdrop"});
    }
    check_names({theme.value.tile});
    check_names(theme.value.scatter);
  }
  for (const auto& [code, look] : art.codes) check_names(look.sprites);
  for (const auto& [name, sprite] : art.sprites) {
    check_figures(sprite.figures, cv::Matx22d(sprite.plan.data()), sprite_reach, faults);
  }
  for (const auto& [name, panel] : art.hud) check_figures(panel.figures, cv::Matx22d::eye(), panel_reach, faults);
  return faults;
}

}  // namespace mapsight::render
