#include <mapsight/plugin.hpp>

#include "planner.hpp"

namespace mapsight::pathfind {

struct PlanStage : Stage {
  static constexpr About about{"plan", "Finds the route and the clicks to a goal, or to the best next target."};

  Input<board::Board> board{this, "board", "The map and what is on it."};
  Input<Policy> policy{this, "policy", "The costs and priorities."};
  Output<Plan> plan{this, "plan", "The goal, the route, its blockers and its clicks, or why there are none."};
  FrameParameter<std::optional<std::string>> goal{
      this, "goal", std::nullopt, {.help = "The cell to reach, such as D6. Without one, the policy chooses."}};
  FrameParameter<Mover> fleet{this,
                              "fleet",
                              Mover::selected,
                              {.help = "Which fleet moves.", .choices = {"selected", "other", "best", "roles"}}};
  Parameter<bool> piloted{
      this, "piloted", false, {.help = "A pilot switches the fleets, so `fleet: selected` stands for `roles`."}};

  void prepare(Setup& setup) override {
    const std::optional<std::string>& name = *goal;
    if (name && !parse_cell_name(*name)) setup.error(goal.where(), no_cell(*name));
  }

  void run(Frame& frame) const override {
    const std::optional<std::string> name = frame[goal];
    const std::optional<CellIndex> cell = name ? parse_cell_name(*name) : std::nullopt;
    if (name && !cell) throw Error(no_cell(*name));
    const Mover mover = *piloted && frame[fleet] == Mover::selected ? Mover::roles : frame[fleet];
    frame.set(plan, make_plan(frame[board], frame[policy], cell, mover));
  }

 private:
  static std::string no_cell(const std::string& name) {
    return "the goal " + quote(name) + " is no cell; write a column's letter and a row's number, such as D6";
  }
};

MAPSIGHT_STAGE(PlanStage)

}  // namespace mapsight::pathfind
