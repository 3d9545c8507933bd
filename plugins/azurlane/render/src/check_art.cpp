#include "art.hpp"
#include "stamp.hpp"

namespace mapsight::render {
namespace {

// Every sprite is painted whole when the art is loaded, so these bound time and memory.
constexpr double sprite_reach = 5;    // half tile widths
constexpr double panel_reach = 1500;  // px
constexpr double most_paint = 5e7;    // px, at full density, over all figures

/// Checks one sprite's figures, and takes what painting them costs from `paint`.
void check_figures(const std::vector<Located<Figure>>& figures, const cv::Matx22d& plan, double reach, double density,
                   double& paint, std::vector<Diagnostic>& faults) {
  constexpr double least_cost = 1000;  // px: what a facet costs however small it is
  cv::Rect2d canvas;
  for (const auto& [figure, where] : figures) {
    if (paint < 0) return;
    if (std::string fault = fault_of(figure); !fault.empty()) {
      faults.push_back({where, std::move(fault)});
      continue;
    }
    const std::vector<Facet> facets = facets_of(figure, plan);
    const cv::Rect2d bounds = bounds_of(facets);
    if (std::max({-bounds.x, -bounds.y, bounds.br().x, bounds.br().y}) > reach) {
      faults.push_back({where, "this figure, with its outline and blur, reaches further than " +
                                   Node::of_number(reach).text + " from the origin"});
      continue;
    }
    paint -= ((canvas | bounds).area() - canvas.area()) * density * density;
    canvas |= bounds;
    for (const Facet& facet : facets) paint -= least_cost + bounds_of({facet}).area() * density * density;
    if (paint < 0)
      faults.push_back({where, "the art up to this figure is too much to paint; use fewer or smaller figures"});
  }
}

}  // namespace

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
  for (const auto& [code, look] : art.codes) {
    for (const auto* sprites : {&look.sprites, &look.sharing, &look.ammo}) check_names(*sprites);
  }
  double paint = most_paint;
  for (const auto& [name, sprite] : art.sprites) {
    check_figures(sprite.figures, cv::Matx22d(sprite.plan.data()), sprite_reach, sprite_density, paint, faults);
  }
  for (const auto& [name, panel] : art.hud) {
    check_figures(panel.figures, cv::Matx22d::eye(), panel_reach, panel_density, paint, faults);
  }
  return faults;
}

}  // namespace mapsight::render
