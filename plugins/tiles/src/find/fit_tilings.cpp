#include "find/fit_tilings.hpp"

#include "find/lookalikes.hpp"
#include "find/origin.hpp"

namespace mapsight::tiles {
namespace {

bool is_diamond(const Steps& steps) { return steps(0, 1) != 0; }

/// A candidate's log odds against there being no grid are a weighted sum. The weights of this and of `odds_by_tiles`
/// were fitted together by maximum likelihood; see docs/methods/tiles.md.
double evidence(double value) { return std::log1p(std::max(value, 0.0)); }

double odds_by_repetition(const Candidate& candidate, double tiles) {
  const bool diamonds = is_diamond(candidate.steps);  // text, menus and enlarged pixels make none by chance
  return -20.82 + 2.24 * evidence(candidate.repetition.weakest) + 1.93 * evidence(candidate.repetition.mean) -
         0.75 * evidence(candidate.finer) + 1.8 * evidence(candidate.multiples) -
         (is_oblong(candidate.steps) ? 2.57 : 0) + (diamonds ? 1.87 : 0) + (candidate.classic ? 1 : 0) -
         3.07 * std::log(tiles / 300) - 6.26 * std::max(0.0, std::log(100 / tiles)) -
         2.22 * std::max(0.0, std::log(tiles / 1000));
}

double odds_by_tiles(const Seams& seams, const Twins& twins, double tiles) {
  double seam = 0;
  cv::minMaxLoc(along_outline(seams, Corners{{{0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}}}), nullptr, &seam);
  return 5.01 * evidence(twins.significance) + 3.76 * evidence(seam * std::sqrt(tiles));
}

struct Weighed {
  Candidate candidate;
  double log_odds = 0;
  Twins twins{};
  bool list = false;
};

double sum_of_odds(std::span<const Weighed> all) {
  double sum = 0;
  for (const Weighed& one : all) sum += std::exp(one.log_odds);
  return sum;
}

/// The one of which most others are multiples.
auto commonest_base(std::vector<Candidate>& candidates) {
  return std::ranges::max_element(candidates, {}, [](const Candidate& base) {
    return base.finer < base.repetition.weakest / 2 ? base.multiples : -1;
  });
}

/// The likeliest first. Only a few candidates are looked at closely. The base of the others is always among them, since
/// fine tiles start far behind their many multiples, and gain most from that look. So are a classic one, and the halves
/// and thirds of the best, if they are too fine for a shift map of this `scale` to show.
std::vector<Weighed> weigh(Pyramid& pyramid, std::vector<Candidate> candidates, int scale) {
  constexpr double most_by_tiles = 19;  // nearly always, but for the base
  constexpr double far_behind = 2;
  constexpr std::size_t most_weighed = 6;
  constexpr double least_pitch = 9;  // px; the blocks of a JPEG pass for tiles of 8
  if (candidates.empty()) return {};
  const auto tiles_of = [&](const Candidate& one) {
    return pyramid.size().area() / std::abs(cv::determinant(one.steps));
  };
  const auto first_odds = [&](const Candidate& one) { return odds_by_repetition(one, tiles_of(one)); };
  std::ranges::stable_sort(candidates, std::greater{}, first_odds);
  const auto base = commonest_base(candidates);
  std::rotate(candidates.begin(), base, base + 1);

  std::vector<Weighed> all;
  const auto look_at = [&](const Candidate& one) {
    const Sheet sheet = pyramid.sheet(one.steps, twin_side);
    const Twins twins = find_twins(sheet);
    const Seams seams = find_seams(sheet);
    all.push_back(
        {one, first_odds(one) + odds_by_tiles(seams, twins, tiles_of(one)), twins, is_list(one.repetition, seams)});
    std::ranges::stable_sort(all, std::greater{}, &Weighed::log_odds);
  };
  for (const Candidate& one : candidates) {
    const bool in_the_running =
        all.empty() || first_odds(one) + most_by_tiles >= std::max(all.front().log_odds, 0.0) - far_behind;
    if (one.classic || (in_the_running && all.size() < most_weighed)) look_at(one);
  }
  const Candidate best = all.front().candidate;
  for (const double part : {2, 3}) {
    const double pitch = pitch_of(best.steps) / part;
    if (pitch >= least_pitch && pitch < least_square * scale) look_at({best.steps * (1 / part), best.repetition});
  }
  return all;
}

/// The usual size of pixel art's tiles says much about which lattice is the game's. It says little about whether there
/// is one, since menus are drawn in the same pixels, so the sum of the odds stays as it is.
void favour_classic(std::vector<Weighed>& all) {
  constexpr double favour = 5;
  const double before = sum_of_odds(all);
  for (Weighed& one : all) one.log_odds += one.candidate.classic ? favour : 0;
  const double rise = std::log(sum_of_odds(all) / before);
  for (Weighed& one : all) one.log_odds -= rise;
  std::ranges::stable_sort(all, std::greater{}, &Weighed::log_odds);
}

Tiling place(Pyramid& pyramid, const Steps& steps, const Hints& hints) {
  const TileShape shape = hints.shape.value_or(shape_of(steps));
  if (hints.origin) return {steps, *hints.origin - cv::Point2d(hints.searched.tl()), shape};
  return find_origin(pyramid, steps, shape, find_twins(pyramid.sheet(steps, twin_side)));
}

/// The usual steps at the scale at which they give a candidate's lattice, if there is one.
std::optional<Steps> scaled_to(const Steps& usual, const Steps& candidate) {
  const Steps scaled = usual * (pitch_of(candidate) / pitch_of(usual));
  return same_lattice(scaled, candidate) ? std::optional(scaled) : std::nullopt;
}

std::vector<Tiling> search(Pyramid& pyramid, const Repeats& repeats, const Hints& hints) {
  constexpr std::size_t most = 3;
  std::vector<Candidate> candidates = find_candidates(repeats);
  std::erase_if(candidates, [&](const Candidate& one) {
    return (hints.shape && is_diamond(one.steps) == (hints.shape == TileShape::square)) ||
           (hints.usual_steps && !scaled_to(*hints.usual_steps, one.steps));
  });
  std::vector<Weighed> weighed = weigh(pyramid, std::move(candidates), repeats.scale);
  favour_classic(weighed);
  const double total = 1 + sum_of_odds(weighed);

  std::vector<Tiling> tilings;
  for (const auto& [candidate, log_odds, twins, list] : weighed) {
    const Steps& steps = candidate.steps;
    const double probability = std::exp(log_odds) / total;
    if (tilings.size() == most || probability < (hints.usual_steps ? 0.001 : 0.05)) break;
    if (hints.usual_steps) {
      tilings.push_back(place(pyramid, scaled_to(*hints.usual_steps, steps).value_or(steps), hints));
    } else {
      tilings.push_back(is_diamond(steps) ? find_origin_and_shape(pyramid, steps, hints.shape, twins)
                                          : find_origin(pyramid, steps, TileShape::square, twins));
    }
    tilings.back().probability = probability;
    if (list) tilings.back().lookalike = Lookalike::list;
  }
  if (!tilings.empty() && is_text(pyramid, pitch_of(tilings.front().steps)))
    tilings.front().lookalike = Lookalike::text;
  const auto is_usual = [&](const Tiling& tiling) {
    return cv::norm(tiling.steps - *hints.usual_steps) < 0.004 * pitch_of(tiling.steps);
  };
  if (hints.usual_steps && std::ranges::none_of(tilings, is_usual))
    tilings.emplace_back(place(pyramid, *hints.usual_steps, hints)).probability = 0;
  return tilings;
}

}  // namespace

Tilings fit_tilings(const cv::Mat3b& picture, const Repeats& repeats, const Hints& hints) {
  Tilings tilings{.area = hints.searched, .origin_known = hints.origin.has_value()};
  if (hints.followed) return tilings;
  Pyramid pyramid(picture(hints.searched));
  tilings.all = hints.steps ? std::vector{place(pyramid, *hints.steps, hints)} : search(pyramid, repeats, hints);
  for (Tiling& tiling : tilings.all) {
    tiling.origin = hints.origin.value_or(tiling.origin + cv::Point2d(hints.searched.tl()));
    if (hints.origin) tiling.origin_probability = 1;
  }
  return tilings;
}

}  // namespace mapsight::tiles
