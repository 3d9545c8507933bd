#pragma once

#include <deque>
#include <mapsight/board/rules.hpp>

namespace mapsight::pilot {

/// What one frame of a practice game shows.
struct Screen {
  board::Grid<std::string> codes;
  cv::Point2d centre;                    ///< the place in the middle of the picture, in tiles
  std::optional<CellIndex> destination;  ///< of a fleet that is sailing
  std::optional<CellIndex> fight;        ///< the cell of the hostile that the selected fleet has just reached
  bool banner = false;
  double brightness = 1;  ///< 0 during a battle, and rising after it
  int fleet_number = 1;
  int ammo = board::full_ammo;
};

/// The device that a practice game runs on. Places are pixels.
struct Device {
  cv::Size size{1280, 720};
  cv::Matx33d to_tiles;  ///< from pixels to tiles, with any origin
  std::vector<cv::Rect2d> hud;
  cv::Rect2d switch_button;
  double lost_taps = 0.05;
  double lost_swipes = 0.1;
  double lost_battles = 0;  ///< while another fleet is afloat
};

struct Tally {
  int frames = 0;
  int taps = 0;
  int swipes = 0;
  int while_busy = 0;
  int on_hud = 0;
  int off_screen = 0;
  int refused = 0;
};

/// A stand-in for the game: the rules of board/rules.hpp, with a clock, a camera, animations, and gestures that get
/// lost.
class PracticeGame {
 public:
  static constexpr std::string_view type_name = "practice_game";

  /// A map whose spawn table has no boss is given one, after its last wave. Throws Error for a map with no water.
  PracticeGame(board::Map map, int fleets, std::uint32_t seed);

  /// The frame that is taken so many seconds after the last gesture or frame. The first one is at time 0.
  const Screen& next_frame(double seconds);
  void tap(cv::Point2d at, const Device& device);
  void swipe(cv::Point2d from, cv::Point2d to, const Device& device);

  [[nodiscard]] const board::Map& map() const { return *map_; }
  [[nodiscard]] const board::State& state() const { return state_; }
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  /// The boss is beaten, and the last frame of that has been shown.
  [[nodiscard]] bool cleared() const { return state_.won && animation_.empty(); }
  [[nodiscard]] bool at_rest() const { return animation_.empty(); }

 private:
  [[nodiscard]] Screen screen_of(const board::State& state) const;
  /// Counts a touch that the game cannot take as a fault.
  bool reaches_the_map(cv::Point2d point, const Device& device);
  void wait(double seconds);
  /// Adds to the animation, and returns what it is to show for so long.
  Screen& show(const board::State& state, double seconds);
  /// Once the animation so far is over.
  void glide_to(CellIndex cell);
  [[nodiscard]] cv::Point2d shown_centre() const;
  void move(CellIndex goal, const Device& device);
  /// The part of a move up to the end of its battle. Returns the game as that leaves it.
  board::State sail(board::State during, CellIndex goal, const board::Outcome& outcome);

  std::shared_ptr<const board::Map> map_;
  board::Luck luck_;
  board::State state_;
  double time_ = 0;
  cv::Point2d centre_;
  cv::Point2d glide_from_;
  double glide_start_ = -1;
  double gain_ = 1;                                  ///< the map's way over the finger's
  std::deque<std::pair<double, Screen>> animation_;  ///< each with the time at which it ends
  Screen shown_;
  Tally tally_;
};

}  // namespace mapsight::pilot
