#include "find/choose_tiling.hpp"

#include <mapsight/limits.hpp>
#include <mapsight/refusal.hpp>

#include "find/candidates.hpp"
#include "find/margin.hpp"

namespace mapsight::tiles {
namespace {

constexpr std::string_view doubt_cause = "in_doubt";
constexpr double least_probability = 0.65;
constexpr double sure_confidence = 0.5;
constexpr double least_origin_probability = 0.35;
constexpr double least_origin_probability_of_stated_steps = 0.2;

/// With the tile in the middle of the area as the origin, where a user can check it.
std::string settings_of(Tiling tiling, const cv::Rect& area) {
  tiling.origin =
      tiling.centre(cv::Point(tiling.steps.inv() * (cv::Point2d(area.tl() + area.br()) / 2 - tiling.origin)));
  return "steps=" + steps_text(tiling.steps) + " origin=[" + std::to_string(cvRound(tiling.origin.x)) + ',' +
         std::to_string(cvRound(tiling.origin.y)) +
         "] shape=" + tile_shape_names().at(static_cast<std::size_t>(tiling.shape));
}

void refuse_doubt(const Tilings& tilings, const Hints& hints) {
  double any = 0;
  std::string choices;
  for (const Tiling& tiling : tilings.all) {
    any += tiling.probability;
    choices += (choices.empty() ? "" : ", or ") + settings_of(tiling, tilings.area);
  }
  if (any < 0.3)
    throw Refusal(causes::no_map,
                  "no tiles repeat in this picture; if it shows a map, set `steps`, and `origin` if you know it");
  if (const Lookalike lookalike = tilings.all.front().lookalike; lookalike != Lookalike::none) {
    throw Refusal(causes::no_map, std::string("this picture looks like ") +
                                      (lookalike == Lookalike::text ? "text" : "a list") +
                                      "; if it shows a map, set `steps` and `origin`, perhaps as " + choices);
  }
  // Things of two tiles by two repeat better than the tiles do, so even an unlikely half pitch is a doubt.
  const auto is_half = [&](const Tiling& other) { return same_lattice(other.steps * 2, tilings.all.front().steps); };
  if (tilings.all.front().probability < least_probability || std::ranges::any_of(tilings.all, is_half))
    throw Refusal(doubt_cause, "the size of the tiles is in doubt; set `steps` and `origin`, perhaps as " + choices);
  if (tilings.all.front().origin_probability <
      (hints.steps ? least_origin_probability_of_stated_steps : least_origin_probability)) {
    throw Refusal(doubt_cause,
                  "it is in doubt where the tiles start; set `steps`, and `origin` to the centre of one, perhaps as " +
                      settings_of(tilings.all.front(), tilings.area));
  }
}

void check_size(const Steps& steps, cv::Size picture) {
  const Steps to_tiles = steps.inv();
  for (int axis = 0; axis < 2; ++axis) {
    const double tiles = std::abs(to_tiles(axis, 0)) * picture.width + std::abs(to_tiles(axis, 1)) * picture.height;
    constexpr int most = limits::board_side - 2;
    if (tiles > most) {
      throw Error("with steps=" + steps_text(steps) + " the picture is " + std::to_string(cvCeil(tiles)) +
                  " tiles across, which is past the limit of " + std::to_string(most) + "; crop it");
    }
  }
}

}  // namespace

std::optional<std::string> doubt_of(const Tilings& tilings) {
  if (tilings.all.empty() || tilings.all.front().lattice({}).confidence >= sure_confidence) return {};
  return "the grid may be off the tiles; check the overlay, and if it is, set `steps` and `origin`";
}

Lattice choose_tiling(const cv::Mat3b& picture, const Tilings& tilings, const Hints& hints) {
  if (hints.followed) return *hints.followed;
  refuse_doubt(tilings, hints);
  Tiling tiling = tilings.all.front();
  check_size(tiling.steps, picture.size());
  Lattice lattice = tiling.lattice(picture.size());
  if (hints.steps && hints.origin) return lattice;

  tiling.origin -= cv::Point2d(hints.area.tl());
  if (const std::optional<cv::Rect> board = board_in_margin(picture(hints.area), tiling))
    lattice.borders = {{board->x, 1}, {board->br().x, 1}, {board->y, 1}, {board->br().y, 1}};
  return lattice;
}

}  // namespace mapsight::tiles
