#include "host.hpp"

#include <cstdlib>
#include <mapsight/files.hpp>

#include "paths.hpp"

namespace mapsight::test {

HostRun run_host(const std::vector<std::string>& arguments, const std::filesystem::path& folder) {
  const Scratch scratch;
  const auto word = [](const std::string& text) { return " \"" + text + '"'; };
  const auto file = [&](const std::filesystem::path& path) { return word(absolute(path).make_preferred().string()); };
  std::string command = file(folder) + " &&" + file(build_path("bin/mapsight"));
  for (const std::string& argument : arguments) command += word(argument);
  command += " >" + file(scratch.path() / "out") + " 2>" + file(scratch.path() / "errors");
#ifdef _WIN32
  const int status = _wsystem(std::filesystem::path("cd /d" + command).c_str());
#else
  const int ending = std::system(("cd" + command).c_str());
  const int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
#endif
  return {status, read_file(scratch.path() / "out"), read_file(scratch.path() / "errors")};
}

}  // namespace mapsight::test
