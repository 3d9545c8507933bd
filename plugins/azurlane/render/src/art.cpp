#include "art.hpp"

namespace mapsight::render {

void describe(Record<Sprite>& sprite) {
  sprite.field("layer", &Sprite::layer, {.help = "Where it is drawn.", .choices = {"ground", "upright", "overlay"}});
  sprite.field("plan", &Sprite::plan,
               {.help = "The matrix, by rows, from a raised figure's plan to the picture.", .min = -4, .max = 4});
  sprite.required("figures", &Sprite::figures, {.help = "Its shapes, from back to front."});
  sprite.field("busy", &Sprite::busy, {.help = "What the truth says that the game is doing while this is a mark."});
}

void describe(Record<Look>& look) {
  look.field("sprites", &Look::sprites, {.help = "What is drawn on the cell."});
  look.field("sharing", &Look::sharing, {.help = "What is drawn instead on a cell that it shares with an enemy."});
  look.field("ammo", &Look::ammo, {.help = "One more sprite for each of the scene's counts of ammunition, from 0."});
  look.field("sharing_offset", &Look::sharing_offset,
             {.help = "How far that one moves on a shared cell.", .unit = "half tile widths", .min = -4, .max = 4});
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
  panel.field("fleet_number", &Panel::fleet_number,
              {.help = "Draws it only while this fleet is selected.", .min = 1, .max = 9});
  panel.field("banner", &Panel::banner, {.help = "Draws it only in a scene with a banner."});
  panel.required("figures", &Panel::figures, {.help = "Its shapes, from back to front."});
}

}  // namespace mapsight::render
