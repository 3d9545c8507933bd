// A plugin whose static initialiser throws where nothing can catch it.

#include <mapsight/plugin.hpp>

namespace {

bool check_licence() { throw std::runtime_error("no licence file"); }

[[maybe_unused]] const bool licensed = []() noexcept {
  return check_licence();
}();  // NOLINT(bugprone-exception-escape)

}  // namespace
