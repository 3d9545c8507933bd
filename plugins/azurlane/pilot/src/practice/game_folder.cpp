#include "practice/game_folder.hpp"

#include <mapsight/canvas.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/imgproc.hpp>

#include "play/action.hpp"

namespace mapsight::pilot {
namespace {

using namespace std::chrono_literals;

/// Null if the run did not get that far.
const Value* output_of(const Result& result, std::string_view name) {
  const auto found = std::ranges::find(result.outputs, name, &Named<Value>::value_type::first);
  return found != result.outputs.end() ? &found->second : nullptr;
}

/// Half the size, in fewer shades so that PNG packs it, with the start of the reason over the title bar.
cv::Mat thumbnail(const cv::Mat& picture, const std::string& why) {
  constexpr std::size_t longest_caption = 64;
  cv::Mat small;
  cv::resize(picture, small, {}, 0.5, 0.5, cv::INTER_AREA);
  small &= cv::Scalar::all(0xF8);
  std::string caption = why.substr(0, why.find_first_of(",;"));
  if (caption.size() > longest_caption) caption = caption.substr(0, caption.rfind(' ', longest_caption)) + "...";
  if (!caption.empty()) {
    small.rowRange(0, small.rows / 12) = cv::Scalar::all(0);
    Canvas(small).label({small.cols / 2.0, small.rows / 24.0}, caption, {255, 255, 255}, 26);
  }
  return small;
}

}  // namespace

GameFolder::GameFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code fault;
  std::filesystem::create_directories(folder_ / "frames", fault);
  if (fault) throw Error({folder_.string()}, "cannot be made a folder: " + fault.message());
}

void GameFolder::add(const Image& screenshot, const Result& result, const Moment& moment) {
  const Action chosen = result.status == Status::ok ? result.get<Action>("action") : Action{};
  cv::Mat picture = screenshot.pixels.clone();
  Canvas canvas(picture);
  if (const Value* plan = output_of(result, "plan"); plan != nullptr && chosen.cell) {
    plan->type().paint(canvas, plan->data());
  }
  draw(canvas, chosen);
  const bool waits = chosen.kind == Action::Kind::wait;
  animation_.add(thumbnail(picture, waits ? "waiting for the game" : chosen.why), waits ? 200ms : 1100ms);

  const std::string file = "frames/" + std::to_string(animation_.size()) + ".jpg";
  write_picture(folder_ / file, {picture});
  timeline_.add(moment);
  timeline_.link_picture(moment.frame, file);
}

void GameFolder::finish(const std::string& title, const std::string& outcome) const {
  write_file(folder_ / "game.png", animation_.png());
  write_file(folder_ / "index.html", timeline_.page(title, outcome));
}

}  // namespace mapsight::pilot
