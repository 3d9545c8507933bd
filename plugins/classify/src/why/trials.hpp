#pragma once

#include "why/inquiry.hpp"

/// Searches for the least change to the rules that gives a cell another code. Cells are indices into a view's.
namespace mapsight::classify {

/// The fusion under changed rules.
struct Trial {
  FusionOptions options;
  Node rules = Node::of_mapping({});  ///< the change, as a later layer would write it
  View view{};
  std::vector<std::size_t> others{};  ///< the other cells whose codes it changes
  int dropped = 0;                    ///< cues that a rule no longer asks for
  bool unpicked = false;              ///< a rule that picked one cell now takes every one
};

/// Eases a rule until it takes the cell. With `may_drop`, it stops asking for cues that were not seen at all.
std::optional<Trial> ease_rule(const Inquiry& inquiry, const Rule& rule, std::size_t cell, bool may_drop);

/// Adds a rule that gives a sighting's own code from the score that it has.
std::optional<Trial> adopt_proposal(const Inquiry& inquiry, const Sighting& sighting, std::size_t cell);

/// Tightens each rule that takes the cell, until it has `code` or, if that is empty, any other code than now.
std::optional<Trial> tighten_rules(const Inquiry& inquiry, std::size_t cell, const std::string& code);

}  // namespace mapsight::classify
