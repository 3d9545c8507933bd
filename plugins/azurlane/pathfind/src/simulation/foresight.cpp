#include "simulation/foresight.hpp"

#include <set>

#include "routing/route_search.hpp"

namespace mapsight::pathfind {
namespace {

/// Positions tried times the board's cells: about half a second's work.
constexpr std::size_t foresight_budget = std::size_t{1} << 22U;

class Foresight {
 public:
  explicit Foresight(const Game& game) { explore(game); }

  [[nodiscard]] std::optional<int> fewest() const { return gave_up_ ? std::nullopt : fewest_; }

 private:
  /// What is cleared and where the fleet is settle all that can follow.
  bool first_visit(const Sea& sea) {
    std::vector<int> position{sea.fleet};
    for (int cell = 0; cell < sea.size(); ++cell) {
      if (sea.cells[cell].cleared) position.push_back(cell);
    }
    gave_up_ = tried_.size() * sea.cells.size() > foresight_budget;
    return !gave_up_ && tried_.insert(std::move(position)).second;
  }

  void explore(const Game& game) {
    const Sea sea = game.sea();
    const auto hopeless = [&] { return gave_up_ || (fewest_ && *fewest_ <= game.extra_fights()); };
    if (hopeless() || !first_visit(sea)) return;
    if (game.won()) {
      fewest_ = game.extra_fights();
      return;
    }
    const RouteSearch search(sea);
    std::vector<int> targets = cells_holding(sea, Thing::boss);  // first, since nothing can do better
    for (const Thing kind : {Thing::enemy, Thing::siren})
      std::ranges::copy(cells_holding(sea, kind), std::back_inserter(targets));
    for (const int cell : targets) {
      if (hopeless()) return;
      const std::optional<Route> route = search.route_to(cell);
      if (!route || !route->blockers.empty()) continue;
      Game next = game;
      next.sail(sea, *route);
      explore(next);
    }
  }

  std::optional<int> fewest_;
  bool gave_up_ = false;
  std::set<std::vector<int>> tried_;
};

}  // namespace

std::optional<int> fewest_extra_fights(const Game& game) { return Foresight(game).fewest(); }

}  // namespace mapsight::pathfind
