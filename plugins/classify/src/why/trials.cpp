#include "why/trials.hpp"

#include <algorithm>
#include <cmath>
#include <mapsight/settings.hpp>

#include "why/conditions.hpp"

namespace mapsight::classify {
namespace {

/// The most hundredths that a score reaches.
int hundredths(double score) {
  const auto nearest = static_cast<int>(std::lround(score * 100));
  return nearest / 100.0 <= score ? nearest : nearest - 1;
}

Rule* rule_named(Trial& trial, const std::string& name) {
  const auto found = std::ranges::find(trial.options.rules, name, &Rule::name);
  return found != trial.options.rules.end() ? &*found : nullptr;
}

/// Notes the setting of one key of a rule, or of a cue under that key.
void note(Trial& trial, const Rule& rule, const std::string& key, const std::string& cue, Node value) {
  if (!cue.empty()) value = Node::of_mapping({{cue, value}});
  merge(trial.rules, Node::of_mapping({{rule.name, Node::of_mapping({{key, value}})}}));
}

/// A threshold that no score can be given removes the cue.
void set_threshold(Trial& trial, Rule& rule, const RulePart& part, const std::string& cue, int in_hundredths) {
  Cues& cues = rule.*part.cues;
  const bool possible = in_hundredths >= 1 && in_hundredths <= 100;
  note(trial, rule, part.key, cue, possible ? Node::of_number(in_hundredths / 100.0) : Node{});
  const auto entry = std::ranges::find(cues, cue, &Cues::value_type::first);
  entry->second = in_hundredths / 100.0;
  if (!possible) cues.erase(entry);
  trial.dropped += possible ? 0 : 1;
}

void ease_condition(Trial& trial, Rule& rule, const Condition& condition) {
  const RulePart& part = *condition.part;
  const int threshold = hundredths(condition.score) + (part.forbids ? 1 : 0);
  if (threshold > 0 || !part.one_will_do) return set_threshold(trial, rule, part, condition.cue, threshold);
  for (const auto& [cue, score] : Cues(rule.*part.cues)) set_threshold(trial, rule, part, cue, 0);
}

/// Sorts the rules as the stage would, so pointers to them then mean others.
void try_out(const Inquiry& inquiry, Trial& trial, std::size_t cell) {
  const auto differ = [](const Rule& a, const Rule& b) { return a.priority != b.priority || a.name != b.name; };
  if (!std::ranges::equal(trial.options.rules, inquiry.options.rules, std::not_fn(differ))) {
    const auto& written = inquiry.written_rules.entries;
    std::ranges::sort(trial.options.rules, {}, [&](const Rule& rule) {
      return std::pair(-rule.priority, std::ranges::find(written, rule.name, &Node::Entry::key));
    });
  }
  trial.view = fuse(inquiry.cells, inquiry.sightings, trial.options);
  trial.others.clear();
  for (std::size_t i = 0; i < trial.view.cells.size(); ++i) {
    if (i != cell && trial.view.cells[i].code != inquiry.view.cells[i].code) trial.others.push_back(i);
  }
}

/// Puts a rule before the one that decided the cell. False if it cannot be.
bool outrank(Trial& trial, Rule& rule, const ViewCell& decided) {
  constexpr int highest = 1000;
  const Rule* winner = rule_named(trial, decided.rule);
  if (winner == nullptr || winner->priority == highest) return false;
  rule.priority = winner->priority + 1;
  return true;
}

/// Each way to make the rule that decided a cell just miss it.
std::vector<Trial> tightened(const Trial& from, const Rule& rule, const ViewCell& cell) {
  std::vector<Trial> trials;
  const auto raise = [&](const RulePart& part, std::span<const Cues::value_type> cues) {
    Trial trial{from.options, from.rules};
    bool raised = false;
    for (const auto& [cue, threshold] : cues) {
      const double score = score_of(cell, cue);
      if (score < threshold) continue;
      set_threshold(trial, *rule_named(trial, rule.name), part, cue, hundredths(score) + 1);
      raised = true;
    }
    if (trial.dropped == 0 && raised) trials.push_back(std::move(trial));
  };
  for (const auto& cue : rule.all) raise(all_part, {&cue, 1});
  raise(any_part, rule.any);
  return trials;
}

}  // namespace

std::optional<Trial> ease_rule(const Inquiry& inquiry, const Rule& rule, std::size_t cell, bool may_drop) {
  const ViewCell& then = inquiry.after(rule).cells[cell];
  Trial trial{inquiry.options};
  Rule& eased = *rule_named(trial, rule.name);
  for (const Condition& condition : conditions_of(rule, inquiry.after(rule), then)) {
    if (condition.blocks) ease_condition(trial, eased, condition);
  }
  if ((trial.dropped > 0 && !may_drop) || (eased.all.empty() && eased.any.empty())) return std::nullopt;
  if (rule.exposed && then.hidden) {
    eased.exposed = false;
    note(trial, rule, "exposed", "", Node::of_boolean(false));
  }
  if (!then.code.empty()) {
    if (!outrank(trial, eased, then)) return std::nullopt;
    note(trial, rule, "priority", "", Node::of_number(eased.priority));
  }
  const auto takes_it = [&] {
    try_out(inquiry, trial, cell);
    return trial.view.cells[cell].rule == rule.name && trial.view.cells[cell].code != inquiry.view.cells[cell].code;
  };
  if (takes_it()) return trial;
  if (rule.pick == Rule::Pick::every) return std::nullopt;
  rule_named(trial, rule.name)->pick = Rule::Pick::every;
  trial.unpicked = true;
  note(trial, rule, "pick", "", Node::of_text("every"));
  return takes_it() ? std::optional(std::move(trial)) : std::nullopt;
}

std::optional<Trial> adopt_proposal(const Inquiry& inquiry, const Sighting& sighting, std::size_t cell) {
  const double threshold = hundredths(sighting.score) / 100.0;
  Rule rule{.code = sighting.code, .all = {{sighting.cue, threshold}}, .name = "my_rule"};
  while (inquiry.written_rules.find(rule.name) != nullptr) rule.name += '_';
  Trial trial{inquiry.options};
  const ViewCell& decided = inquiry.steps.before_rule.back().cells[cell];
  if (threshold == 0 || (!decided.code.empty() && !outrank(trial, rule, decided))) return std::nullopt;
  note(trial, rule, "code", "", Node::of_text(rule.code));
  if (rule.priority != 0) note(trial, rule, "priority", "", Node::of_number(rule.priority));
  note(trial, rule, "all", sighting.cue, Node::of_number(threshold));
  trial.options.rules.push_back(std::move(rule));
  try_out(inquiry, trial, cell);
  return trial.view.cells[cell].code == sighting.code ? std::optional(std::move(trial)) : std::nullopt;
}

std::optional<Trial> tighten_rules(const Inquiry& inquiry, std::size_t cell, const std::string& code) {
  constexpr int most_rules = 6;
  Trial best{.options = inquiry.options, .view = inquiry.view};
  for (int round = 0; round < most_rules; ++round) {
    const Rule* rule = rule_named(best, best.view.cells[cell].rule);
    if (rule == nullptr) break;
    std::vector<Trial> trials = tightened(best, *rule, best.view.cells[cell]);
    if (trials.empty()) break;
    for (Trial& trial : trials) try_out(inquiry, trial, cell);
    best = std::move(*std::ranges::min_element(trials, {}, [](const Trial& trial) { return trial.others.size(); }));
    const std::string& now = best.view.cells[cell].code;
    if (code.empty() ? now != inquiry.view.cells[cell].code : now == code) return best;
  }
  return std::nullopt;
}

}  // namespace mapsight::classify
