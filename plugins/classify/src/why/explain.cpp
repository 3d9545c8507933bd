#include <algorithm>
#include <set>

#include "why/rivals.hpp"
#include "why/wording.hpp"

namespace mapsight::classify {
namespace {

/// A rule is a rival if each cue that it needs has this share of its score.
constexpr double rival_share = 0.25;
/// It must also be nearer than this, as `Rival::distance` counts.
constexpr double rival_distance = 1;
constexpr std::size_t most_rivals = 3;
constexpr std::size_t most_proposals = 2;
/// Of the rules for a wanted code, this many are tried, the nearest first.
constexpr std::size_t most_tried = 5;

class Explanation {
 public:
  Explanation(const Inquiry& inquiry, std::size_t index)
      : inquiry_(inquiry), index_(index), cell_(inquiry.view.cells[index]) {}

  void decision() {
    const auto rule = std::ranges::find(inquiry_.options.rules, cell_.rule, &Rule::name);
    const bool proposed = !inquiry_.steps.before_rule.front().cells[index_].code.empty();
    if (cell_.rule.empty()) {
      remarks.push_back({"No rule or detector gave it a code."});
    } else if (proposed || rule == inquiry_.options.rules.end()) {
      const std::string detector = cell_.rule.substr(0, cell_.rule.find('.'));
      remarks.push_back({"The detector " + quote(detector) + " gave the code itself, with a score of " +
                             score_text(score_of(cell_, cell_.rule)) + (proposed ? ", before any rule." : "."),
                         threshold_of(detector).where});
    } else {
      decision_by(*rule);
    }
  }

  void rivals() {
    if (cell_.code != inquiry_.options.empty) offer(tighten_rules(inquiry_, index_, ""));
    std::set<std::string> shown{cell_.code, inquiry_.options.empty, std::string(unknown_code)};
    const std::size_t most = shown.size() + most_rivals;
    for (const Rival& rival : rivals_for(
             inquiry_, index_, [&](const std::string& code) { return !shown.contains(code); }, rival_share)) {
      if (shown.size() == most || rival.distance >= rival_distance || !shown.insert(rival.code).second) continue;
      describe(rival, false);
      offer(ease_rule(inquiry_, *rival.rule, index_, false));
    }
    proposals([&](const std::string& code) { return code != cell_.code && code != unknown_code; });
  }

  void way_to(const std::string& code) {
    const auto is_wanted = [&](const std::string& given) { return given == code; };
    if (code == inquiry_.options.empty || code == unknown_code) {
      if (offer(tighten_rules(inquiry_, index_, code))) return;
    }
    const std::vector<Rival> all =
        code != inquiry_.options.empty ? rivals_for(inquiry_, index_, is_wanted, 0) : std::vector<Rival>{};
    const bool solved = !all.empty() && best_of(all, code);
    if (proposals(is_wanted) || solved) return;
    silent_proposers(code);
    remarks.push_back(
        {"No threshold of a rule makes it " + code + ". Add a detector that gives the code, or a cue and a rule."});
  }

  std::vector<Remark> remarks;

 private:
  void decision_by(const Rule& rule) {
    const bool doubts = rule.code == inquiry_.options.empty;
    remarks.push_back(
        {"The rule " + quote(rule.name) + (doubts ? " cast doubt on it:" : " decided it:"), place_of(inquiry_, rule)});
    const View& view = inquiry_.before(rule);
    for (const Condition& condition : conditions_of(rule, view, view.cells[index_])) {
      if (!condition.part->forbids) remarks.push_back(condition_remark(inquiry_, rule, condition, index_));
    }
    std::string letters;
    for (const Sighting& sighting : view.cells[index_].evidence) {
      if (rule.refine && sighting.code.find(open_letter) != std::string::npos)
        letters +=
            (letters.empty() ? " " : ", ") + sighting.code + " from " + sighting.cue + ' ' + score_text(sighting.score);
    }
    if (!letters.empty()) remarks.push_back({"  each character comes from the best cue of 0.5 or more:" + letters});
  }

  /// Describes the rule that gives the code with the least harm, or else the nearest. True if one gives it.
  bool best_of(std::span<const Rival> all, const std::string& code) {
    const auto harm = [](const Trial& trial) { return std::tuple(trial.dropped, trial.unpicked, trial.others.size()); };
    const Rival* chosen = all.data();
    std::optional<Trial> best;
    for (const Rival& rival : all.first(std::min(all.size(), most_tried))) {
      std::optional<Trial> trial = ease_rule(inquiry_, *rival.rule, index_, true);
      if (!trial || trial->view.cells[index_].code != code || (best && harm(*best) <= harm(*trial))) continue;
      best = std::move(trial);
      chosen = &rival;
    }
    describe(*chosen, true);
    return offer(best);
  }

  void describe(const Rival& rival, bool in_full) {
    const Rule& rule = *rival.rule;
    remarks.push_back(
        {"The rule " + quote(rule.name) + " would give " + rival.code + ", but:", place_of(inquiry_, rule)});
    std::set<std::string> silent;
    for (const Condition& condition : rival.conditions) {
      if (!condition.blocks) continue;
      remarks.push_back(condition_remark(inquiry_, rule, condition, index_));
      const std::string detector = condition.cue.substr(0, condition.cue.find('.'));
      const Node least = in_full && condition.score == 0 ? threshold_of(detector) : Node{};
      if (!least.is_null() && silent.insert(detector).second)
        remarks.push_back({"    " + quote(detector) + " reports no score under " + least.text, least.where});
    }
    std::ranges::move(obstacle_remarks(inquiry_, rule, index_), std::back_inserter(remarks));
  }

  /// Describes the strongest sightings whose own codes are `wanted`. True if there is one.
  bool proposals(auto wanted) {
    std::vector<Sighting> found = cell_.evidence;
    std::erase_if(found, [&](const Sighting& one) {
      return !is_code(one.code) || one.code.find(open_letter) != std::string::npos || !wanted(one.code);
    });
    std::ranges::stable_sort(found, std::greater{}, &Sighting::score);
    found.resize(std::min(found.size(), most_proposals));
    for (const Sighting& sighting : found) {
      remarks.push_back({"The cue " + quote(sighting.cue) + " proposes " + sighting.code + ", but has " +
                         score_text(sighting.score) + ", and needs 0.5 and the best score."});
      offer(adopt_proposal(inquiry_, sighting, index_));
    }
    return !found.empty();
  }

  /// Names the detectors that can propose the code, or a character of it that the cell lacks, and did not.
  void silent_proposers(const std::string& code) {
    for (const auto& [detector, proposed] : inquiry_.proposers) {
      const auto fits = [&own = proposed](const std::string& whole) {
        return std::ranges::equal(own, whole, [](char a, char b) { return a == open_letter || a == b; });
      };
      if (!fits(code) || fits(cell_.code) || std::ranges::count(cell_.evidence, proposed, &Sighting::code) > 0)
        continue;
      const Node least = threshold_of(detector);
      remarks.push_back({"The detector " + quote(detector) + " can give " + proposed + ", but did not see it" +
                             (least.is_null() ? "." : " with a score of " + least.text + '.'),
                         least.where});
    }
  }

  bool offer(const std::optional<Trial>& trial) {
    if (!trial) return false;
    if (trial->dropped > 0)
      remarks.push_back(
          {"  Take care: the setting below drops a cue that the rule needs. A detector of your own is safer."});
    if (trial->unpicked)
      remarks.push_back(
          {"  Take care: the rule is meant for one cell of a picture, and the setting below lets it take several."});
    remarks.push_back(trial_remark(inquiry_, *trial, index_));
    return true;
  }

  /// Null if the detector declares none.
  [[nodiscard]] Node threshold_of(const std::string& detector) const {
    const auto found = std::ranges::find(inquiry_.thresholds, detector, &Named<Node>::value_type::first);
    return found != inquiry_.thresholds.end() ? found->second : Node{};
  }

  const Inquiry& inquiry_;
  std::size_t index_;
  const ViewCell& cell_;
};

}  // namespace

std::vector<Remark> explain(const Inquiry& inquiry, CellIndex index, const std::string& code) {
  const ViewCell* cell = inquiry.view.find(index.col, index.row);
  if (cell == nullptr) return {};
  Explanation explanation(inquiry, cell - inquiry.view.cells.data());
  explanation.decision();
  if (code.empty() || code == cell->code) {
    explanation.rivals();
  } else {
    explanation.way_to(code);
  }
  return std::move(explanation.remarks);
}

}  // namespace mapsight::classify
