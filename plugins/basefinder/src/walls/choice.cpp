#include "walls/choice.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "places.hpp"
#include "walls/bridges.hpp"
#include "walls/floor.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

constexpr std::size_t most_candidates = 40;

std::vector<Selection> of_strength(std::span<const Evidence> evidence,
                                   std::initializer_list<Evidence::Strength> strengths) {
  std::vector<Selection> found;
  for (const Evidence::Strength strength : strengths) {
    for (const Evidence& one : evidence) {
      if (one.strength == strength) found.push_back(one.selection);
    }
  }
  return found;
}

std::string setting_with(const TileMap& map, std::span<const Selection> taken, std::span<const Selection> more,
                         Raster& raster) {
  std::vector<Selection> all(taken.begin(), taken.end());
  all.insert(all.end(), more.begin(), more.end());
  return walls_setting(with_bridges(map, std::move(all), raster));
}

/// A few shapes or objects, as of coins or crates, do not tell where the walls are. Nor do a few marked tiles, if a
/// whole layer may be walls.
bool are_strays(std::span<const Evidence> evidence, std::span<const Selection> taken, Raster& raster) {
  constexpr double least_share = 0.02;
  const auto is_whole_layer = [](const Selection& some) { return some.only.empty() && !some.shapes; };
  if (std::ranges::any_of(taken, is_whole_layer)) return false;
  const bool has_rival = std::ranges::any_of(evidence, [&](const Evidence& one) {
    return one.meaning != Meaning::floor && one.meaning != Meaning::scenery &&
           one.strength == Evidence::Strength::doubtful && is_whole_layer(one.selection);
  });
  const auto is_loose = [](const Selection& some) { return some.shapes || some.layer->kind == Layer::Kind::objects; };
  if (!has_rival && !std::ranges::all_of(taken, is_loose)) return false;
  return cv::countNonZero(raster.touched_by(taken)) < least_share * raster.grid().bounds.area();
}

/// Analysis takes time and memory for every cell, so a few tiles must not span many.
void require_dense(const TileMap& map, cv::Rect bounds, const Location& where) {
  constexpr std::int64_t always_allowed = 1U << 20U;  // cells
  constexpr std::int64_t cells_for_each_stored = 16;
  std::int64_t stored = 0;
  for (const Layer& layer : map.layers) {
    for (const Chunk& chunk : layer.chunks) stored += chunk.area.area();
  }
  if (bounds.area() <= std::max(always_allowed, cells_for_each_stored * stored)) return;
  throw Error(where, "it spans " + dimensions(bounds.size()) + " cells, from " + bracketed(bounds.tl()) + " to " +
                         bracketed(bounds.br() - cv::Point(1, 1)) + ", but stores only " + std::to_string(stored) +
                         "; erase stray tiles, or keep parts that lie far apart in maps of their own");
}

}  // namespace

const Layer& grid_for(const TileMap& map, std::span<const Selection> walls, const Location& where) {
  const Layer* grid = nullptr;
  for (const Selection& wall : walls) {
    const Layer& layer = *wall.layer;
    if (!wall.opens && layer.kind != Layer::Kind::objects && (grid == nullptr || layer.cell.width < grid->cell.width))
      grid = &layer;
  }
  for (const bool of_objects : {false, true}) {
    for (const Layer& layer : map.layers) {
      if (grid == nullptr && !layer.bounds.empty() &&
          (of_objects || (layer.kind != Layer::Kind::objects && !layer.parallax)))
        grid = &layer;
    }
  }
  if (grid == nullptr) throw Error(where, "has no layer with a grid");
  require_dense(map, grid->bounds, where);
  return *grid;
}

std::vector<Selection> likely_walls(std::span<const Evidence> evidence) {
  using enum Evidence::Strength;
  std::vector<Selection> likely = of_strength(evidence, {dedicated, marked, shaped});
  return likely.empty() ? of_strength(evidence, {drawn}) : likely;
}

std::vector<Selection> weigh(std::span<const Evidence> evidence, Raster& raster) {
  using enum Evidence::Strength;
  std::vector<Selection> taken = of_strength(evidence, {dedicated, marked, shaped});
  const std::vector<Selection> art = of_strength(evidence, {drawn});
  if (art.empty()) return are_strays(evidence, taken, raster) ? std::vector<Selection>() : taken;
  const auto holds_collisions = [&](const Evidence& one) {
    return one.strength == dedicated && (one.meaning == Meaning::solid || has_values({&one.selection, 1})) &&
           cv::countNonZero(raster.touched_by({&one.selection, 1})) > 0;
  };
  if (std::ranges::any_of(evidence, holds_collisions)) return taken;

  // With no layer of collisions, tiles that are called walls are art only if the marks and shapes lie on them.
  constexpr double least_share_of_art = 0.25;
  const cv::Mat1b closed = raster.touched_by(taken);
  for (const Selection& tiles : art) {
    const cv::Mat1b cells = raster.barriers_of({&tiles, 1}).closed;
    if (cv::countNonZero(cells & closed) <= least_share_of_art * cv::countNonZero(cells)) taken.push_back(tiles);
  }
  return taken;
}

std::vector<PassedOver> passed_over(const TileMap& map, std::span<const Evidence> evidence,
                                    std::span<const Selection> taken, const Barriers& barriers, Raster& raster) {
  std::vector<PassedOver> found;
  for (const Evidence& one : evidence) {
    if (found.size() == most_candidates) break;
    if (one.meaning == Meaning::floor || std::ranges::count(taken, one.selection) > 0) continue;
    const Barriers own = raster.barriers_of({&one.selection, 1});
    const int more = cv::countNonZero(((own.closed | (own.fences & ~barriers.fences)) != 0) > barriers.closed);
    if (more == 0) continue;
    found.push_back({describe_selection(one.selection), setting_with(map, taken, {&one.selection, 1}, raster), more});
  }
  return found;
}

void require_decided(const TileMap& map, std::span<const Selection> undecided, std::span<const Selection> taken,
                     Raster& raster, const Location& where) {
  if (undecided.empty()) return;
  undecided = undecided.first(std::min(most_candidates, undecided.size()));
  std::vector<std::string> names(undecided.size());
  std::ranges::transform(undecided, names.begin(), describe_selection);
  throw Error(where, "does not say whether " + listed(names) + " can be walked on. Choose one" +
                         (undecided.size() > 1 ? ", or leave out what is open:\n  " : ":\n  ") +
                         as_flag(setting_with(map, taken, {}, raster)) + "  if so\n  " +
                         as_flag(setting_with(map, taken, undecided, raster)) + "  if not");
}

void refuse_with_candidates(const TileMap& map, std::span<const Evidence> evidence, const Location& where) {
  std::vector<Selection> candidates;
  const auto add = [&](const Selection& some) {
    if (candidates.size() > most_candidates || std::ranges::count(candidates, some) > 0) return;
    if (std::ranges::count(selected_pieces(some), true) > 0) candidates.push_back(some);
  };
  for (const Evidence& one : evidence) add(one.selection);
  for (const Layer& layer : map.layers) {
    if (judge(layer.marks).meaning != Meaning::actor) add({&layer});
  }
  for (const Layer& layer : map.layers) {
    for (const std::string& label : labels_on(layer)) {
      const Judgement named{meaning_of(label)};
      if (named.meaning == Meaning::open) add({&layer, {}, {label}});
      if (!named.is_passable()) add({&layer, {label}});
    }
  }
  std::string message = "does not say which the walls are";
  for (const std::string& file : map.unread) message += "; that may be in " + file;
  message += ". Name them with one of these, or join several in one list:";
  for (const Selection& some : std::span(candidates).first(std::min(most_candidates, candidates.size())))
    message += "\n  " + as_flag(walls_setting({&some, 1}));
  throw Error(where, message + (candidates.size() > most_candidates ? "\n  ..." : "") +
                         "\nOr name the ground with --set 'terrains=[{layer: NAME, tiles: [1, 2]}]'");
}

}  // namespace mapsight::basefinder
