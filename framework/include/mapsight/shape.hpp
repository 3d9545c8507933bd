#pragma once
#pragma message("<mapsight/shape.hpp> is deprecated; include <mapsight/plugin.hpp>")

#include <mapsight/detail/shape.hpp>
