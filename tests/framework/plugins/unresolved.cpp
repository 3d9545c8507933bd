// A plugin that cannot be loaded, because it calls a function that nothing defines.

#include <mapsight/plugin.hpp>

void defined_nowhere();

struct Unresolved : mapsight::Stage {
  static constexpr mapsight::About about{"stage", "Cannot run."};
  void run(mapsight::Frame& /*frame*/) const override { defined_nowhere(); }
};

MAPSIGHT_STAGE(Unresolved)
