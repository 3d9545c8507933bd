#include "figure.hpp"

namespace mapsight::render {

void describe(Record<Figure>& figure) {
  const auto length = [](std::string help, double min) {
    return Spec{.help = std::move(help), .unit = "the sprite's units", .min = min, .max = 4000};
  };
  const auto colour = [](std::string help) { return Spec{.help = std::move(help), .min = 0, .max = 255}; };
  figure.field("box", &Figure::box, length("A rectangle: left, top, right, bottom.", -4000));
  figure.field("ellipse", &Figure::ellipse, length("An ellipse: its centre's x and y, and two radii.", -4000));
  figure.field("polygon", &Figure::polygon, length("A closed outline: x, y, x, y and so on.", -4000));
  figure.field("line", &Figure::line, length("An open outline, the same way.", -4000));
  figure.field("text", &Figure::text, {.help = "ASCII text to stretch over the box, in place of the rectangle."});
  figure.field("round", &Figure::round, length("The radius of the box's corners.", 0));
  figure.field("smooth", &Figure::smooth, {.help = "Turns the outline's corners into curves."});
  figure.field("mirror", &Figure::mirror, {.help = "Draws its mirror image about x = 0 too."});
  figure.field("copies", &Figure::copies, length("Draws it once at each of these offsets.", -4000));
  figure.field("raise", &Figure::raise, length("Makes the outline the plan of a solid between two heights.", -4000));
  figure.field("taper", &Figure::taper, {.help = "The size of a solid's foot over its top.", .min = 0, .max = 4});
  figure.field("fill", &Figure::fill, colour("Red, green and blue of the inside."));
  figure.field("fade", &Figure::fade, colour("What the fill has turned into at the bottom."));
  figure.field("stroke", &Figure::stroke, colour("Red, green and blue of the outline."));
  figure.field("width", &Figure::width, length("The outline's width.", 0));
  figure.field("opacity", &Figure::opacity, {.help = "Of fill and outline.", .min = 0, .max = 1});
  figure.field("blur", &Figure::blur, length("How far its edge is spread, for a shadow or a glow.", 0));
}

std::string fault_of(const Figure& figure) {
  const int outlines = static_cast<int>(figure.box.has_value()) + static_cast<int>(figure.ellipse.has_value()) +
                       static_cast<int>(!figure.polygon.empty()) + static_cast<int>(!figure.line.empty());
  const std::size_t numbers = figure.polygon.size() + figure.line.size();
  if (outlines != 1) return "a figure needs exactly one of box, ellipse, polygon and line";
  if (numbers % 2 != 0 || numbers == 2) return "an outline needs an x and a y for each of at least two points";
  if (numbers > 400 || figure.copies.size() > 32) return "a figure may have at most 200 points and 32 copies";
  if (!figure.text.empty() && !figure.box) return "text needs a box to fill";
  if (!figure.fill && !figure.stroke) return "a figure needs a fill or a stroke";
  return {};
}

}  // namespace mapsight::render
