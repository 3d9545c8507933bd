#include <mapsight/description.hpp>
#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/timeline.hpp>

#include "batch/outcome.hpp"

namespace mapsight::cli {
namespace {

class TimelineWriter final : public Listener {
 public:
  TimelineWriter(std::filesystem::path file, const Pipeline& pipeline)
      : file_(std::move(file)), title_(pipeline.sources().back().filename().string()) {
    if (const std::optional<std::string> map = pipeline.description().map) title_ += ", map " + *map;
  }

  void add(const Outcome& outcome) override {
    constexpr int picture_side = 640;
    const Moment unread{.entry = {.action = "error", .marks = {{Mark::Kind::failure, outcome.result.reason}}}};
    Moment moment = outcome.moment ? *outcome.moment : unread;
    moment.frame = ++frames_;
    if (outcome.job.frame == 0) moment.values += (moment.values.empty() ? "" : ", ") + outcome.title();
    timeline_.add(moment);
    if (const Image* screenshot = backdrop_of(outcome.request.inputs))
      timeline_.embed_picture(moment.frame, public_picture(*screenshot, moment.entry, picture_side));
  }

  void finish() override { write_file(file_, timeline_.page(title_, counted(frames_, "frame"))); }

 private:
  std::filesystem::path file_;
  std::string title_;
  Timeline timeline_;
  int frames_ = 0;
};

}  // namespace

std::unique_ptr<Listener> timeline_writer(std::filesystem::path file, const Pipeline& pipeline) {
  return std::make_unique<TimelineWriter>(std::move(file), pipeline);
}

}  // namespace mapsight::cli
