#include "why/wording.hpp"

#include "whole_view.hpp"

namespace mapsight::classify {
namespace {

/// Who took a cue's mark from the cell, if it was seen there and is gone by the end of `rule`'s turn.
std::string claimant(const Inquiry& inquiry, const Rule& rule, const std::string& cue, std::size_t cell) {
  const auto seen_in = [&](const View& view) { return score_of(view.cells[cell], cue) > 0; };
  if (!seen_in(inquiry.steps.start) || seen_in(inquiry.after(rule))) return {};
  for (const Rule& earlier : inquiry.options.rules) {
    if (!seen_in(inquiry.before(earlier))) break;
    if (!seen_in(inquiry.after(earlier))) return "the rule " + quote(earlier.name);
  }
  return "a detector's own code";
}

}  // namespace

std::string score_text(double score) {
  const double nearest = rounded(score, 3);
  return Node::of_number(nearest <= score ? nearest : rounded(nearest - 0.001, 3)).text;
}

Location place_of(const Inquiry& inquiry, const Rule& rule, const std::string& key, const std::string& cue) {
  const auto entry = std::ranges::find(inquiry.written_rules.entries, rule.name, &Node::Entry::key);
  const Node* node = &entry->value;
  Location where = entry->where.file == node->where.file ? entry->where : node->where;  // its name, in one layer
  for (const std::string* part : {&key, &cue}) {
    node = node->find(*part);
    if (node == nullptr) break;
    where = node->where;
  }
  return where;
}

Remark condition_remark(const Inquiry& inquiry, const Rule& rule, const Condition& condition, std::size_t cell) {
  const RulePart& part = *condition.part;
  const bool on_the_cell = &part != &in_front_part && &part != &nowhere_part;
  std::string text = "  " + condition.cue;
  if (condition.score > 0) {
    text += " has " + score_text(condition.score);
  } else if (const std::string by = on_the_cell ? claimant(inquiry, rule, condition.cue, cell) : ""; !by.empty()) {
    text += " was claimed for another cell by " + by;
  } else {
    text += " was not seen";
  }
  if (!on_the_cell) text += &part == &in_front_part ? " on the cell in front" : " in the view";
  text += (part.forbids ? ", and must stay under " : ", and needs ") + Node::of_number(condition.threshold).text;
  if (part.one_will_do && (rule.*part.cues).size() > 1) text += " (the best of " + quote(part.key) + ')';
  return {text, place_of(inquiry, rule, part.key, condition.cue)};
}

std::vector<Remark> obstacle_remarks(const Inquiry& inquiry, const Rule& rule, std::size_t cell) {
  const View& view = inquiry.after(rule);
  const ViewCell& then = view.cells[cell];
  std::vector<Remark> remarks;
  if (!then.code.empty())
    remarks.push_back({"  it comes after " + quote(then.rule), place_of(inquiry, rule, "priority")});
  if (rule.exposed && then.hidden)
    remarks.push_back({"  it takes only exposed cells, and this one is hidden", place_of(inquiry, rule, "exposed")});
  const bool given = std::ranges::any_of(view.cells, [&](const ViewCell& any) { return holds_code(any, rule.code); });
  if (rule.pick == Rule::Pick::sole || (rule.pick == Rule::Pick::best && given)) {
    remarks.push_back(
        {given ? "  it picks one cell, and another has " + rule.code : "  it picks a cell only if no other meets it",
         place_of(inquiry, rule, "pick")});
  }
  return remarks;
}

Remark trial_remark(const Inquiry& inquiry, const Trial& trial, std::size_t cell) {
  constexpr std::size_t most_named = 4;
  std::string text = "  this makes it " + trial.view.cells[cell].code + ", and changes ";
  text += trial.others.empty() ? "no other cell" : counted(trial.others.size(), "other cell");
  text += " of this picture";
  for (std::size_t i = 0; i < std::min(trial.others.size(), most_named); ++i) {
    const ViewCell& other = inquiry.view.cells[trial.others[i]];
    text += (i == 0 ? " (" : ", ") + cell_name({other.col, other.row}) + " from " + other.code + " to " +
            trial.view.cells[trial.others[i]].code;
  }
  if (!trial.others.empty()) text += trial.others.size() > most_named ? ", ...)" : ")";
  return {text + ':', {}, Node::of_mapping({{"rules", trial.rules}})};
}

}  // namespace mapsight::classify
