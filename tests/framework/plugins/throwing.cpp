// A plugin whose static initialiser throws what nothing catches.

#include <mapsight/plugin.hpp>

namespace {

struct NoLicence {};

[[maybe_unused]] const bool licensed = []() -> bool { throw NoLicence{}; }();

}  // namespace
