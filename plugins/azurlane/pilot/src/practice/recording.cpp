#include "practice/recording.hpp"

#include <mapsight/canvas.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/imgproc.hpp>

#include "play/action.hpp"

namespace mapsight::pilot {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view page_style = R"(<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
body { max-width: 84rem; margin: 1rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; margin-bottom: 0 }
h2 { font-size: 1rem; font-weight: normal; min-height: 2.6em; margin: 0.5rem 0 }
nav { display: flex; gap: 0.5rem }
input { flex: 1 }
section > div { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start }
img { flex: 2 1 30rem; min-width: 0; aspect-ratio: 16 / 9 }
pre { flex: 1 1 22rem; margin: 0; white-space: pre-wrap }
</style>
)";

constexpr std::string_view page_controls = R"(<nav><button id="back">Back</button><button id="next">Next</button>
<input type="range" min="1" value="1" aria-label="Frame" autofocus></nav>
)";

constexpr std::string_view page_script = R"(<script>
const steps = document.querySelectorAll("section"), slider = document.querySelector("input");
const show = () => steps.forEach((step, i) => step.hidden = i + 1 != slider.value);
slider.max = steps.length;
slider.oninput = show;
document.getElementById("back").onclick = () => { slider.stepDown(); show(); };
document.getElementById("next").onclick = () => { slider.stepUp(); show(); };
show();
</script>
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) html += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string(1, letter);
  return html;
}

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

Recording::Recording(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code fault;
  std::filesystem::create_directories(folder_ / "frames", fault);
  if (fault) throw Error({folder_.string()}, "cannot be made a folder: " + fault.message());
}

void Recording::add(const Image& screenshot, const Result& result, const std::string& action) {
  const Action chosen = result.status == Status::ok ? result.get<Action>("action") : Action{};
  cv::Mat picture = screenshot.pixels.clone();
  Canvas canvas(picture);
  if (const Value* plan = output_of(result, "plan"); plan != nullptr && chosen.cell) {
    plan->type().paint(canvas, plan->data());
  }
  draw(canvas, chosen);
  const bool waits = chosen.kind == Action::Kind::wait;
  animation_.add(thumbnail(picture, waits ? "waiting for the game" : chosen.why), waits ? 200ms : 1100ms);

  const std::string number = std::to_string(animation_.size());
  const std::string file = "frames/" + number + ".jpg";
  write_picture(folder_ / file, {picture});
  const Value* board = output_of(result, "board");
  steps_ += "<section><h2><b>Frame " + number + ".</b> " + escaped(action) + R"(</h2><div><img loading="lazy" src=")" +
            file + R"(" alt="Frame )" + number + R"("><pre>)" +
            (board != nullptr ? escaped(board->type().text(board->data())) : "") + "</pre></div></section>\n";
}

void Recording::finish(const std::string& title, const std::string& outcome) const {
  write_file(folder_ / "game.png", animation_.png());
  std::string page =
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>" + escaped(title) + "</title>\n";
  page.append(page_style).append("<h1>" + escaped(title) + "</h1>\n<p>" + escaped(outcome) + "</p>\n");
  write_file(folder_ / "index.html", page.append(page_controls).append(steps_).append(page_script));
}

}  // namespace mapsight::pilot
