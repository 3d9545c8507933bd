// The only file that includes Boost.DLL, which is slow to compile.

#include "loader/shared_library.hpp"

#include <vector>  // Boost 1.74 uses it on Windows without including it
//
#include <boost/dll/library_info.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <mapsight/installation.hpp>
#include <mapsight/process.hpp>
#include <mutex>

#include "runtime/crash.hpp"
#include "system/process.hpp"

namespace mapsight {
namespace {

constexpr std::string_view abi_section = ".msab";  // as in plugin.hpp
constexpr std::string_view trial_load_flag = "--trial-load";
constexpr const char* damaged = "is not a whole shared library for this machine; build or copy it again";

/// Reads the file without running any of it. This also stops a half-copied file, on which loading raises SIGBUS.
void check_abi(const std::filesystem::path& file) {
  std::vector<std::string> sections;
  try {
    sections = boost::dll::library_info(file).sections();
  } catch (const std::exception&) {
    throw Error({file.string()}, damaged);
  }
  const std::string ours = std::to_string(MAPSIGHT_ABI);
  std::erase_if(sections, [](const std::string& name) { return !name.starts_with(abi_section); });
  if (sections.empty())
    throw Error({file.string()}, "is not a mapsight plugin: it does not include <mapsight/plugin.hpp>");
  for (const std::string& section : sections) {
    if (const std::string theirs = section.substr(abi_section.size()); theirs != ours) {
      throw Error({file.string()},
                  "was built for plugin ABI " + theirs + ", and this mapsight has ABI " + ours + "; rebuild it");
    }
  }
}

}  // namespace

const Registry& load_plugin(const std::filesystem::path& file) {
  check_abi(file);
  const std::string activity = "loading " + file.string();
  const CrashNote note(activity);
  // No thread may read a registry that another is filling. The system's own lock is hidden from ThreadSanitizer.
  static std::recursive_mutex loading;
  const std::scoped_lock lock(loading);
  try {
    const auto mode =
        static_cast<boost::dll::load_mode::type>(system::library_flags(framework_library().parent_path()));
    const boost::dll::shared_library library(std::filesystem::absolute(file), mode);
    auto& entry = library.get<const Registry*()>("mapsight_plugin");
    system::keep_loaded(reinterpret_cast<void*>(&entry));  // values and exceptions outlive their stage
    return *entry();
  } catch (const std::exception& fault) {
    // A DLL lists its sections first, so only Windows finds that they are cut short.
    const auto* refusal = dynamic_cast<const std::system_error*>(&fault);
    if (refusal != nullptr && refusal->code() == std::errc::executable_format_error)
      throw Error({file.string()}, damaged);
    throw Error({file.string()}, std::string("cannot be loaded: ") + fault.what());
  }
}

bool survives_loading(const std::vector<std::filesystem::path>& files) {
  std::vector<std::string> arguments{std::string(trial_load_flag)};
  for (const std::filesystem::path& file : files) arguments.push_back(file.string());
  return system::run_unseen(installation_prefix() / "bin/mapsight", arguments).value_or(true);
}

bool serve_trial_load(std::span<const std::string> arguments) {
  if (arguments.empty() || arguments.front() != trial_load_flag) return false;
  for (const std::string& file : arguments.subspan(1)) {
    try {
      load_plugin(file);
    } catch (const Error&) {
      continue;  // only a crash would harm the process that asked
    }
  }
  return true;
}

std::filesystem::path framework_library() { return boost::dll::symbol_location(abi_section); }

}  // namespace mapsight
