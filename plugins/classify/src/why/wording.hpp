#pragma once

#include "why/conditions.hpp"
#include "why/trials.hpp"

/// The lines of an explanation. Cells are indices into a view's.
namespace mapsight::classify {

/// Rounded down, so that a score never seems to reach a threshold that it misses.
std::string score_text(double score);

/// Where a rule, or a key or cue of it, was set. A key that no file sets has the rule's place.
Location place_of(const Inquiry& inquiry, const Rule& rule, const std::string& key = {}, const std::string& cue = {});

/// What a cue has and needs.
Remark condition_remark(const Inquiry& inquiry, const Rule& rule, const Condition& condition, std::size_t cell);

/// What keeps a rule from a cell, beside its cues.
std::vector<Remark> obstacle_remarks(const Inquiry& inquiry, const Rule& rule, std::size_t cell);

/// What a trial's settings do, to the cell and to the rest of the picture.
Remark trial_remark(const Inquiry& inquiry, const Trial& trial, std::size_t cell);

}  // namespace mapsight::classify
