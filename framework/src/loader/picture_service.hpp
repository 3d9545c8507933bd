#pragma once

namespace mapsight {

/// The time that this thread has spent in decode_picture so far. It counts as reading, even inside a stage.
double decoding_milliseconds();

}  // namespace mapsight
