#pragma once

#include <mapsight/record.hpp>

#include "fusion.hpp"
#include "whole_view.hpp"

/// How the parameters of `classify.fuse` are written.
namespace mapsight::classify {

void describe(Record<Rule>& rule);
void describe(Record<Occlusion>& occlusion);
void describe(Record<ReadingSource>& source);
void describe(Record<SharedReading>& shared);

}  // namespace mapsight::classify
