#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "level/objects.hpp"
#include "maze/colours.hpp"
#include "maze/path_mask.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

struct MaskStage : Stage {
  static constexpr About about{"mask", "Picks out the paths of a maze picture, by colour or by brightness."};

  Input<Image> picture{this, "picture", "The maze."};
  OptionalInput<Mask> given{this, "given", "Paths that are already known. Unless it is empty, it is passed on."};
  Output<Mask> mask{this, "mask", "The pixels that can be walked on."};
  FrameParameter<std::optional<Place>> start{
      this, "start", {}, place_spec("A pixel on a path, [x, y]. It gives the paths' colour or side.")};
  FrameParameter<Node> bases{this,
                             "bases",
                             Node::of_list({}),
                             {.help = "Pixels on paths, each [x, y]. With no start, the first stands in for it."}};
  Parameter<std::optional<Colour>> colour{
      this,
      "colour",
      {},
      colour_spec("The paths' red, green and blue. By default the start's, or else the commonest colour that is "
                  "not the background.")};
  Parameter<int> tolerance{this, "tolerance", 0, colour_spec("How far each channel may be from that colour.")};
  Parameter<std::optional<int>> threshold{
      this, "threshold", {}, colour_spec("Picks by brightness instead: greys from this one up are light.")};
  Parameter<Side> side{this,
                       "side",
                       Side::automatic,
                       {.help = "The paths' side of the threshold. Auto is the start's, or else not the background's.",
                        .choices = {"auto", "dark", "light"}}};

  void prepare(Setup& setup) override {
    if (*threshold && (*colour || *tolerance > 0)) {
      setup.error(threshold.where(),
                  "a threshold picks paths by brightness, so it cannot go with a colour or tolerance");
    }
    if (!*threshold && *side != Side::automatic) setup.error(side.where(), "a side needs a threshold");
  }

  void run(Frame& frame) const override {
    if (frame[given] != nullptr && !frame[given]->pixels.empty()) {
      if (*colour || *threshold) frame.warn("a colour or threshold has no effect on a map, or beside terrains");
      return frame.set(mask, *frame[given]);
    }

    const cv::Mat3b maze = bgr_of(frame[picture]);
    const PathRule rule{*colour ? std::optional(bgr_of(**colour)) : std::nullopt, *tolerance, *threshold, *side};
    std::optional<cv::Point> known = point_of(frame[start]);
    const std::string what = known ? "the start" : "base A";
    const std::vector<NamedPosition> listed = positions_in(frame[bases], "bases", {});
    if (!known && !listed.empty()) known = listed.front().position;
    if (known) {
      require_inside(maze.size(), *known, what);
      if (const std::optional<cv::Point> nearest = likelier_path_pixel(maze, rule, *known)) {
        frame.warn(what + ' ' + bracketed(*known) + " is on what looks like background; the nearest path pixel is " +
                   bracketed(*nearest));
      }
    }
    const cv::Mat1b paths = path_mask(maze, rule, known);
    if (needs_tolerance(maze, rule, paths)) {
      frame.warn("the paths' colour varies, as in a JPEG, so parts of them are left out; try --set tolerance=" +
                 std::to_string(faint_difference));
    }
    frame.set(mask, {paths, frame[picture].placement});
  }
};

MAPSIGHT_STAGE(MaskStage)

}  // namespace mapsight::basefinder
