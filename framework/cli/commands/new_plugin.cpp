#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <mapsight/files.hpp>
#include <mapsight/installation.hpp>

#include "pipeline_command.hpp"

namespace mapsight::cli {

struct NewPluginCommand : Command {
  static constexpr About about{"new-plugin",
                               "Writes a working detector plugin, with its CMakeLists, a test and a pipeline.\n\n"
                               "Example:\n"
                               "  mapsight new-plugin acme acme"};

  Parameter<std::string> name{
      this, "name", {.help = "The library's name, which starts its stages' names.", .positional = true}};
  Parameter<Path> folder{this, "dir", {.help = "Where to write it. No file there is replaced.", .positional = true}};

  [[nodiscard]] int run(const Invocation& /*invocation*/) const override {
    namespace fs = std::filesystem;
    check_name();
    Named<std::string> files;
    for (const fs::directory_entry& model :
         fs::directory_iterator(installation_prefix() / "share/mapsight/samples/detector")) {
      const Path target = *folder / model.path().filename();
      if (fs::exists(target)) throw PipelineError({target.string()}, "exists already; choose another folder");
      std::string text = boost::replace_all_copy(read_file(model), "acme", *name);
      // So that it builds against this very mapsight unless CMAKE_PREFIX_PATH names another.
      boost::replace_all(text, "mapsight REQUIRED",
                         "mapsight REQUIRED HINTS [==[" + installation_prefix().generic_string() + "]==]");
      files.emplace_back(target.string(), std::move(text));
    }
    fs::create_directories(*folder);
    for (const auto& [target, text] : files) write_file(target, text);
    print("Wrote the plugin " + *name + " in " + folder->string() +
          ". From that folder, build, test and run it:\n"
          "  cmake -B build && cmake --build build\n"
          "  ctest --test-dir build\n"
          "  mapsight run pipeline.yaml SCREENSHOT --plugin-path build\n");
    return exit_ok;
  }

 private:
  void check_name() const {
    const auto allowed = [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    if (name->empty() || std::isalpha(static_cast<unsigned char>(name->front())) == 0 ||
        !std::ranges::all_of(*name, allowed)) {
      throw PipelineError(
          {}, "the name " + quote(*name) + " must start with a letter, and hold only letters, digits, _ and -");
    }
    if (is_shipped_plugin(*name)) {
      throw PipelineError(
          {}, "a shipped library is called " + quote(*name) + ", and yours would hide it; choose another name");
    }
    constexpr std::array cmake_targets{"all", "clean", "help", "install", "package", "test"};
    if (std::ranges::count(cmake_targets, *name) > 0)
      throw PipelineError({}, "CMake reserves the name " + quote(*name) + "; choose another");
  }
};

MAPSIGHT_COMMAND(NewPluginCommand)

}  // namespace mapsight::cli
