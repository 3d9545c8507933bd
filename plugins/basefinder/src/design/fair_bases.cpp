#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <opencv2/core.hpp>
#include <utility>

#include "design/placement.hpp"
#include "design/territory.hpp"
#include "search/voronoi_graph.hpp"

namespace mapsight::basefinder {
namespace {

// The effort, and the weights and temperatures below, were chosen on losttemple, to take about two seconds there.
constexpr std::size_t coarse_seeds = 1000;
constexpr int annealings = 8;
constexpr std::size_t moves_per_site = 16;
constexpr std::size_t most_climbs = 600;
constexpr std::size_t climbing_cells = 30'000'000;  // searched in all

/// The distances from one site to what decides fairness.
struct Profile {
  Vertex vertex = 0;             ///< of the grid
  std::vector<float> samples;    ///< to each sample of the ground
  std::vector<double> arrivals;  ///< at the objectives, in ascending order
};

Profile profile_of(Vertex vertex, std::span<const Length> lengths, std::span<const Vertex> samples,
                   std::span<const Goal> objectives) {
  Profile profile{vertex, std::vector<float>(samples.size())};
  for (std::size_t i = 0; i < samples.size(); ++i) profile.samples[i] = static_cast<float>(lengths[samples[i]]);
  for (const Goal& goal : objectives)
    profile.arrivals.push_back(
        static_cast<double>(lengths[std::ranges::min(goal, {}, [&](Vertex end) { return lengths[end]; })]));
  std::ranges::sort(profile.arrivals);
  return profile;
}

/// What the search minimises.
class Score {
 public:
  /// Each sample stands for that area of the ground. `widest` is the most that the closest two bases can be apart.
  Score(std::vector<int> areas, Length widest) : areas_(std::move(areas)), widest_(static_cast<double>(widest)) {
    for (const int area : areas_) total_ += area;
  }

  /// The worst territory's relative departure from an even share, plus the worst race's, plus a little for closeness.
  double operator()(std::span<const Profile* const> bases, double closest) {
    constexpr double closeness_weight = 0.1;  // a tenth more distance is worth a hundredth of a share
    std::vector<std::span<const double>> arrivals;
    arrivals.reserve(bases.size());
    for (const Profile* base : bases) arrivals.emplace_back(base->arrivals);
    return territory_error(bases) + race_gap(arrivals) / (widest_ / 2) + closeness_weight * (1 - closest / widest_);
  }

 private:
  /// A tie is nobody's. The loops are kept apart and free of branches, so that they vectorise.
  double territory_error(std::span<const Profile* const> bases) {
    const std::size_t count = areas_.size();
    first_ = bases.front()->samples;
    second_.assign(count, std::numeric_limits<float>::max());
    float* const first = first_.data();
    float* const second = second_.data();
    for (const Profile* base : bases.subspan(1)) {
      const float* own = base->samples.data();
      for (std::size_t i = 0; i < count; ++i) {
        const float later = std::max(own[i], first[i]);
        second[i] = std::min(second[i], later);
      }
      for (std::size_t i = 0; i < count; ++i) first[i] = std::min(first[i], own[i]);
    }
    const int* areas = areas_.data();
    double worst = 0;
    for (const Profile* base : bases) {
      const float* own = base->samples.data();
      int area = 0;
      for (std::size_t i = 0; i < count; ++i) area += areas[i] & -static_cast<int>(own[i] < second[i]);
      worst = std::max(worst, std::abs(area * static_cast<double>(bases.size()) / total_ - 1));
    }
    return worst;
  }

  std::vector<int> areas_;
  double widest_;
  double total_ = 0;
  std::vector<float> first_;   ///< the earliest arrival at each sample
  std::vector<float> second_;  ///< and the next
};

/// Simulated annealing over the seeds of a coarse graph.
class Annealer {
 public:
  Annealer(GridGraph& grid, std::span<const Vertex> sites, const Arrangement& spread,
           std::span<const Goal> objectives) {
    Progress progress("measuring the map", 1);
    VoronoiGraph coarse(grid, seeds_for(grid, sites, spread, objectives), progress);
    const std::vector<Vertex>& seeds = coarse.seeds();
    std::vector<Vertex> all(seeds.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Goal> goals(objectives.begin(), objectives.end());
    for (Goal& goal : goals) {
      for (Vertex& cell : goal) cell = coarse.region_of(cell);
    }

    profiles_.resize(seeds.size());
    for (const Vertex seed : all) {
      if (!std::ranges::binary_search(sites, seeds[seed])) continue;
      sites_.push_back(seed);
      profiles_[seed] = profile_of(seeds[seed], coarse.search({&seed, 1}, progress), all, goals);
    }
    for (const Vertex base : spread.bases) spread_.push_back(coarse.region_of(base));
    score_ = Score(coarse.areas(), spread.closest);
  }

  /// The best arrangement met, as vertices of the grid, and the distance between its closest two on the coarse graph.
  std::pair<std::vector<Vertex>, double> anneal(double least, bool from_spread, cv::RNG& random, Progress& progress) {
    constexpr double hottest = 0.05;
    constexpr double coldest = 0.002;
    std::vector<Vertex> bases = spread_;
    if (!from_spread) std::ranges::generate(bases, [&] { return any_site(random); });
    double energy = energy_of(bases, least, std::numeric_limits<double>::infinity());
    std::pair best{energy, bases};
    InterruptCheck check(progress);
    const std::size_t moves = moves_per_site * std::max<std::size_t>(sites_.size(), 100);
    for (std::size_t move = 0; move < moves; ++move) {
      check(profiles_.size());
      const double heat = hottest * std::pow(coldest / hottest, static_cast<double>(move) / static_cast<double>(moves));
      Vertex& base = bases[random(bases.size())];
      const Vertex before = std::exchange(base, site_near(base, random));
      const double tolerated = energy - heat * std::log(1 - random.uniform(0.0, 1.0));
      if (const double proposed = energy_of(bases, least, tolerated); proposed <= tolerated) {
        energy = proposed;
        if (energy < best.first) best = {energy, bases};
      } else {
        base = before;
      }
    }
    const double closest = closest_of(best.second);
    for (Vertex& base : best.second) base = profiles_[base].vertex;
    return {best.second, closest};
  }

 private:
  static std::vector<Vertex> seeds_for(const GridGraph& grid, std::span<const Vertex> sites, const Arrangement& spread,
                                       std::span<const Goal> objectives) {
    std::vector<Vertex> seeds = lattice_seeds(grid, sites, coarse_seeds);
    const std::span<const Goal> first_objectives = objectives.first(std::min(objectives.size(), coarse_seeds / 4));
    seeds.insert(seeds.end(), spread.bases.begin(), spread.bases.end());
    for (const Goal& goal : first_objectives) seeds.push_back(goal.front());
    std::ranges::sort(seeds);
    seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
    return seeds;
  }

  Vertex any_site(cv::RNG& random) const { return sites_[random(sites_.size())]; }

  /// The nearest of 1, 2, 4... or 256 random sites, so that hops of every length are tried.
  Vertex site_near(Vertex from, cv::RNG& random) const {
    const std::vector<float>& lengths = profiles_[from].samples;
    Vertex nearest = any_site(random);
    for (unsigned draws = 1U << random(9); draws > 1; --draws) {
      const Vertex other = any_site(random);
      if (other != from && (nearest == from || lengths[other] < lengths[nearest])) nearest = other;
    }
    return nearest;
  }

  [[nodiscard]] double closest_of(std::span<const Vertex> bases) const {
    float closest = std::numeric_limits<float>::max();
    for (std::size_t a = 0; a < bases.size(); ++a) {
      for (const Vertex b : bases.first(a)) closest = std::min(closest, profiles_[bases[a]].samples[b]);
    }
    return closest;
  }

  /// Where crowding alone passes `limit`, the rest is not worked out.
  double energy_of(std::span<const Vertex> bases, double least, double limit) {
    constexpr double crowding_weight = 10;
    // Every pair that is too close counts, so that parting any one of them is a gain.
    double crowding = 0;
    for (std::size_t a = 0; a < bases.size(); ++a) {
      for (const Vertex b : bases.first(a)) {
        crowding += crowding_weight * std::max(0.0, 1 - profiles_[bases[a]].samples[b] / least);
      }
    }
    if (crowding > std::max(limit, 0.0)) return crowding;
    std::vector<const Profile*> profiles(bases.size());
    std::ranges::transform(bases, profiles.begin(), [&](Vertex base) { return &profiles_[base]; });
    return score_(profiles, closest_of(bases)) + crowding;
  }

  std::vector<Profile> profiles_;  ///< by seed; empty for one that is no site
  std::vector<Vertex> sites_;
  std::vector<Vertex> spread_;
  Score score_{{}, 1};
};

/// Hill climbing on the grid itself, where each move costs a search.
class Climber {
 public:
  Climber(GridGraph& grid, const Arrangement& spread, std::span<const Goal> objectives, double least)
      : grid_(grid),
        objectives_(objectives),
        least_(least),
        samples_(sample_of(grid)),
        score_(std::vector(samples_.size(), 1), spread.closest) {}

  /// Keeps these bases if they are the best so far. Returns the distance between their closest two.
  Length offer(std::span<const Vertex> bases, Progress& progress) {
    State state{.apart = std::vector<Length>(bases.size() * bases.size(), no_path)};
    for (const Vertex base : bases) state.profiles.push_back(std::make_shared<Profile>(Profile{base}));
    for (std::size_t base = 0; base < bases.size(); ++base) place(state, base, bases[base], progress);
    return keep_if_better(std::move(state));
  }

  /// Tries moving one base by up to `reach` cells each way.
  void climb(std::span<const Vertex> sites, int reach, cv::RNG& random, Progress& progress) {
    const std::size_t base = random(best_.profiles.size());
    const Vertex from = best_.profiles[base]->vertex;
    const cv::Point to =
        grid_.cell(from) + cv::Point{random.uniform(-reach, reach + 1), random.uniform(-reach, reach + 1)};
    if (!inside(grid_.size(), to) || grid_.vertex(to) == from || !std::ranges::binary_search(sites, grid_.vertex(to)))
      return;
    State state = best_;
    place(state, base, grid_.vertex(to), progress);
    keep_if_better(std::move(state));
  }

  [[nodiscard]] Arrangement best() const {
    Arrangement arrangement{.closest = std::ranges::min(best_.apart)};
    for (const auto& profile : best_.profiles) arrangement.bases.push_back(profile->vertex);
    std::ranges::sort(arrangement.bases);
    return arrangement;
  }

 private:
  struct State {
    std::vector<std::shared_ptr<const Profile>> profiles;
    std::vector<Length> apart;  ///< for each two different bases
    double score = std::numeric_limits<double>::infinity();
  };

  /// Every cell or, of very many, a random one from each run of some.
  static std::vector<Vertex> sample_of(const GridGraph& grid) {
    constexpr std::size_t most = 1U << 16U;
    const auto run = static_cast<unsigned>(grid.open_cells() / most + 1);
    cv::RNG random;
    std::vector<Vertex> samples;
    unsigned place = 0;
    unsigned chosen = 0;
    grid.for_each_vertex([&](Vertex vertex) {
      if (place == chosen) samples.push_back(vertex);
      if (++place < run) return;
      place = 0;
      chosen = random(run);
    });
    return samples;
  }

  void place(State& state, std::size_t base, Vertex site, Progress& progress) {
    const std::span<const Length> lengths = grid_.search({&site, 1}, progress);
    state.profiles[base] = std::make_shared<Profile>(profile_of(site, lengths, samples_, objectives_));
    const std::size_t count = state.profiles.size();
    for (std::size_t other = 0; other < count; ++other) {
      if (other == base) continue;
      state.apart[base * count + other] = state.apart[other * count + base] = lengths[state.profiles[other]->vertex];
    }
  }

  Length keep_if_better(State state) {
    const Length closest = std::ranges::min(state.apart);
    if (static_cast<double>(closest) < least_) return closest;
    std::vector<const Profile*> profiles(state.profiles.size());
    std::ranges::transform(state.profiles, profiles.begin(), [](const auto& profile) { return profile.get(); });
    state.score = score_(profiles, static_cast<double>(closest));
    if (state.score <= best_.score) best_ = std::move(state);
    return closest;
  }

  GridGraph& grid_;
  std::span<const Goal> objectives_;
  double least_;
  std::vector<Vertex> samples_;
  Score score_;
  State best_;
};

}  // namespace

Arrangement fair_bases(GridGraph& grid, std::span<const Vertex> sites, const Arrangement& spread,
                       std::span<const Goal> objectives, double separation) {
  const double least = std::max(1.0, separation * static_cast<double>(spread.closest));
  Annealer annealer(grid, sites, spread, objectives);
  Climber climber(grid, spread, objectives, least);
  const std::size_t climbs = std::min(most_climbs, climbing_cells / grid.open_cells());
  const std::size_t annealing_work = climbs / annealings + 1;
  Progress progress("placing fair bases", annealings * annealing_work + climbs);
  climber.offer(spread.bases, progress);  // which is always far enough apart

  cv::RNG random;
  double stretch = 1;  // the most by which the coarse graph has overstated the closest two's distance
  for (int round = 0; round < annealings; ++round) {
    const auto [bases, coarse] = annealer.anneal(least * stretch, round % 2 == 0, random, progress);
    const auto exact = static_cast<double>(climber.offer(bases, progress));
    if (exact > 0 && exact < least) stretch = std::max(stretch, coarse / exact);
    progress.advance(annealing_work);
  }
  const int spacing = cvCeil(std::sqrt(static_cast<double>(grid.open_cells()) / coarse_seeds));
  for (std::size_t climb = 0; climb < climbs; ++climb) {
    climber.climb(sites, random.uniform(1, spacing + 2), random, progress);
    progress.advance();
  }
  return climber.best();
}

}  // namespace mapsight::basefinder
