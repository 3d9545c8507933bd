#include "passes.hpp"
#include "support/sweep.hpp"

namespace mapsight::bench {
namespace {

using board::Board;

/// One frame of a sweep, with the board as it was before.
struct Turn {
  std::span<const Board> maps;
  std::optional<Board> previous;
  View view;
  board::Report report;

  [[nodiscard]] Board play() const {
    const Board* before = previous ? &*previous : nullptr;
    return maps.empty() ? board::explore(before, view, test::campaign_hud(), report, {})
                        : board::track(maps, before, view, test::campaign_hud(), report, {});
  }
};

/// Times sweeps of four views over the maps from `first` on, choosing among `candidates` maps; none means exploring.
void sweeps(benchmark::State& state, std::size_t first, std::size_t candidates) {
  const std::span<const Board> all = test::campaign_maps();
  std::vector<Turn> turns;
  for (std::size_t i = first; i < all.size(); ++i) {
    test::Sweep sweep(all[i].map, static_cast<int>(i) + 1);
    for (int view = 0; view < 4; ++view) {
      Turn turn{.maps = all.subspan(i - (i % std::max<std::size_t>(candidates, 1)), candidates)};
      if (view > 0) {
        turn.previous = turns.back().play();
        turn.report.swipe = sweep.swipe();
      }
      turn.view = sweep.spoil(test::painter().truth(sweep.scene).view);
      turns.push_back(std::move(turn));
    }
  }
  while (state.KeepRunningBatch(std::ssize(turns))) {
    for (const Turn& turn : turns) benchmark::DoNotOptimize(turn.play());
  }
  count_passes(state);
}

constexpr std::size_t chapter_14 = 52;  // the largest maps are from here on
BENCHMARK_CAPTURE(sweeps, named_map, 0, 1);
BENCHMARK_CAPTURE(sweeps, named_large_map, chapter_14, 1);
BENCHMARK_CAPTURE(sweeps, any_of_a_chapter, 0, 4);
BENCHMARK_CAPTURE(sweeps, any_of_a_large_chapter, chapter_14, 4);
BENCHMARK_CAPTURE(sweeps, explored, 0, 0);

}  // namespace
}  // namespace mapsight::bench
