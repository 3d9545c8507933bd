// libFuzzer's entry points. FUZZ_TARGET names the target.

#include <cstdint>
#include <cstdlib>

#include "loader/loader.hpp"
#include "targets.hpp"

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  mapsight::Loader().survey();  // libFuzzer follows only the libraries that are loaded when it starts
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  mapsight::fuzz::targets().at(name != nullptr ? name : "pipeline")({data, data + size});
  return 0;
}
