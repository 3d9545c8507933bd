#pragma once

#include <mapsight/grid_text.hpp>
#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight::pilot {

/// What became of a gesture.
enum class Verdict : std::uint8_t {
  made,
  lost,       ///< nothing happened, which happens now and then to any gesture
  refused,    ///< nothing happened again, so the game does not allow this move
  cut_short,  ///< the fleet stopped on its way, as in an ambush
};

/// What the caller is to do next. Points are whole pixels of the input.
struct Action {
  static constexpr std::string_view type_name = "action";
  enum class Kind : std::uint8_t { tap, swipe, wait, give_up };

  Kind kind = Kind::wait;
  std::string why;
  cv::Point at;                   ///< for a tap or a swipe
  cv::Point to;                   ///< for a swipe
  std::optional<CellIndex> cell;  ///< the one that is tapped
  std::optional<Verdict> last;    ///< on the gesture before, in the frame that settles it
  cv::Rect box;                   ///< for a tap: any pixel in it will do
  std::string target;             ///< for a tap: enemy, siren, boss, mystery, ammo, water or switch
  int fleet = 0;                  ///< the number of the one that is selected; 0 while no view has been placed
};

void to_json(Json& json, const Action& action);
std::string to_text(const Action& action);
void draw(Canvas& canvas, const Action& action);

}  // namespace mapsight::pilot
