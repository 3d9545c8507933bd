#include <mapsight/pathfind/grid_graph.hpp>
#include <mapsight/plugin.hpp>

#include "follow/stitch.hpp"
#include "route/find_route.hpp"

namespace mapsight::tiles {

class RouteStage : public Stage {
 public:
  static constexpr About about{"route", "Finds the cheapest way between two cells, by your own codes."};

  void prepare(Setup& setup) override {
    if (!from_->is_null()) read_place(*from_, "from");
    if (!to_->is_null()) read_place(*to_, "to");
    const auto check_code = [&](const std::string& code, const Location& where) {
      if (code.size() != 2) setup.error(where, quote(code) + " is not a code; each has two characters");
    };
    for (const std::string& wall : *walls_) check_code(wall, walls_.where());
    for (const auto& [code, cost] : *costs_) {
      check_code(code, costs_.where());
      if (std::ranges::count(*walls_, code) > 0)
        setup.error(costs_.where(), quote(code) + " is a wall, so it can have no cost");
    }
    if (costs_->size() > most_costs)
      setup.error(costs_.where(), "at most " + std::to_string(most_costs) + " codes can have a cost");
  }

  void run(Frame& frame) const override {
    const Node from = frame[from_];
    const Node to = frame[to_];
    if (to.is_null() && !*always_) return;
    if (from.is_null() || to.is_null())
      throw Error("a route needs both `from` and `to`: each a code, a cell's name, or [col, row]");
    const View& view = frame[view_];
    if (*diagonals_ && view.lattice.shape == TileShape::hex) frame.warn("`diagonals` has no effect on hexagons");
    frame.set(route_, find_route(frame[world_] != nullptr ? *frame[world_] : world_of(view), {view.columns, view.rows},
                                 read_place(from, "from"), read_place(to, "to"), {*walls_, *costs_, *diagonals_}));
  }

 private:
  Input<View> view_{this, "view", "The cells in sight."};
  OptionalInput<World> world_{this, "world", "All that has been seen, to search in the view's place."};
  OptionalOutput<Route> route_{this, "route", "The cells, pixels and directions of the way. Only when `to` is set."};
  FrameParameter<Node> from_{this, "from", Node{}, {.help = "The start: a code, a cell's name, or [col, row]."}};
  FrameParameter<Node> to_{
      this, "to", Node{}, {.help = "The goal, in the same forms. Of several cells with a code, the cheapest."}};
  Parameter<std::vector<std::string>> walls_{this, "walls", {}, {.help = "The codes that cannot be entered."}};
  Parameter<std::map<std::string, double>> costs_{
      this,
      "costs",
      {},
      {.help = "By code, the cost of entering a cell. It is 1 for the rest.",
       .min = pathfind::least_cost,
       .max = pathfind::greatest_cost}};
  Parameter<bool> diagonals_{
      this, "diagonals", false, {.help = "Allows a diagonal move where both cells beside it are open."}};
  Parameter<bool> always_{
      this, "always", false, {.help = "A run with no `to` is an error, and not just one with no route."}};
};

MAPSIGHT_STAGE(RouteStage)

}  // namespace mapsight::tiles
