#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "chart/charts.hpp"
#include "design/assess.hpp"
#include "design/ground.hpp"
#include "places.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

struct BalanceStage : Stage {
  static constexpr About about{"balance", "Measures how fair a map is: territory, races, choke points and routes."};

  Input<Mask> mask{this, "mask", "The pixels that can be walked on."};
  OptionalInput<Bases> placed{this, "placed", "Bases from another stage, for when the parameter names none."};
  Output<Balance> balance{this, "balance", "The measurements."};
  Output<Image> chart{this, "chart", "The same as a picture with a legend."};
  FrameParameter<std::vector<Place>> bases{this, "bases", {}, place_spec("Up to 16 bases, each [x, y].")};
  FrameParameter<std::vector<Place>> objectives{this, "objectives", {}, place_spec("Places to race for, each [x, y].")};
  Parameter<double> narrowing{this,
                              "narrowing",
                              ChokeOptions{}.narrowing,
                              {.help = "A choke point is at most this share as wide as the rooms on both sides.",
                               .unit = "share",
                               .min = 0,
                               .max = 1}};
  Parameter<int> min_obstacle{
      this,
      "min_obstacle",
      ChokeOptions{}.min_obstacle,
      {.help = "A free-standing wall of less area neither makes a choke point nor splits a route.",
       .unit = "px",
       .min = 0,
       .max = max_analysed_pixels}};

  void run(Frame& frame) const override {
    const cv::Mat1b& open = frame[mask].pixels;
    require_analysable(open.size());
    std::vector<cv::Point> homes = points_of(frame[bases]);
    if (homes.empty() && frame[placed] != nullptr) homes = frame[placed]->positions;
    if (homes.empty()) throw Error("no bases are given; name them with --set bases=[[x,y],[x,y]]");
    if (std::ssize(homes) > max_bases) {
      throw Error(counted(homes.size(), "base") + " are given, but the limit is " + std::to_string(max_bases));
    }
    for (std::size_t i = 0; i < homes.size(); ++i) require_open(open, homes[i], "base " + base_letter(i));
    const std::vector<cv::Point> goals = points_of(frame[objectives]);
    for (std::size_t i = 0; i < goals.size(); ++i) require_open(open, goals[i], "objective " + std::to_string(i + 1));

    Balance found = assess_balance(open, homes, goals, {*narrowing, *min_obstacle});
    if (frame.wanted(chart)) frame.set(chart, {chart_balance(open, found)});
    frame.set(balance, std::move(found));
  }
};

MAPSIGHT_STAGE(BalanceStage)

}  // namespace mapsight::basefinder
