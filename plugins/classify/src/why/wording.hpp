#pragma once

#include "why/conditions.hpp"
#include "why/trials.hpp"

/// The lines of an explanation. Cells are indices into a view's.
namespace mapsight::classify {

/// A score as it is shown, with more decimals where three would put it on the other side of `threshold`.
std::string score_text(double score, double threshold = 0);

/// Where a rule, or a key or cue of it, was set. A key that no file sets has the rule's place.
Location place_of(const Inquiry& inquiry, const Rule& rule, const std::string& key = {}, const std::string& cue = {});

/// What a cue has and needs.
Remark condition_remark(const Inquiry& inquiry, const Rule& rule, const Condition& condition, std::size_t cell);

/// What keeps a rule from a cell, beside its cues.
std::vector<Remark> obstacle_remarks(const Inquiry& inquiry, const Rule& rule, std::size_t cell);

/// What a trial's settings do, to the cell and to the rest of the picture.
Remark trial_remark(const Inquiry& inquiry, const Trial& trial, std::size_t cell);

}  // namespace mapsight::classify
