#include "targets/policy.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::pathfind {

struct PolicyStage : Stage {
  static constexpr About about{"policy", "Holds the costs of moving and the priorities among targets."};

  using PointsByCode = Named<Located<double>>;

  static Spec cost(std::string help) { return {.help = std::move(help), .unit = "cost", .min = 1, .max = 1000}; }
  static Spec priority(std::string help) {
    return {.help = std::move(help), .unit = "points", .min = -1e6, .max = 1e6};
  }
  static Spec penalty(std::string help) { return {.help = std::move(help), .unit = "points", .min = 0, .max = 1e6}; }

  Output<Policy> output{this, "policy", "For pathfind.plan and `mapsight simulate`."};

  Parameter<int> step_cost{this, "step_cost", 1, cost("Of entering a cell.")};
  Parameter<int> ambush_cost{this, "ambush_cost", 1, cost("Of entering one where there may be an ambush.")};
  Parameter<std::vector<Ground>> sheltered{this,
                                           "sheltered",
                                           {},
                                           {.help = "The layout codes of the cells that have no ambushes.",
                                            .choices = {board::ground_codes.begin(), board::ground_codes.end()}}};

  Parameter<double> mystery{this, "mystery", 0, priority("Of a mystery. It is fetched only if this is above 0.")};
  Parameter<double> ammo{this, "ammo", 0, priority("Of an ammo supply. It is fetched only if this is above 0.")};
  Parameter<double> siren{this, "siren", 0, priority("Of a siren or a fortress.")};
  Parameter<PointsByCode> sizes{this, "sizes", {}, priority("Of an enemy, by its size: 1 to 3, or 0 for unknown.")};
  Parameter<PointsByCode> hulls{this, "hulls", {}, priority("Added by its hull: L, M, C, T, or E for unknown.")};

  Parameter<double> look_ahead{this, "look_ahead", 100,
                               penalty("Lost for each fight expected on the way to the boss afterwards.")};
  Parameter<double> blocker{this, "blocker", 1000, penalty("Lost for each fight on the way to the target.")};
  Parameter<double> travel{this, "travel", 0, penalty("Lost for each unit of the route's cost.")};
  Parameter<double> weight{this, "weight", 1, penalty("Lost for each unit of the weight that the map gives the cell.")};
  Parameter<std::vector<TargetKind>> before_boss{
      this,
      "before_boss",
      {},
      {.help = "What is still cleared once the boss is there.", .choices = target_kind_names()}};
  Parameter<double> resupply{this, "resupply", 0, priority("Of an ammo supply, for a fleet that would run out.")};
  Parameter<std::vector<Located<std::string>>> order{
      this, "order", {}, {.help = "Enemy codes, such as [1L, 1M, 2L]: of those in reach, the first listed is fought."}};
  Parameter<int> preserve{this,
                          "preserve",
                          0,
                          {.help = "So many of the first enemies in `order` are saved for when ammo is out.",
                           .unit = "enemies",
                           .min = 0,
                           .max = 100}};

  void prepare(Setup& setup) override {
    policy_ = {.costs = {*step_cost, *ambush_cost, *sheltered},
               .mystery = *mystery,
               .ammo = *ammo,
               .siren = *siren,
               .sizes = checked(setup, *sizes, "size", board::codes::enemy_sizes),
               .hulls = checked(setup, *hulls, "hull", board::codes::hulls),
               .look_ahead = *look_ahead,
               .blocker = *blocker,
               .travel = *travel,
               .weight = *weight,
               .before_boss = *before_boss,
               .resupply = *resupply,
               .preserve = *preserve};
    for (const auto& [code, where] : *order) {
      if (board::thing_of(code) != Thing::enemy) {
        setup.error(where,
                    quote(code) + " is no enemy's code; write a size 0 to 3 and a hull L, M, C, T or E, such as 2M");
      }
      policy_.order.push_back(code);
    }
    if (*preserve > 0 && order->empty()) setup.warn(preserve.where(), "`preserve` does nothing without an `order`");
  }

  void run(Frame& frame) const override { frame.set(output, policy_); }

 private:
  static std::map<std::string, double> checked(Setup& setup, const PointsByCode& given, const std::string& what,
                                               std::string_view letters) {
    std::vector<std::string> known;
    for (const char letter : letters) known.emplace_back(1, letter);
    std::map<std::string, double> points;
    for (const auto& [code, entry] : given) {
      if (std::ranges::find(known, code) == known.end()) {
        setup.error(entry.where, "an enemy has no " + what + ' ' + quote(code) + suggest(code, known));
      }
      points[code] = entry.value;
    }
    return points;
  }

  Policy policy_;
};

MAPSIGHT_STAGE(PolicyStage)

}  // namespace mapsight::pathfind
