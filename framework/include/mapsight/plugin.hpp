#pragma once

/// The one header that a plugin needs, beside those of the types on its ports.

#include <mapsight/detail/registry.hpp>

#define MAPSIGHT_TEXT_OF(x) #x
#define MAPSIGHT_ABI_SECTION(abi) ".msab" MAPSIGHT_TEXT_OF(abi)

namespace mapsight::detail {

/// The ABI number stands in a section's name, which the host reads before any of the library's code runs.
[[gnu::used, gnu::retain, gnu::section(MAPSIGHT_ABI_SECTION(MAPSIGHT_ABI))]] static const char abi_marker = 0;

/// Hidden, so that each library has its own.
[[gnu::visibility("hidden")]] inline Registry& registry() {
  static Registry own;
  return own;
}

template <class Base, std::derived_from<Base> T>
bool enrol(std::vector<Factory<Base>>& list) {
  list.push_back({T::about, []() -> std::unique_ptr<Base> { return std::make_unique<T>(); }});
  return true;
}

}  // namespace mapsight::detail

/// The library's one exported symbol.
extern "C" [[gnu::used, gnu::visibility("default")]] inline const mapsight::Registry* mapsight_plugin() {
  return &mapsight::detail::registry();
}

/// Adds a stage to the library being built. Write it after the class, in the same namespace.
#define MAPSIGHT_STAGE(Class)                                    \
  [[maybe_unused]] static const bool mapsight_enrolled_##Class = \
      ::mapsight::detail::enrol<::mapsight::Stage, Class>(::mapsight::detail::registry().stages);

/// The same for a command.
#define MAPSIGHT_COMMAND(Class)                                  \
  [[maybe_unused]] static const bool mapsight_enrolled_##Class = \
      ::mapsight::detail::enrol<::mapsight::Command, Class>(::mapsight::detail::registry().commands);
