#include <mapsight/files.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/replay.hpp>
#include <ostream>

#include "journal/replayable.hpp"

namespace mapsight::pilot {

struct ReplayCommand : Command {
  static constexpr About about{"replay",
                               "Runs today's tracker and pilot on a recorded game, and compares the actions.\n\n"
                               "Examples:\n"
                               "  mapsight replay game.rec\n"
                               "  mapsight replay game.rec --report game.html\n\n"
                               "Exit status: 0 every action is the recorded one; 1 one is not; 2 the file is refused."};

  using Path = std::filesystem::path;

  Parameter<Path> file{this, "file", {.help = "What `run --recording` wrote.", .positional = true}};
  Parameter<std::optional<Path>> report{
      this, "report", {}, {.help = "Write a page that steps through the game.", .unit = "FILE.html"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    if (*report) check_page(**report);
    Timeline timeline;
    const Replay game = replay(*file, {replayable_stages(), invocation.plugin_path, *report ? &timeline : nullptr});
    const std::string title = game.pipeline + (game.map ? ", map " + *game.map : "");
    const std::string summary = summary_of(game);
    invocation.out << title << '\n' << summary;
    if (*report) {
      if ((*report)->has_parent_path()) std::filesystem::create_directories((*report)->parent_path());
      write_file(**report, timeline.page(title, summary));
    }
    return game.difference ? 1 : 0;
  }

 private:
  void check_page(const Path& page) const {
    if (!std::filesystem::is_regular_file(page)) return;
    if (std::error_code missing; std::filesystem::equivalent(page, *file, missing))
      throw PipelineError({page.string()}, "is the recording, so it will not be overwritten");
    if (page.extension() != ".html" && !read_file(page).starts_with("<!DOCTYPE html>"))
      throw PipelineError({page.string()}, "exists and is no .html file, so it will not be overwritten");
  }

  static std::string summary_of(const Replay& game) {
    std::string text = counted(game.frames, "frame");
    if (game.first_frame > 1) text += " from frame " + std::to_string(game.first_frame) + " on";
    text += ", recorded by mapsight " + game.version + '\n';
    if (!game.difference) return text + "every action is the recorded one\n";
    return text + "frame " + std::to_string(game.difference->frame) +
           " is the first that differs\n  recorded: " + game.difference->recorded +
           "\n  replayed: " + game.difference->replayed + '\n';
  }
};

MAPSIGHT_COMMAND(ReplayCommand)

}  // namespace mapsight::pilot
