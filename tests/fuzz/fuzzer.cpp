// libFuzzer's entry points. FUZZ_TARGET names the target.

#include <cstdint>
#include <cstdlib>
#include <mapsight/installation.hpp>

#include "targets.hpp"

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  mapsight::installed_plugins();  // libFuzzer follows only the libraries that are loaded when it starts
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  const std::string bytes(data, data + size);
  // Messages quote their input, and libFuzzer learns the words by which the targets know a failure.
  if (bytes.find("unexpectedly") == std::string::npos)
    mapsight::fuzz::targets().at(name != nullptr ? name : "pipeline")(bytes);
  return 0;
}
