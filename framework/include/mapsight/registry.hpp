#pragma once
#pragma message("<mapsight/registry.hpp> is deprecated; include <mapsight/plugin.hpp>")

#include <mapsight/detail/registry.hpp>
