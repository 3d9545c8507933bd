#pragma once

#include <mapsight/value.hpp>

namespace mapsight {

/// Lets decode_input read a type that a loaded plugin outputs. Any thread may call it.
void note_readable_type(const Type& type);

}  // namespace mapsight
