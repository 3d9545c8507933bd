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
  FrameParameter<std::optional<Mover>> fleet{
      this,
      "fleet",
      std::nullopt,
      {.help = "Which fleet moves; by default the selected one, or under a pilot by their roles.",
       .choices = {"selected", "other", "best", "roles"}}};
  Parameter<bool> piloted{
      this, "piloted", false, {.help = "A pilot switches the fleets, so that each can have its role."}};

  void prepare(Setup& setup) override {
    const std::optional<std::string>& name = *goal;
    if (name && !parse_cell_name(*name)) setup.error(goal.where(), no_cell(*name));
    if (*piloted && *fleet == Mover::other)
      setup.error(fleet.where(), "with fleet=other a pilot would switch fleets for ever; give selected, best or roles");
  }

  void run(Frame& frame) const override {
    const std::optional<std::string> name = frame[goal];
    const std::optional<CellIndex> cell = name ? parse_cell_name(*name) : std::nullopt;
    if (name && !cell) throw Error(no_cell(*name));
    const Mover mover = frame[fleet].value_or(*piloted ? Mover::roles : Mover::selected);
    Plan made = make_plan(frame[board], frame[policy], cell, mover);
    made.by_roles = mover == Mover::roles;
    made.keeps_fleet = mover == Mover::selected;
    frame.set(plan, std::move(made));
  }

 private:
  static std::string no_cell(const std::string& name) {
    return "the goal " + quote(name) + " is no cell; write a column's letter and a row's number, such as D6";
  }
};

MAPSIGHT_STAGE(PlanStage)

}  // namespace mapsight::pathfind
