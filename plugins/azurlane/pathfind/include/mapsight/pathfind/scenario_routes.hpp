#pragma once

#include <mapsight/basefinder/routes.hpp>

/// The former names of what <mapsight/basefinder/routes.hpp> declares. New code includes that.
namespace mapsight::pathfind {

using basefinder::Mismatch;
using basefinder::ScenarioRoutes;
using basefinder::to_json;
using basefinder::to_text;

}  // namespace mapsight::pathfind
