#pragma once

/// All that a program needs to load pipelines and run them, beside the headers of the types that it reads.
/// A plugin includes <mapsight/plugin.hpp> instead.

#include <mapsight/description.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/refusal.hpp>
#include <mapsight/saving.hpp>
