#include "fusion.hpp"

#include <algorithm>
#include <mapsight/grid_text.hpp>

#include "whole_view.hpp"

namespace mapsight::classify {
namespace {

/// Two sightings are of one mark when their areas share this much of their union.
constexpr double same_mark_overlap = 0.25;
/// The most confidence with which a hidden cell is called empty.
constexpr double hidden_confidence = 0.25;
/// A rule came near to deciding a cell if each cue that it needs had this share of its score.
constexpr double near_miss = 0.5;

bool is_whole(const std::string& code) { return code.find(open_letter) == std::string::npos; }

bool same_mark(const cv::Rect2d& a, const cv::Rect2d& b) {
  const double across = std::min(a.br().x, b.br().x) - std::max(a.x, b.x);
  const double down = std::min(a.br().y, b.br().y) - std::max(a.y, b.y);
  if (std::min(across, down) <= 0) return false;
  const double shared = across * down;
  return shared > same_mark_overlap * (a.area() + b.area() - shared);
}

/// The strongest sighting with a code that `wanted` accepts, or null.
const Sighting* best_proposal(const ViewCell& cell, auto wanted, double least = even_odds) {
  const Sighting* best = nullptr;
  for (const Sighting& sighting : cell.evidence) {
    const bool counts = is_code(sighting.code) && sighting.score >= least && wanted(sighting.code);
    if (counts && (best == nullptr || sighting.score > best->score)) best = &sighting;
  }
  return best;
}

std::string refined(std::string code, const ViewCell& cell) {
  for (std::size_t i = 0; i < code.size(); ++i) {
    const auto gives_letter = [i](const std::string& part) {
      return part[i] != open_letter && part[1 - i] == open_letter;
    };
    if (const Sighting* best = best_proposal(cell, gives_letter)) code[i] = best->code[i];
  }
  return code;
}

/// The cues that a rule cannot do without.
struct Needs {
  CueFilter all;
  CueFilter any;

  explicit Needs(const Rule& rule) {
    for (const auto& [cue, score] : rule.all) all.add(cue);
    for (const auto& [cue, score] : rule.any) any.add(cue);
  }

  [[nodiscard]] bool may_be_in(const CueFilter& cues) const { return cues.may_have_all(all) && cues.may_have_any(any); }
};

/// A view being read. A cell's code is empty until something explains it.
class Fusion {
 public:
  Fusion(View view, const FusionOptions& options)
      : view_(std::move(view)),
        options_(options),
        needs_(options.rules.begin(), options.rules.end()),
        cues_(view_.cells.size()),
        emptiness_(view_.cells.size(), 1),
        unnamed_(view_.cells.size()) {
    for (const ViewCell& cell : view_.cells) {
      for (const Sighting& sighting : cell.evidence) cues_[index_of(cell)].add(sighting.cue);
    }
  }

  void allow_for_occlusion() {
    for (ViewCell& cell : view_.cells) {
      if (cell.evidence.empty() || !has_in_front(cell, options_.occlusion.by)) continue;
      for (Sighting& sighting : cell.evidence) {
        for (const auto& [cue, gain] : options_.occlusion.gains) {
          if (sighting.cue == cue) sighting.score = std::min(1.0, sighting.score * gain);
        }
      }
    }
  }

  void take_proposals(double least) {
    for (ViewCell& cell : view_.cells) {
      if (!cell.code.empty()) continue;
      const Sighting* best = best_proposal(cell, is_whole, least);
      if (best == nullptr) continue;
      if (best->code == unknown_code) {
        mark_unnamed(cell, best->cue);
      } else if (best->code != options_.empty || !unnamed_[index_of(cell)]) {
        settle(cell, best->code, best->score, best->cue);
        claim(cell, best->area);
      }
    }
  }

  /// `rule` is one of the options' own.
  void apply(const Rule& rule) {
    const std::vector<Candidate> found = candidates(rule);
    if (rule.pick == Rule::Pick::sole && found.size() > 1) return;
    for (const auto& [cell, margin] : found) {
      if (rule.pick != Rule::Pick::every && view_holds(rule.code)) return;
      // An earlier candidate may have claimed this one's mark, or hidden it.
      if (!open_to(rule, *cell) || !fit_rule(rule, cell->evidence).met()) continue;
      apply_to(*cell, rule, margin);
    }
  }

  [[nodiscard]] View snapshot() const {
    View view = view_;
    for (ViewCell& cell : view.cells) cell.hidden = hidden_now(cell);
    return view;
  }

  View finish(const Cells& cells) && {
    for (std::size_t i = 0; i < view_.cells.size(); ++i) {
      ViewCell& cell = view_.cells[i];
      cell.runner_up = runner_up(cell, emptiness_[i]);
      if (cell.code.empty()) {
        const bool unknown = unnamed_[i] || (options_.guess && !hidden_now(cell));
        cell.code = unknown ? unknown_code : options_.empty;
        cell.confidence = unknown || options_.guess ? 0 : emptiness_[i];
      }
      if (names_something(cell.code)) continue;
      // Something stands on a shared cell, even if nothing was read there.
      cell.hidden = hidden_now(cell) || !cell.readings.all.empty();
      cell.confidence = (1 - cells.all[i].covered) * std::min(cell.hidden ? hidden_confidence : 1, cell.confidence);
    }
    return std::move(view_);
  }

 private:
  struct Candidate {
    ViewCell* cell;
    double margin;
  };
  struct Sprite {
    int col;
    int row;
    int hides;
  };

  void apply_to(ViewCell& cell, const Rule& rule, double margin) {
    cell.hidden = cell.hidden || rule.hidden;
    if (cell.ground.empty()) cell.ground = rule.ground;
    if (rule.code == unknown_code) {
      mark_unnamed(cell, rule.name);
      return;
    }
    if (rule.code == options_.empty) {
      if ((rule.hidden && !unnamed_[index_of(cell)]) || cell.rule.empty()) cell.rule = rule.name;
      doubt(cell, rule.confidence);
      return;
    }
    if (rule.shares) {
      const auto& [reading, caption] = options_.shared;
      cell.readings.set({reading, rule.code, caption.value_or(reading)});
    } else {
      settle(cell, code_by(rule, cell), rule.confidence * (1 + margin) / 2, rule.name);
    }
    for (const cv::Rect2d& mark : claimed_marks(rule, cell.evidence)) claim(cell, mark);
  }

  /// Best first, so that a mark goes to the cell that it fits best; but nearest first where one may hide another.
  std::vector<Candidate> candidates(const Rule& rule) {
    std::vector<Candidate> found;
    if (is_ruled_out(rule)) return found;
    for (ViewCell& cell : view_.cells) {
      if (!may_meet(rule, cell) || !open_to(rule, cell)) continue;
      const Fit fit = fit_rule(rule, cell.evidence);
      if (fit.met()) {
        found.push_back({&cell, fit.margin});
      } else if (names_something(rule.code) && !rule.shares) {
        doubt(cell, 1 - fit.reached / 2);
      }
    }
    const bool nearest_first = rule.exposed && rule.pick == Rule::Pick::every;
    std::ranges::stable_sort(found, std::greater{},
                             [&](const Candidate& one) { return nearest_first ? one.cell->row : one.margin; });
    return found;
  }

  /// A rule that was met, and lost to another or to its own `pick` or `exposed`, is the nearest of all.
  [[nodiscard]] std::string runner_up(const ViewCell& cell, double emptiness) const {
    const std::string& code = cell.code.empty() ? options_.empty : cell.code;
    std::string name;
    double nearest = 0;
    const auto weigh = [&](const std::string& rival, double reached) {
      if (reached < near_miss || reached <= nearest) return;
      name = rival;
      nearest = reached;
    };
    for (const Sighting& sighting : cell.evidence) {
      if (is_code(sighting.code) && is_whole(sighting.code) && sighting.code != code && sighting.code != unknown_code)
        weigh(sighting.cue, sighting.score / even_odds);
    }
    // Most cells are unread and were found far from every rule, which need not be tried again.
    if (cell.evidence.empty() || (cell.code.empty() && emptiness > 1 - near_miss / 2)) return name;
    for (const Rule& rule : options_.rules) {
      if (!names_something(rule.code) || rule.shares || !may_meet(rule, cell)) continue;
      const double reached = fit_rule(rule, cell.evidence).reached;
      if (reached <= nearest || reached < near_miss) continue;
      const bool possible = (rule.in_front.empty() || has_in_front(cell, rule.in_front)) && !is_ruled_out(rule);
      if (possible && code_by(rule, cell) != code) weigh(rule.name, reached);
    }
    return name;
  }

  /// If not, the cell lacks some cue wholly, and so does not even come near to meeting the rule.
  [[nodiscard]] bool may_meet(const Rule& rule, const ViewCell& cell) const {
    return needs_[&rule - options_.rules.data()].may_be_in(cues_[index_of(cell)]);
  }

  [[nodiscard]] bool is_ruled_out(const Rule& rule) const {
    return !rule.nowhere.empty() && shows_any(view_, rule.nowhere);
  }

  [[nodiscard]] bool hidden_now(const ViewCell& cell) const { return cell.hidden || behind_sprite(cell); }

  [[nodiscard]] bool open_to(const Rule& rule, const ViewCell& cell) const {
    if (!(rule.shares ? cell.readings.all.empty() : cell.code.empty()) || cell.evidence.empty()) return false;
    if (rule.exposed && hidden_now(cell)) return false;
    return rule.in_front.empty() || has_in_front(cell, rule.in_front);
  }

  [[nodiscard]] bool has_in_front(const ViewCell& cell, const Cues& cues) const {
    const ViewCell* nearer = view_.find(cell.col, cell.row + 1);
    return nearer != nullptr && any_present(cues, nearer->evidence);
  }

  [[nodiscard]] bool behind_sprite(const ViewCell& cell) const {
    return std::ranges::any_of(sprites_, [&](const Sprite& sprite) {
      return sprite.col == cell.col && sprite.row > cell.row && sprite.row - cell.row <= sprite.hides;
    });
  }

  [[nodiscard]] bool view_holds(const std::string& code) const {
    return std::ranges::any_of(view_.cells, [&](const ViewCell& cell) { return holds_code(cell, code); });
  }

  [[nodiscard]] bool names_something(const std::string& code) const {
    return code != options_.empty && code != unknown_code;
  }

  [[nodiscard]] std::size_t index_of(const ViewCell& cell) const { return &cell - view_.cells.data(); }

  /// The cell stays open to every rule.
  void mark_unnamed(ViewCell& cell, const std::string& rule) {
    if (!unnamed_[index_of(cell)]) cell.rule = rule;
    unnamed_[index_of(cell)] = true;
  }

  void doubt(const ViewCell& cell, double most) {
    double& emptiness = emptiness_[index_of(cell)];
    emptiness = std::min(emptiness, most);
  }

  void settle(ViewCell& cell, std::string code, double confidence, const std::string& rule) {
    if (const auto tall = options_.hides.find(code); tall != options_.hides.end())
      sprites_.push_back({cell.col, cell.row, tall->second});
    cell.code = std::move(code);
    cell.confidence = confidence;
    cell.rule = rule;
  }

  void claim(const ViewCell& owner, cv::Rect2d mark) {
    if (mark.empty()) return;
    for (ViewCell& cell : view_.cells) {
      if (&cell != &owner)
        std::erase_if(cell.evidence, [&](const Sighting& other) { return same_mark(mark, other.area); });
    }
  }

  View view_;
  const FusionOptions& options_;
  std::vector<Needs> needs_;       ///< for each rule
  std::vector<CueFilter> cues_;    ///< for each cell, those that it had at the start
  std::vector<double> emptiness_;  ///< for each cell, the most confidence with which it may be called empty
  std::vector<bool> unnamed_;      ///< for each cell, whether something stands there, even if nothing names it
  std::vector<Sprite> sprites_;
};

}  // namespace

std::string code_by(const Rule& rule, const ViewCell& cell) {
  return rule.refine ? refined(rule.code, cell) : rule.code;
}

View fuse(const Cells& cells, std::vector<Sighting> sightings, const FusionOptions& options, FusionSteps* steps) {
  View view{.lattice = cells.lattice, .columns = cells.columns, .rows = cells.rows};
  view.cells.reserve(cells.all.size());
  for (const Cell& cell : cells.all) {
    view.cells.push_back(
        {.col = cell.col, .row = cell.row, .hidden = cell.covered >= options.covered, .corners = cell.corners});
  }
  constexpr std::size_t usual_sightings = 12;  // on a cell that has any
  for (Sighting& sighting : sightings) {
    if (const Cell* cell = cells.find(sighting.col, sighting.row)) {
      std::vector<Sighting>& evidence = view.cells[cell - cells.all.data()].evidence;
      evidence.reserve(usual_sightings);
      evidence.push_back(std::move(sighting));
    }
  }

  Fusion fusion(std::move(view), options);
  fusion.allow_for_occlusion();
  if (steps != nullptr) *steps = {fusion.snapshot(), {}};
  fusion.take_proposals(even_odds);
  for (const Rule& rule : options.rules) {
    if (steps != nullptr) steps->before_rule.push_back(fusion.snapshot());
    fusion.apply(rule);
  }
  if (steps != nullptr) steps->before_rule.push_back(fusion.snapshot());
  if (options.guess) fusion.take_proposals(*options.guess);
  return std::move(fusion).finish(cells);
}

}  // namespace mapsight::classify
