// The only file that includes Boost.DLL, which is slow to compile.

#include "loader/shared_library.hpp"

#include <dlfcn.h>

#include <boost/dll/library_info.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

#include "runtime/crash.hpp"

namespace mapsight {
namespace {

constexpr std::string_view abi_section = ".msab";  // as in plugin.hpp

/// Reads the file without running any of it. This also stops a half-copied file, on which loading raises SIGBUS.
void check_abi(const std::filesystem::path& file) {
  std::vector<std::string> sections;
  try {
    sections = boost::dll::library_info(file).sections();
  } catch (const std::exception&) {
    throw Error({file}, "is not a whole shared library for this machine; build or copy it again");
  }
  const std::string ours = std::to_string(MAPSIGHT_ABI);
  std::erase_if(sections, [](const std::string& name) { return !name.starts_with(abi_section); });
  if (sections.empty()) throw Error({file}, "is not a mapsight plugin: it does not include <mapsight/plugin.hpp>");
  for (const std::string& section : sections) {
    if (const std::string theirs = section.substr(abi_section.size()); theirs != ours) {
      throw Error({file},
                  "was built for plugin ABI " + theirs + ", and this mapsight has ABI " + ours + "; rebuild it");
    }
  }
}

}  // namespace

const Registry& load_plugin(const std::filesystem::path& file) {
  check_abi(file);
  const std::string activity = "loading " + file.string();
  const CrashNote note(activity);
  try {
    // Resolving now turns a missing symbol into a message. Values and exceptions outlive their stage, so the code
    // stays.
    const auto mode = boost::dll::load_mode::rtld_now | static_cast<boost::dll::load_mode::type>(RTLD_NODELETE);
    const boost::dll::shared_library library(std::filesystem::absolute(file), mode);
    return *library.get<const Registry*()>("mapsight_plugin")();
  } catch (const std::exception& fault) {
    throw Error({file}, std::string("cannot be loaded: ") + fault.what());
  }
}

std::filesystem::path framework_library() { return boost::dll::symbol_location(abi_section); }

}  // namespace mapsight
