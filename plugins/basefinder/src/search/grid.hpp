#pragma once

#include <mapsight/basefinder/steps.hpp>
#include <mapsight/pathfind/grid_graph.hpp>

/// Levels are measured with the grid search that pathfind publishes.
namespace mapsight::basefinder {

using pathfind::fence_below;
using pathfind::fence_on_right;
using pathfind::Graph;
using pathfind::greatest_cost;
using pathfind::GridGraph;
using pathfind::InterruptCheck;
using pathfind::least_cost;
using pathfind::Length;
using pathfind::Metric;
using pathfind::no_path;
using pathfind::Vertex;

}  // namespace mapsight::basefinder
